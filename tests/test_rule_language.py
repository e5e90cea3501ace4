import pytest
from conftest import found

from deidrules import Document, DocumentError, Failure, Fate, Part
from deidrules.language import checks
from deidrules.language.checks import WeightedSum

PEOPLE = """
    lists: {given: [Ana, José, Mary Ann, St. John], titles: [Dr]}
    kinds: {capitalised: {case: [title, opening]}}
    macros: {titled: '{{titles}} {{given}}'}
"""


def texts(engine, text):
    return [piece for piece, _ in found(engine, text)]


def test_a_match_is_whole_words_and_case_counts(engine_of):
    engine = engine_of(r"label: IDNUM, match: 'ab\d{2}'")
    assert texts(engine, "ab12 AB12 cab12 ab123 ab12x (ab34)") == ["ab12", "ab34"]


def test_glued_and_ignore_case(engine_of):
    engine = engine_of(r"label: IDNUM, match: '\d{3}x', glued: true, ignore_case: true")
    assert texts(engine, "cell123X9 1234x") == ["123X"]


def test_a_space_takes_one_line_break_unless_the_rule_is_one_line(engine_of):
    text = "a  b, a \r\n b, a\n\nb"
    assert texts(engine_of("label: OTHER, match: 'a b'"), text) == ["a  b", "a \r\n b"]
    assert texts(engine_of("label: OTHER, match: 'a b', one_line: true"), text) == ["a  b"]


def test_line_edges_ignore_indentation(engine_of):
    assert texts(engine_of(r"label: OTHER, match: '^\d+$'"), "  12 \r\nx 34\n56 x\n78") == ["12", "78"]


def test_one_rule_yields_several_labelled_spans(engine_of):
    engine = engine_of(r"match: '(?P<CITY>\p{Lu}\w+) {{state}} (?P<ZIP>\d{4})'", head="macros: {state: [NSW, N.T.]}")
    assert found(engine, "Dubbo NSW 2830, Yulara NxTx 0872") == [("Dubbo", "CITY"), ("2830", "ZIP")]


def test_lists_ignore_case_accents_and_soft_punctuation(engine_of):
    engine = engine_of("label: NAME, match: {list: given}", head=PEOPLE)
    assert texts(engine, "JOSE, mary-ann, Mary\nAnn, St John, Anabel") == ["JOSE", "mary-ann", "Mary\nAnn", "St John"]
    assert texts(engine, "Mary. Ann; Mary\n\nAnn") == []


def test_steps_are_optional_repeat_and_backtrack(engine_of):
    steps = (
        r"[{list: titles}, {pattern: '\.', optional: true}, {list: capitalised, repeat: true, as: phi}, {list: given}]"
    )
    assert texts(engine_of(f"label: DOCTOR, match: {steps}", head=PEOPLE), "Dr. Bo Li Ana came") == ["Bo Li"]


def test_an_anchor_matches_earlier_steps_backward(engine_of):
    steps = "[{list: capitalised, repeat: true, as: phi}, ',?', {pattern: RN, anchor: true}]"
    assert texts(engine_of(f"label: DOCTOR, match: {steps}", head=PEOPLE), "by Bo Li, RN and an RN") == ["Bo Li"]


def test_a_list_can_stand_in_a_look_behind(engine_of):
    engine = engine_of(r"label: IDNUM, match: '(?<={{given}} )\d+'", head=PEOPLE)
    assert texts(engine, "Mary Ann 12, Bob 34") == ["12"]


@pytest.mark.parametrize(
    ("text", "case"),
    [
        ("She saw Vale there", "title"),
        ("Seen. Vale left", "opening"),
        ("She saw VALE there", "upper"),
        ("SHE SAW VALE THERE", "upper_line"),
        ("She saw vale there", "lower"),
        ("she saw vale there", "lower_line"),
    ],
)
def test_the_meaning_of_capitals(engine_of, text, case):
    cases = ["title", "opening", "upper", "upper_line", "lower", "lower_line"]
    kinds = "\n".join(f"  {name}: {{in: names, case: {name}}}" for name in cases)
    rules = [f"id: {name}, label: NAME, match: {{list: {name}}}" for name in cases]
    engine = engine_of(*rules, head=f"lists: {{names: [vale]}}\nkinds:\n{kinds}")
    assert [candidate.rule for candidate in engine.explain(text)] == [case]


