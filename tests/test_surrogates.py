"""Surrogates and shifted dates, with seeded property tests in each locale."""

import random
import re
from datetime import date, datetime, timedelta
from pathlib import Path

import pytest
from conftest import LOCALES, ROOT, read_jsonl

from deidrules import Deidentifier, Document, DocumentError, InputError, Span
from deidrules.surrogates.key import Key
from deidrules.surrogates.numbers import other_number

MONTHS = {
    "en": "January February March April May June July August September October November December",
    "de": "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
    "es": "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
}
FORMS = {
    "us": ["{m:02}/{d:02}/{y}", "{y}-{m:02}-{d:02}", "{name} {d}, {y}", "{d} {name} {y}"],
    "au": ["{d:02}/{m:02}/{y}", "{d:02}.{m:02}.{y}", "{d} {name} {y}"],
    "de": ["{d:02}.{m:02}.{y}", "{d}. {name} {y}", "{y}-{m:02}-{d:02}"],
    "es": ["{d:02}/{m:02}/{y}", "{d} de {name} de {y}", "{d:02}-{m:02}-{y}"],
}


@pytest.fixture(scope="module")
def key_file(tmp_path_factory):
    (path := tmp_path_factory.mktemp("key") / "key").write_text("ab" * 32)
    return path


def replacements(engine, text, patient, **details):
    (result,) = engine.redact_many([Document("a", text, patient=patient, **details)], "surrogate")
    return [result.text[span.start : span.end] for span in result.spans]


def written(form, day, locale):
    name = MONTHS.get(locale, MONTHS["en"]).split()[day.month - 1]
    return form.format(y=day.year, m=day.month, d=day.day, name=name)


def shift_of(engine, patient):
    return date.fromisoformat(engine.redact("2020-06-15", "surrogate", patient)) - date(2020, 6, 15)


@pytest.mark.parametrize("locale", LOCALES)
def test_a_patients_dates_move_together_and_keep_their_form(key_file, locale):
    engine, chance, shifts = Deidentifier(locale, key_file=key_file), random.Random(locale), set()
    for patient in map(str, range(150)):
        shifts.add(shift := shift_of(engine, patient))
        days = [date(2020, 2, 29), date(1999, 1, 1) + timedelta(chance.randrange(10_000))]
        forms = chance.choices(FORMS[locale], k=2)
        text = " ; ".join(written(form, day, locale) for form, day in zip(forms, days, strict=True))
        expected = [written(form, day + shift, locale) for form, day in zip(forms, days, strict=True)]
        assert replacements(engine, text, patient) == expected
    assert len(shifts) > 80
    assert all(abs(shift.days) >= 30 and shift.days % 7 == 0 for shift in shifts)


@pytest.mark.parametrize(
    ("locale", "days", "text", "expected"),
    [
        ("us", -300, "on March 3rd, 2021 and 3/4/21", "on May 7th, 2020 and 5/8/20"),
        ("us", -300, "in Sept. 2019, in 2016 and since JUNE", "in Nov. 2018, in 2015 and since AUGUST"),
        ("us", -35, "May 10-14, 2021", "April 5-9, 2021"),
        ("us", -35, "May 3-7, 2021", "March 29-April 2, 2021"),
        ("us", -125, "May 3-7, 2021", "December 29, 2020-January 2, 2021"),
        ("us", -35, "on 3/5/2020, then on 3/20", "on 1/30/2020, then on 2/14"),
        ("us", -35, "on Christmas Day, on the 14th and on 02/30/2021", "on [DATE], on the [DATE] and on [DATE]"),
        ("us", -35, "stayed 3/4 - 3/9/2023 and 3/14-19/2023", "stayed 1/28 - 2/2/2023 and 2/7-12/2023"),
        ("us", -35, "on March 14, 16, and 18, 2023.", "on February 7, 9, and 11, 2023."),
        ("us", -35, "on March 4th, 8th and 9th.", "on January 28th, February 1st and 2nd."),
        ("us", -35, "on March 4, 8, and 9, 2023.", "on January 28, February 1, and 2, 2023."),
        ("au", -35, "seen 14, 16 and 18 March 2023", "seen 7, 9 and 11 February 2023"),
        ("au", -35, "from 3-7 May 2021", "from 29 March 2021-2 April 2021"),
        ("au", -31, "from 3-7 June 2021", "from 3 May 2021-7 May 2021"),
        ("au", -35, "on 04-JUL-23", "on 30-MAY-23"),
        ("de", -35, "vom 10.-14.05.21", "vom 05.-09.04.21"),
        ("de", -35, "vom 03.-07.05.21", "vom 29.03.21-02.04.21"),
        ("de", -35, "vom 28.12. bis 03.01.2021", "vom 23.11. bis 29.11.2020"),
        ("de", -300, "am 14.XI.2024, seit 8/19, im Jänner 2020", "am 19.I.2024, seit 10/18, im März 2019"),
    ],
)
def test_partial_dates_and_ranges(key_file, locale, days, text, expected):
    assert Deidentifier(locale, key_file=key_file, shifts={"1": days}).redact(text, "surrogate", "1") == expected


