"""Seeded property tests of the promises in docs/architecture.md."""

import pickle
import random
import re
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest
import yaml
from conftest import LOCALES, deidentifier, run_process, write_jsonl
from random_notes import ODDITIES, example_texts, random_notes

from deidrules import Candidate, Deidentifier, Document, Fate, PackError
from deidrules.language.generation import Writer
from deidrules.language.next_token import FIRST_FREE_BIT
from deidrules.matching.analysis import Analysis
from deidrules.matching.finding import find
from deidrules.matching.resolution import resolve
from deidrules.matching.scan import Scan
from deidrules.packs.compiler import compile_pack
from deidrules.packs.folders import find_pack, lineage
from deidrules.packs.inheritance import merge
from deidrules.text.cleaning import CleanText


def covered(spans):
    return {place for span in spans for place in range(span.start, span.end)}


@pytest.mark.parametrize("locale", LOCALES)
def test_text_outside_spans_comes_out_unchanged(locale):
    engine = deidentifier(locale)
    for text in random_notes(engine.pack, 150, seed=1):
        spans = engine.annotate(text)
        assert all(0 <= span.start < span.end <= len(text) and span.rule in engine.pack.rules for span in spans)
        assert all(earlier.end <= later.start for earlier, later in pairwise(spans))
        hidden = covered(spans)
        assert engine.redact(text, "mask") == "".join(
            "X" if place in hidden and char not in "\r\n" else char for place, char in enumerate(text)
        )
        tagged = text
        for span in reversed(spans):
            tagged = f"{tagged[: span.start]}[{span.label}]{tagged[span.end :]}"
        assert engine.redact(text) == tagged


SAME_TEXT = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "byte-order mark": lambda text: "\ufeff" + text,
    "hard spaces": lambda text: text.replace(" ", "\u00a0"),
    "soft hyphens": lambda text: re.sub("(?<=[a-z])(?=n)", "\u00ad", text),
    "garbled": lambda text: "".join(c.encode().decode("cp1252") if c in "äöüßÄÖÜéèñ" else c for c in text),
}


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("change", SAME_TEXT)
def test_offsets_index_the_original_however_it_is_written(locale, change):
    engine, rng = deidentifier(locale), random.Random(2)
    examples = example_texts(engine.pack)
    for _ in range(25):
        text = "😀 " + "\n".join(rng.sample(examples, 8))
        other = SAME_TEXT[change](text)
        expected = [(CleanText(text[s.start : s.end]).text, s.label) for s in engine.annotate(text)]
        assert [(CleanText(other[s.start : s.end]).text, s.label) for s in engine.annotate(other)] == expected


def test_cleaning_maps_every_visible_character_back():
    rng = random.Random(3)
    for _ in range(500):
        original = "".join(rng.choice([*ODDITIES, *"abc"]) for _ in range(12))
        clean = CleanText(original)
        places = [clean.original_span(place, place + 1) for place in range(len(clean.text))]
        assert places == sorted(places)
        for char, (start, end) in zip(clean.text, places, strict=True):
            assert char in CleanText(original[start:end]).text


def random_candidates(rng, length):
    starts = [rng.randrange(length - 1) for _ in range(rng.randrange(1, 9))]
    return [
        Candidate(start, rng.randint(start + 1, length), rng.choice("AB"), f"r{n}", rng.choice([40, 70, 90]))
        for n, start in enumerate(starts)
    ]


def test_losing_an_overlap_never_exposes_text():
    rng = random.Random(4)
    for _ in range(2000):
        text = "".join(rng.choices("ab1 ,", k=30))
        candidates = random_candidates(rng, len(text))
        candidates = [c for c in candidates if not (text[c.start].isspace() or text[c.end - 1].isspace())]
        spans, fates = resolve(text, candidates), []
        assert {place for place in covered(candidates) if text[place].isalnum()} <= covered(spans)
        assert covered(spans) <= covered(candidates)
        assert all(earlier.end <= later.start for earlier, later in pairwise(spans))
        assert resolve(text, rng.sample(candidates, len(candidates)), fates) == spans
        assert len(fates) == len(candidates)
        for best in sorted(candidates, key=lambda c: (-c.priority, c.start - c.end, c.start, c.rule))[:1]:
            assert any(s.rule == best.rule and s.start <= best.start and best.end <= s.end for s in spans)


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("policy", ["strict", "safe-harbor"])
def test_every_surviving_candidate_is_hidden(locale, policy):
    engine = deidentifier(locale, policy)
    for text in random_notes(engine.pack, 60, seed=5):
        survivors = [c for c in engine.explain(text) if c.fate in (Fate.KEPT, Fate.TRIMMED, Fate.OUTRANKED)]
        assert {p for p in covered(survivors) if text[p].isascii() and text[p].isalnum()} <= covered(
            engine.annotate(text)
        )


def assert_triggers_miss_nothing(pack, text):
    scan, everything = Scan(text, pack.words, cites=True), range(len(pack.match_rules))
    everywhere = [(place, tuple(everything)) for place in range(len(scan.tokens))]
    assert sorted(find(pack, scan, scan.triggered()), key=repr) == sorted(find(pack, scan, everywhere), key=repr)


@pytest.mark.parametrize("locale", LOCALES)
def test_triggered_matching_equals_trying_every_rule_everywhere(locale):
    pack = deidentifier(locale).pack
    for text in [*example_texts(pack), *random_notes(pack, 60, seed=6)]:
        assert_triggers_miss_nothing(pack, text)