def test_derived_lists_inflections_and_compounds(engine_of):
    head = """
        spellings: {ä: ae}
        lists:
          things: [Brot, Zucker]
          all_jobs: [Bäcker, Maler, Koch]
          words: [Koch]
          jobs: {from: all_jobs, minus: words, except: [Maler], endings: [in],
                 compounds: {starting_with: things, joints: [s]}}
    """
    engine = engine_of("label: PROFESSION, match: {list: jobs}", head=head)
    text = "Baecker Bäckerin Zuckerbrotbäckerin Xyzwbäcker Koch Maler"
    assert texts(engine, text) == ["Baecker", "Bäckerin", "Zuckerbrotbäckerin"]


def test_cues_have_windows(engine_of):
    engine = engine_of(r"label: IDNUM, match: '\d+', require: {left: [record no], within: 2}, veto: {right: [mg, '%']}")
    text = "Record no: is 1; record no a b 2; record no\n3; record no 4 mg; record no 5%; records 6"
    assert texts(engine, text) == ["1"]


def test_pattern_cues(engine_of):
    vetoes = r"[{is: '1|1-1'}, {preceded_by: '#'}, {followed_by: ' ?x'}, {contains: ['9']}]"
    engine = engine_of(rf"label: IDNUM, match: '\d-\d', veto: {vetoes}")
    assert texts(engine, "1-1 #2-2 3-3 x 4-9 1-5") == ["1-5"]


def test_a_keep_removes_only_weaker_finds_wholly_inside_it(engine_of):
    engine = engine_of(
        "label: CITY, priority: 40, match: 'Ross(?: River fever ward)?'",
        "label: DOCTOR, priority: 70, match: '(?<=Dr )Ross'",
        "action: keep, match: 'Ross River fever'",
    )
    assert found(engine, "Ross River fever") == []
    assert found(engine, "Dr Ross River fever") == [("Ross", "DOCTOR")]
    assert texts(engine, "Ross River fever ward") == ["Ross River fever ward"]


def test_the_loser_keeps_its_uncovered_characters(engine_of):
    engine = engine_of("label: DATE, priority: 80, match: '14 May'", "label: STREET, match: 'May Street'")
    assert found(engine, "14 May Street") == [("14 May", "DATE"), ("Street", "STREET")]
    assert [(c.fate, c.cause) for c in engine.explain("14 May Street")] == [(Fate.KEPT, ""), (Fate.TRIMMED, "r0")]


def test_growing_and_series(engine_of):
    engine = engine_of(
        "label: DOCTOR, match: {list: given}",
        r"action: grow, labels: [DOCTOR], right: ' {{capitalised}}', left: '\p{Lu}\. ', times: 2",
        "action: grow, labels: [DOCTOR], right: '(?:,| and) (?P<another>{{capitalised}})'",
        head=PEOPLE,
    )
    assert texts(engine, "by T. Ana Roe, Kip Orr and Wu today") == ["T. Ana Roe", "Kip Orr", "Wu"]
    assert texts(engine, "Ana Aa Bb Cc") == ["Ana Aa Bb"]


@pytest.mark.parametrize(
    ("form", "mentions"),
    [
        ("words", ["marlow", "Idas"]),
        ("whole", ["IDA-MARLOW"]),
        ("misspelt", ["Malrow"]),
        ("initials", ["I.M"]),
    ],
)
def test_the_second_pass(engine_of, form, mentions):
    engine = engine_of(
        r"label: RELATIVE, match: 'wife (?P<phi>\w+ \w+)', remember: true",
        f"action: repeat, form: {form}, labels: [RELATIVE], " + ("endings: [s]" if form == "words" else "grow: false"),
    )
    text = "marlow; Idas; Malrow; I.M.; wife Ida Marlow" + "; IDA-MARLOW" * (form == "whole")
    assert [pair for pair in found(engine, text) if pair[0] != "Ida Marlow"] == [(m, "RELATIVE") for m in mentions]


