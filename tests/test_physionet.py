"""The files of PhysioNet deid, and the leaks that we must not share with it."""

import json
from pathlib import Path

import pytest


def record(patient, note, text, day="03/05/2021||||"):
    return f"START_OF_RECORD={patient}||||{note}||||{day}\n{text}\n||||END_OF_RECORD\n\n"


def run(cli, text, *options):
    Path("id.text").write_text(text, encoding="utf-8")
    Path("shift.txt").write_bytes(b"1||||100\r\nA12||||-100\r\n")
    Path("names.txt").write_bytes(b"1||||ZORVIK||||PLUMTREE\r\n")
    Path("doctor_last_names.txt").write_bytes(b"QUENBY\r\n")
    lists = "--known", "names.txt", "--known", "doctor_last_names.txt"
    return cli("redact", "id.text", "-l", "us", "--mode", "physionet", *lists, *options)


def test_records_lists_and_marks(cli):
    text = record(1, 2, "told quenby that zorvik came on 3/4/2021 and on 12/25.")
    assert run(cli, text, "--shifts", "shift.txt", "--keep-ids")[:2] == (
        0,
        record(
            1,
            2,
            "told [**Doctor Name 1**] that [**Known patient name 2**] came on [**2021-06-12**] and on [**04-04**].",
            "",
        ),
    )


def test_with_no_shift_a_date_is_hidden_and_ids_are_replaced(cli):
    assert run(cli, record(77, 2, "on 3/4/2021"))[1] == record("000001", "000001", "on [**Date 1**]", "")


def test_a_negative_shift_a_lettered_patient_and_a_marker_on_the_text_line(cli):
    text = "START_OF_RECORD=A12||||1||||\nDr. Wu on 6/12/2021||||END_OF_RECORD\n"
    assert "Dr. [**Doctor Name 1**] on [**2021-03-04**]\n" in run(cli, text, "--shifts", "shift.txt")[1]


@pytest.mark.parametrize(
    ("broken", "message"),
    [
        (record(5, 1, "on 3/4/2021"), "not in the list of shifts"),
        ("START_OF_RECORD=1||||9||||\nno end\n", "has no ||||END_OF_RECORD"),
        ("no header\n||||END_OF_RECORD\n", "no header"),
    ],
)
def test_what_it_passes_over_in_silence_fails_here(cli, broken, message):
    status, output, errors = run(cli, record(1, 1, "a") + broken + record(1, 2, "b"), "--shifts", "shift.txt")
    assert (status, output.count("START_OF_RECORD")) == (1, 2)
    assert message in errors


def test_span_files_count_bytes(cli):
    Path("id.text").write_text(record(1, 1, "37°C per Dr. Wu") + record(1, 2, "fine"), encoding="utf-8")
    Path("id.deid").write_text("Patient 1\tNote 1\n14\t14\t16\n\nPatient 1 Note 2\n")
    assert cli("annotate", "id.text", "-l", "us", "-o", "ours.text")[0] == 0
    assert Path("ours.phi").read_text() == "Patient 1\tNote 1\n14\t14\t16\nPatient 1\tNote 2\n"
    assert json.loads(cli("evaluate", "id.deid", "ours.phi", "--json")[1])["strict"]["f1"] == 1
