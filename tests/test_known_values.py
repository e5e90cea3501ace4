"""Known patients and staff."""

import pickle
from functools import cache
from pathlib import Path

import pytest
from conftest import write_jsonl

from deidrules import Deidentifier, InputError

ROWS = [
    {"patient_id": "1", "First name": "Will", "Last name": "Long", "DOB": "17 Feb 1951", "MRN": "0044710"},
    {"patient_id": "2", "First name": "Margaret", "Last name": "Zürbrügg", "Home phone": "+61 2 5550 1234"},
    {"patient_id": "2", "Address": "12 Larkspur Rise", "Next of kin": "Tiberius Quaile; Ione Quaile"},
    {"patient_id": "3", "First name": "Detlef", "Last name": "Koch"},
    {"role": "nurse", "First name": "Storm", "Last name": "Vashkevich"},
]


@cache
def engine(locale="us"):
    return Deidentifier(locale, known=ROWS)


def hidden(text, patient, locale="us"):
    return [text[span.start : span.end] for span in engine(locale).annotate(text, patient)]


@pytest.mark.parametrize(
    ("patient", "value"),
    [
        *(("1", form) for form in ("will long", "LONG, WILL", "w. long", "william long", "Will", "WL", "44710")),
        *(("1", form) for form in ("17 2 51", "021751", "1951 feb 17", "004-4710")),
        *(("2", form) for form in ("zurbrugg", "ZURBRUEGG", "zürbrüg", "Peggy", "maggie", "02 5550 1234")),
        *(("2", form) for form in ("larkspur rise", "tiberius", "ione quaile")),
        *((patient, "storm vashkevich") for patient in ("1", "9", None)),
    ],
)
def test_a_value_is_found_in_any_form(patient, value):
    assert hidden(f"Chart checked + {value} + done", patient) == [value]


def test_a_name_does_not_destroy_the_ordinary_word():
    assert hidden("Will call back. It will take a long time. Long QT. A storm came.", "1") == []
    assert hidden("mit ZUERBRUEGG", "2", "de") == ["ZUERBRUEGG"]
    assert hidden("Will reports pain.", "1") == ["Will"]
    assert hidden("Ein Nachweis nach Koch gelang. Wir haben Koch informiert.", "3", "de") == ["Koch"]


def test_a_patients_values_apply_to_that_patient_alone():
    assert hidden("near larkspur rise", "1") == []
    assert hidden("near larkspur rise", "002") == ["larkspur rise"]


def test_a_note_with_no_patient_is_matched_by_its_text():
    assert hidden("Zürbrügg, Margaret lives near larkspur rise", None)[-1] == "larkspur rise"
    assert hidden("Chart 44710 + will long", None)[-1] == "will long"


def test_a_name_that_markup_has_glued():
    assert engine().redact("<span>Will</span><span>Long</span><span>44710</span>", patient="1").count("Long") == 0


def test_roles_and_pickling():
    again = pickle.loads(pickle.dumps(engine()))
    assert again.redact("told tiberius. told vashkevich", patient="2") == "told [RELATIVE]. told [DOCTOR]"


def test_a_table_as_people_save_it(cli):
    table = "Patienten 2023\r\n\r\nPatNr;Nachname;Vorname;Geschlecht;#Notiz\r\n;;;;\r\n7;Zürbrügg;Urs;m;Fieber\r\n"
    Path("known.csv").write_bytes(table.encode("cp1252"))
    write_jsonl("in.jsonl", [{"patient": 7, "text": "mit zürbrügg wegen Fieber"}, {"patient": 8, "text": "x"}])
    status, output, errors = cli("redact", "in.jsonl", "-l", "de", "--known", "known.csv")
    assert (status, "mit [PATIENT] wegen Fieber" in output) == (0, True)
    assert "not among the known, and were matched to them by their text: 1" in errors


@pytest.mark.parametrize(
    ("content", "message"),
    [("id,name,diagnosis\n1,A B,gout\n", "'diagnosis'"), ("1,Pellam\n", "no header"), ("id,name\n1,A,B\n", "row 2")],
)
def test_a_table_that_is_not_understood_is_refused(tmp_path, content, message):
    (tmp_path / "known.csv").write_text(content)
    with pytest.raises(InputError, match=message):
        Deidentifier("us", known=tmp_path / "known.csv")