def test_a_guess_takes_the_role_of_a_surer_find(engine_of):
    engine = engine_of(
        r"label: RELATIVE, match: 'sister (?P<phi>\w+ \w+)', remember: true",
        r"label: PATIENT, match: 'Mrs (?P<phi>\w+(?: Vale)?)', remember: true, guess: true",
        "action: repeat, form: words, labels: [PATIENT, RELATIVE]",
    )
    labels = [label for _, label in found(engine, "Mrs Vale; sister Ada Vale; Mrs Eve Vale")]
    assert labels == ["RELATIVE", "RELATIVE", "PATIENT"]


def test_spans_carry_their_parts_in_original_offsets(engine_of):
    engine = engine_of(r"label: DATE, match: '(?P<day>\d+) (?P<month>\w+)', check: real_date", head="values: {märz: 3}")
    assert engine.annotate("\r\n31 Ma\u0308rz 32 März")[0].parts == (Part("day", 2, 4, 31), Part("month", 5, 10, 3))
    assert len(engine.annotate("31 März 32 März")) == 1


PROVIDER = WeightedSum(
    [3, 5, 8, 4, 2, 1, 6], 11, -1, alphabet="0123456789ABCDEFGHJKLMNPQRTUVWXY", check_characters="YXWTLKJHFBA"
)


@pytest.mark.parametrize(
    ("check", "valid", "mistyped"),
    [
        (checks.luhn, "7992 7398 713", "7992 7398 714"),
        (checks.mod97, "GB82 WEST 1234 5698 7654 32", "GB82 WEST 1234 5698 7654 23"),
        (checks.verhoeff, "2363", "2336"),
        (checks.verhoeff, "123456789010", "123456789011"),
        (WeightedSum([1, 3, 7, 9, 1, 3, 7, 9], 10, equals_digit=9), "2123 45670 1", "2123 45671 1"),
        (WeightedSum([1, 4, 3, 7, 5, 8, 6, 9, 10], 11), "876 543 210", "876 543 211"),
        (WeightedSum([1, 2] * 5, 10, -1, letters="rank", digit_sums=True), "B123456782", "B123456783"),
        (WeightedSum([4, 9] * 3, 10, 7, complement=True), "111111101", "111111201"),
        (WeightedSum([1, 2] * 3, 10, -1, skip=2), "ZZ1111119", "ZZ11111"),
        (PROVIDER, "1000000T", "1000000Y"),
    ],
)
def test_check_digits(check, valid, mistyped):
    assert check(valid, ())
    assert not check(mistyped, ())


def test_a_runaway_pattern_fails_its_document_by_name(engine_of, monkeypatch):
    monkeypatch.setattr("deidrules.language.pattern.TIME_LIMIT", 0.05)
    engine = engine_of(r"id: greedy, label: OTHER, match: '(?:a|aa|a{1,3}b?)+(?<!a)c?\d'")
    with pytest.raises(DocumentError, match="greedy"):
        engine.redact("a" * 80 + "1")
    results = list(engine.redact_many([Document("slow", "a" * 80 + "1"), Document("fine", "b")]))
    assert results == [Failure("slow", "the pattern of rule greedy ran too long"), Document("fine", "b")]


def test_runaway_steps_fail_too(engine_of):
    engine = engine_of("label: OTHER, match: '(?:(?:{{a}} |{{a}} ?){1,8}){1,8}x'", head="lists: {a: [a]}")
    with pytest.raises(DocumentError, match="ran too long"):
        engine.annotate("a " * 40)