def test_great_ages_are_capped(key_file):
    engine = Deidentifier("us", key_file=key_file)
    age, born, seen = replacements(engine, "97-year-old, DOB 02/17/1926, seen 03/04/2023", "1")
    years = (datetime.strptime(seen, "%m/%d/%Y") - datetime.strptime(born, "%m/%d/%Y")).days / 365.25
    assert (age, int(years)) == ("90+", 90)
    assert replacements(engine, "89-year-old", "1") == ["89"]
    assert replacements(engine, "DOB 1926", "1", date="1990-01-01")[0] < "1926"


def test_one_patient_has_one_identity_in_every_note(key_file):
    engine, surnames = Deidentifier("us", key_file=key_file), set()
    for patient in map(str, range(100)):
        (full,) = replacements(engine, "Patient: Margaret Pellam", patient)
        given, family = full.split()
        assert replacements(engine, "Dr. Wu saw Mrs. Pellam.", patient)[1] == family
        assert replacements(engine, "Patient: PELLAM, MARGARET", patient) == [f"{family}, {given}".upper()]
        assert replacements(engine, "patient: m. pellam", patient) == [f"{given[0]}. {family}".lower()]
        assert given in engine.pack.stock["female_names"].split()
        surnames.add(family)
    assert len(surnames) > 85


def test_other_spellings_share_a_surrogate(key_file):
    text = "Frau Müller, Frau Mueller, Herrn Müllers Sohn. Fall-Nr. 4471093, Fall-Nr. 004471093"
    name, spelt_out, genitive, number, padded = replacements(Deidentifier("de", key_file=key_file), text, "1")
    assert (spelt_out, genitive, padded) == (name, name + "s", "00" + number)


def test_another_key_gives_others(key_file, tmp_path):
    (tmp_path / "other").write_text("# a note\r\n" + "CD" * 32 + "\r\n", encoding="utf-16")
    one, other = (Deidentifier("us", key_file=path) for path in (key_file, tmp_path / "other"))
    text = "Mr. Osric Pellam, MRN 4471093"
    assert set(replacements(one, text, "1")).isdisjoint(replacements(other, text, "1"))


@pytest.mark.parametrize("locale", LOCALES)
def test_no_surrogate_is_its_original_and_the_rest_is_unchanged(key_file, locale):
    engine, tagged, total = Deidentifier(locale, key_file=key_file), 0, 0
    gold = [
        Document(note["id"], note["text"], tuple(Span(**span) for span in note["spans"]))
        for note in read_jsonl(ROOT / f"tests/notes/{locale}-1.jsonl")
    ]
    for old, new in zip(gold, engine.redact_many(gold, "surrogate", reviewed=True), strict=True):
        assert between(old) == between(new)
        for before, after in zip(old.spans, new.spans, strict=True):
            original, surrogate = old.text[before.start : before.end], new.text[after.start : after.end]
            assert before.label == after.label
            assert original.casefold() != surrogate.casefold() or before.label == "AGE"
            tagged, total = tagged + (surrogate == f"[{before.label}]"), total + 1
    assert tagged < 0.1 * total


