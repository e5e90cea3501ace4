"""Modes, policies and schemes."""

from datetime import date

import pytest
from conftest import deidentifier, found

from deidrules import Deidentifier, Document, DocumentError, InputError, PackError, Span
from deidrules.redaction.numbering import number_spans
from deidrules.schemes import load_scheme


def test_modes():
    engine, text = deidentifier("us"), "Mr. Osric Pellam saw Dr. Anand and Dr. Wu.\r\nMr. Pellam thanked Dr. Wu."
    assert (
        engine.redact(text) == "Mr. [PATIENT] saw Dr. [DOCTOR] and Dr. [DOCTOR].\r\nMr. [PATIENT] thanked Dr. [DOCTOR]."
    )
    assert engine.redact(text, "mask") == "Mr. XXXXXXXXXXXX saw Dr. XXXXX and Dr. XX.\r\nMr. XXXXXX thanked Dr. XX."
    numbered = "Mr. [PATIENT-1] saw Dr. [DOCTOR-1] and Dr. [DOCTOR-2].\r\nMr. [PATIENT-1] thanked Dr. [DOCTOR-2]."
    assert engine.redact(text, "numbered") == numbered
    with pytest.raises(InputError, match="did you mean 'mask'"):
        engine.redact(text, "masked")


@pytest.mark.parametrize(
    ("label", "mentions", "numbers"),
    [
        ("RELATIVE", ["Ida", "Ida Marlow", "Tom Marlow", "MARLOW, IDA", "T. Marlow", "IM"], [1, 1, 2, 1, 2, 1]),
        ("DOCTOR", ["Grünwald", "GRUNWALD", "Grünwalds", "Grau"], [1, 1, 1, 2]),
        ("PATIENT", ["Maria Holt", "Mario Holt"], [1, 2]),
        ("HOSPITAL", ["Bree District Hospital", "BDH", "Lorn District Hospital"], [1, 1, 2]),
        ("PHONE", ["555-0101", "555 0101", "555-0102"], [1, 1, 2]),
    ],
)
def test_one_number_for_each_person_or_thing(label, mentions, numbers):
    spans, start = [], 0
    for mention in mentions:
        spans.append(Span(start, start + len(mention), label))
        start += len(mention) + 1
    assert number_spans(";".join(mentions), spans) == numbers


def test_one_date_in_two_spellings_has_one_number():
    redacted = deidentifier("au").redact("Seen 04/03/2021, on 4 March 2021 and on 05/03/2021.", "numbered")
    assert redacted == "Seen [DATE-1], on [DATE-1] and on [DATE-2]."


def test_strict_hides_what_safe_harbor_leaves():
    text = "A 54-year-old welder from Oregon, born in Peru, had a stroke in 2016."
    assert deidentifier("us", "safe-harbor").redact(text) == text
    assert (
        deidentifier("us").redact(text)
        == "A [AGE]-year-old [PROFESSION] from [STATE], born in [COUNTRY], had a stroke in [DATE]."
    )


@pytest.mark.parametrize(
    ("locale", "text", "hidden"),
    [
        ("us", "She is 89 years old.", []),
        ("us", "She is 90 years old.", ["90"]),
        ("us", "A ninety-two-year-old man and a forty-two-year-old woman.", ["ninety-two"]),
        ("us", f"Born in {date.today().year - 95}.", [str(date.today().year - 95)]),
        ("us", "Born in 1985.", []),
        ("us", "A 93-year-old, born in 1985.", ["93", "1985"]),
        ("us", "Seen in March 2016.", ["March 2016"]),
        ("de", "Die 91-jährige Patientin und ihr 60-jähriger Sohn.", ["91"]),
    ],
)
def test_safe_harbor_hides_what_reveals_an_age_over_89(locale, text, hidden):
    assert [piece for piece, _ in found(deidentifier(locale, "safe-harbor"), text)] == hidden


def test_what_stays_visible_displaces_nothing(engine_of):
    rules = "label: STATE, priority: 90, match: Dakota", "label: HOSPITAL, match: 'Dakota Clinic'"
    assert engine_of(*rules, policy="safe-harbor").redact("Dakota Clinic in Dakota") == "[HOSPITAL] in Dakota"


def test_a_policy_file(tmp_path):
    policy = tmp_path / "ours.yaml"
    policy.write_text("leave: [DOCTOR]")
    assert Deidentifier("us", policy).redact("Dr. Anand saw Mr. Pellam.") == "Dr. Anand saw Mr. [PATIENT]."
    policy.write_text("\nleave: [DOCTORS]")
    with pytest.raises(PackError, match=r"ours\.yaml:2: unknown label 'DOCTORS'; did you mean 'DOCTOR'"):
        Deidentifier("us", policy)


def test_text_that_cannot_be_processed_whole_is_refused(monkeypatch):
    with pytest.raises(DocumentError, match="NUL"):
        deidentifier("us").redact("M\0r\0 \0")
    monkeypatch.setattr("deidrules.finder.LARGEST_DOCUMENT", 10)
    with pytest.raises(DocumentError, match="larger than"):
        deidentifier("us").redact("x" * 11)


def test_a_redacted_document_keeps_no_patient_or_date():
    (result,) = deidentifier("us").redact_many([Document("a", "Saw Dr. Wu.", patient="77", date="2020-01-01")])
    assert (result.patient, result.date) == (None, None)
    assert [result.text[span.start : span.end] for span in result.spans] == ["[DOCTOR]"]


GERMAN = "Frau Dr. med. Ilka Sonnleitner sah den 70-jährigen Patienten am 03.04.2021."


@pytest.mark.parametrize(
    ("scheme", "expected"),
    [
        (
            "gemtex",
            [("Dr. med.", "NAME_TITLE"), ("Ilka Sonnleitner", "NAME_DOCTOR"), ("70", "AGE"), ("03.04.2021", "DATE")],
        ),
        ("i2b2", [("Ilka Sonnleitner", "DOCTOR"), ("70", "AGE"), ("03.04.2021", "DATE")]),
        ("i2b2-2006", [("Ilka Sonnleitner", "DOCTOR"), ("03.04.2021", "DATE")]),
        ("3000pa", [("Dr. med. Ilka Sonnleitner", "Staff"), ("70", "Age"), ("03.04.2021", "Date")]),
        ("phi", [("Dr. med.", "PHI"), ("Ilka Sonnleitner", "PHI"), ("70", "PHI"), ("03.04.2021", "PHI")]),
    ],
)
def test_schemes_set_labels_extents_and_what_is_marked(scheme, expected):
    assert found(deidentifier("de", scheme=scheme), GERMAN) == expected


def test_a_users_scheme(tmp_path):
    scheme = tmp_path / "ours.yaml"
    scheme.write_text("labels: {PATIENT: Who}\nrules: {'*.age.*': Years}\ntitle_in_name: true\nunit_in_age: true")
    assert found(Deidentifier("us", scheme=scheme), "Mr. Pellam is 54 years old.") == [
        ("Mr. Pellam", "Who"),
        ("54 years", "Years"),
    ]


@pytest.mark.parametrize("name", ["i2b2", "i2b2-2006", "opendeid", "gemtex", "3000pa", "meddocan", "phi"])
def test_a_schemes_labels_survive_the_way_back(name):
    scheme = load_scheme(name, deidentifier("us").labels)
    for ours in set(deidentifier("us").labels) - set(scheme.unmarked):
        assert scheme.theirs(scheme.ours[scheme.theirs(ours)]) == scheme.theirs(ours)