ATOMS = [
    r"\d",
    r"\w",
    r"\S",
    r"\s",
    ".",
    "a",
    "A",
    "ab",
    "[a-c]",
    "[^a]",
    r"\p{Lu}",
    r"\p{L}",
    "ß",
    "Ж",
    " ",
    r"\.",
    "-",
]
ATOMS += ["{{towns}}", "{{big}}", "(?i:ab)", "(?i:ss)", "1", "[ ]", r"\n"]
ASSERTIONS = ["^", "$", r"\b", r"\y", "(?=a)", "(?<!1)", "(?!{{towns}})", "(?<={{big}} )"]


def random_pattern(rng, depth=0):
    items = []
    for _ in range(rng.randint(1, 4)):
        if rng.random() < 0.12:
            items.append(rng.choice(ASSERTIONS))
            continue
        nested = depth < 1 and rng.random() < 0.25
        item = f"{random_pattern(rng, 1)}|{random_pattern(rng, 1)}" if nested else rng.choice(ATOMS)
        items.append(f"(?:{item})" + rng.choice(["", "", "", "?", "{1,2}", "{2}", "{0,3}?", "" if nested else "+"]))
    return "".join(items)


def test_triggers_of_random_patterns_miss_nothing(make_pack):
    rng = random.Random(7)
    rules = [
        {"id": f"r{n}", "label": "OTHER", "match": random_pattern(rng), "glued": rng.random() < 0.5}
        | {"examples": ["x"], "counter_examples": ["x"]}
        for n in range(250)
    ]
    lists = {"towns": ["ab", "a b", "a. 1 c", "b-b"]}
    pack = Deidentifier(
        make_pack(yaml.dump({"lists": lists, "kinds": {"big": {"case": ["title", "upper"]}}, "rules": rules}))
    ).pack
    for _ in range(60):
        pieces = ["a", "b", "ab", "A", "AB", "Ab", "c", "1", "11", "ß", "SS", "Ж", ".", "-", " ", " ", " ", "\n", "_"]
        assert_triggers_miss_nothing(pack, "".join(rng.choices(pieces, k=25)))


@pytest.mark.parametrize("locale", ["us", "de"])
def test_looking_at_the_next_token_skips_no_branch_that_matches(locale, monkeypatch):
    pack = deidentifier(locale).pack

    def only_touching(self, needs, at, backward):
        edge = f"s.ends[{at.t} - 1]" if backward else f"s.starts[{at.t}]"
        return f"{edge} == {at.p}" * (not needs.apart and not needs.touching % FIRST_FREE_BIT)  # a list comes next

    monkeypatch.setattr(Writer, "_test", only_touching)
    monkeypatch.setattr(Writer, "_guarded", lambda self, needs, at: at)
    monkeypatch.setattr(Writer, "_shortcut", lambda self, *_: None)
    trying_everything = compile_pack(merge(lineage(find_pack(locale))))
    for text in [*example_texts(pack), *random_notes(pack, 60, seed=12)]:
        assert Analysis(trying_everything, text).candidates() == Analysis(pack, text).candidates()
        assert Analysis(pack, text, in_detail=False).spans() == Analysis(pack, text).spans()


def test_results_do_not_depend_on_order_jobs_threads_or_pickling(monkeypatch):
    monkeypatch.setattr("deidrules.streaming._BATCH_CHARACTERS", 3000)
    engine = deidentifier("au")
    documents = [Document(str(n), text) for n, text in enumerate(random_notes(engine.pack, 80, seed=8))]
    expected = list(engine.redact_many(documents, "numbered"))
    assert list(engine.redact_many(documents, "numbered", jobs=2)) == expected
    copy = pickle.loads(pickle.dumps(engine))  # it has seen no word yet
    assert list(copy.redact_many(reversed(documents), "numbered")) == expected[::-1]
    shared = pickle.loads(pickle.dumps(engine))
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(lambda d: shared.redact(d.text, "numbered"), documents)) == [d.text for d in expected]


def test_results_do_not_depend_on_the_hash_seed(tmp_path, monkeypatch):
    texts = random_notes(deidentifier("de").pack, 60, seed=9)
    notes = write_jsonl(tmp_path / "notes.jsonl", [{"text": text} for text in texts])
    outputs = set()
    for seed in "123":
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        outputs.add(run_process("annotate", notes, "--locale", "de", check=True).stdout)
    assert len(outputs) == 1


def test_the_order_of_rules_and_files_does_not_matter(make_pack):
    rng = random.Random(10)
    rules = [
        {
            "id": f"r{n}",
            "label": rng.choice(["CITY", "DATE"]),
            "match": random_pattern(rng),
            "priority": rng.choice([1, 2]),
        }
        | {"examples": ["x"], "counter_examples": ["x"]}
        for n in range(30)
    ]
    head = {"lists": {"towns": ["ab"]}, "kinds": {"big": {"case": ["title"]}}}
    first = Deidentifier(make_pack(yaml.dump(head | {"rules": rules}), "first"))
    rng.shuffle(rules)
    second = Deidentifier(
        make_pack(yaml.dump({"rules": rules[:9]}), "second", a_yaml=yaml.dump(head | {"rules": rules[9:]}))
    )
    for _ in range(50):
        text = "".join(rng.choices(["a", "Ab", "1", ".", " ", "\n"], k=30))
        assert first.annotate(text) == second.annotate(text)


def test_loading_a_pack_runs_no_code(make_pack, tmp_path):
    marker = tmp_path / "ran"
    with pytest.raises(PackError):
        Deidentifier(make_pack(f"description: !!python/object/apply:os.mkdir ['{marker}']"))
    assert not marker.exists()