def test_a_streets_signs_stay(key_file):
    engine = Deidentifier("es", key_file=key_file)
    assert re.fullmatch(r"C/ (?!Olmo)\w+ s/n", *replacements(engine, "Vive en C/ Olmo s/n", "1"))
    assert re.fullmatch(r"C/ (?!Olmo)\w+ \d, \dº[A-Z]", *replacements(engine, "Vive en C/ Olmo 3, 2ºB", "1"))


def between(document):
    edges = [0, *(edge for span in document.spans for edge in span[:2]), len(document.text)]
    return [document.text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]


@pytest.mark.parametrize("shape", ["{}", "{:03}", "A-{:02}"])
def test_two_numbers_never_share_a_surrogate(shape):
    numbers = [shape.format(number) for number in range(1, 1000)]
    surrogates = [other_number(Key(b"k"), number) for number in numbers]
    assert len(set(surrogates)) == len(numbers)
    for number, surrogate in zip(numbers, surrogates, strict=True):
        assert number != surrogate
        assert re.sub(r"[A-Z]", "A", re.sub(r"\d", "0", surrogate)) == re.sub(r"\d", "0", number)


@pytest.mark.parametrize(
    ("locale", "name", "number", "independent"),
    [
        ("us", "npi", "1234567893", None),
        ("us", "dea", "AB1234563", None),
        ("us", "social_security", "536-90-4399", "us.ssn"),
        ("au", "medicare", "2123 45670 1", None),
        ("au", "healthcare_identifier", "8003 6088 3335 7361", "luhn"),
        ("au", "provider_number", "2426621B", None),
        ("au", "tax_file_number", "123 456 782", "au.tfn"),
        ("de", "kvnr", "A000500015", None),
        ("de", "ik", "260326822", None),
        ("de", "lanr", "123456601", None),
        ("de", "pension", "15 070649 C 103", None),
        ("de", "tax_id", "36574261809", "iso7064.mod_11_10"),
        ("de", "austrian_insurance", "1237 010180", "at.vnr"),
        ("de", "ahv", "756.9217.0769.85", "ch.ssn"),
        ("de", "iban", "DE89 3704 0044 0532 0130 00", "iban"),
    ],
)
def test_check_digits_stay_valid(locale, name, number, independent):
    formats = Deidentifier(locale).pack.number_formats
    checked = [one for one in formats if one.fits(re.sub(r"\W", "", number))]
    assert any(one.check for one in checked) or name == "social_security"
    for seed in range(10):
        surrogate = other_number(Key(bytes([seed])), number, formats)
        assert all(one.fits(re.sub(r"\W", "", surrogate)) for one in checked)
        assert other_number(Key(bytes([seed])), re.sub(r"\W", "", number), formats) == re.sub(r"\W", "", surrogate)
        if independent:
            assert pytest.importorskip(f"stdnum.{independent}").is_valid(surrogate.replace(" ", ""))


def test_refusals(key_file, cli):
    with pytest.raises(InputError, match="need a key"):
        Deidentifier("us").redact("x", "surrogate")
    with pytest.raises(InputError, match="safe-harbor"):
        Deidentifier("us", "safe-harbor", key_file=key_file).redact("x", "surrogate")
    with pytest.raises(DocumentError, match="blank"):
        Deidentifier("us", key_file=key_file).redact("x", "surrogate", " ")
    with pytest.raises(InputError, match="is no key"):
        Deidentifier("us", key_file=ROOT / "README.md")
    assert cli("key", "-o", "key")[0] == 0
    first = Path("key").read_text()
    assert cli("key", "-o", "key")[0] == 2
    assert Path("key").read_text() == first
    assert first.split()[-1] not in repr(vars(Deidentifier("us", key_file="key").replacer).get("key"))
