"""Whole archives: nothing planted comes out, ids are replaced, reviews are applied, and a run survives a kill."""

import csv
import json
import os
import random
import subprocess
import sys
import time
from datetime import date, timedelta
from pathlib import Path

import pytest
from conftest import read_jsonl, write_jsonl
from sample_files import docx_of, hl7_of, obx, pdf_of


def invented(count):
    """Patients whose names no list holds, each with a note that mentions them with and without cues."""
    chance = random.Random(count)

    def word():
        return "".join(chance.choice("bdgkvz") + chance.choice("aeiou") for _ in range(4)).capitalize() + "x"

    for number in range(count):
        given, family, mrn = word(), word(), str(70_000_000 + 1013 * number)
        born, phone = date(1940, 1, 1) + timedelta(chance.randrange(15_000)), f"617-555-{number:04}"
        text = f"Patient: {family}, {given}\nDOB: {born:%m/%d/%Y}\nfound {given.lower()} well; {mrn}. Call {phone}."
        yield {"mrn": mrn, "first_name": given, "last_name": family, "dob": born, "phone": phone}, text


def save_csv(name, records):
    with Path(name).open("w", newline="") as file:
        writer = csv.DictWriter(file, records[0])
        writer.writeheader()
        writer.writerows(records)


def assert_nothing_planted(people, output):
    """Searches every byte and name. A shifted date, or a number's surrogate, can be another patient's real one."""
    everything = " ".join(f"{path} {path.read_text()}" for path in Path(output).rglob("*") if path.is_file()).lower()
    words = set("".join(c if c.isalnum() or c in "/-" else " " for c in everything).split())
    planted = {str(value).lower() for person in people for value in person.values()}
    planted |= {f"{person['dob']:{form}}" for person in people for form in ("%m/%d/%Y", "%Y%m%d")}
    assert words.isdisjoint(planted)
    assert not any(person["last_name"].lower() in everything for person in people[:300])


def test_a_table_of_ten_thousand_rows(cli):
    people, texts = zip(*invented(10_000), strict=True)
    save_csv("patients.csv", people)
    save_csv("in.csv", [p | {"id": p["last_name"], "text": text} for p, text in zip(people, texts, strict=True)])
    cli("key", "-o", "key")
    assert (
        cli("redact", "in.csv", "-l", "us", "--known", "patients.csv", "--key-file", "key", "-o", "out/a.csv")[0] == 0
    )
    assert_nothing_planted(people, "out")
    manifest = json.loads(Path("out/a.csv.manifest.json").read_text())
    assert (manifest["documents"], manifest["released"], manifest["labels"]["BIRTHDATE"]) == (10_000,) * 3


@pytest.mark.parametrize("mode", ["tag", "surrogate"])
def test_an_hl7_batch_and_a_folder_of_pdf_and_word_files(cli, mode):
    people, texts = zip(*invented(12), strict=True)
    save_csv("patients.csv", people)
    messages = []
    for number, (person, text) in enumerate(zip(people, texts, strict=True)):
        name = "{last_name}^{first_name}".format(**person)
        messages.append(hl7_of(*map(obx, text.splitlines()), name=name, patient=person["mrn"], control=person["mrn"]))
        path = Path("in", person["mrn"], person["last_name"] + (".pdf", ".docx")[number % 2])
        path.parent.mkdir(parents=True)
        path.write_bytes((pdf_of, docx_of)[number % 2](text, header=person["last_name"]))
    Path("in.hl7").write_bytes("".join(messages).encode())
    Path("in", people[0]["last_name"] + ".pdf").write_bytes(pdf_of(None))
    (Path("key")).write_text("ab" * 32)
    options = "-l", "us", "--mode", mode, "--key-file", "key"
    assert cli("redact", "in.hl7", *options, "-o", "out/all.hl7")[0] == 0
    assert cli("redact", "in", *options, "--known", "patients.csv", "-o", "out/files", "--jobs", "2")[0] == 1
    assert_nothing_planted(people, "out")
    assert len(list(Path("out/files").iterdir())) == 13


def test_pseudonyms_are_stable_link_a_patient_and_never_collide(cli):
    notes = [{"id": name, "patient": patient, "text": "x"} for name, patient in ("a1", "b1", "a2", "a1", ("c", None))]
    cli("key", "-o", "key")
    options = "-l", "us", "--key-file", "key"
    status, _, errors = cli("redact", write_jsonl("in.jsonl", notes), *options, "-o", "all.jsonl", "--id-table", "ids")
    assert (status, "c: has a blank where its patient" in errors) == (1, True)
    records = read_jsonl("all.jsonl")
    assert len({record["id"] for record in records}) == 4
    assert records[0]["patient"] == records[1]["patient"] != records[2]["patient"]
    assert json.loads(cli("redact", write_jsonl("one.jsonl", notes[1:2]), *options)[1]) == records[1]
    assert read_jsonl("ids")[1] == {
        "old": "b",
        "new": records[1]["id"],
        "old_patient": "1",
        "new_patient": records[1]["patient"],
    }


def test_folders_can_name_the_patient(cli):
    for name in "7/a.txt", "7/deep/b.txt", "8/a.txt":
        Path("in", name).parent.mkdir(parents=True, exist_ok=True)
        Path("in", name).write_text("x")
    cli("key", "-o", "key")
    cli("redact", "in", "-l", "us", "--key-file", "key", "--patient-folders", "-o", "out")
    assert len({path.name.partition("_")[0] for path in Path("out").glob("*.txt")}) == 2


def test_reviewed_spans_replace_the_rules_and_travel_with_the_surrogates(cli):
    text = "Dr. Wu saw hope on 3 May 2021."
    spans = [{"start": 11, "end": 15, "label": "NAME_PATIENT"}, {"start": 19, "end": 29, "label": "DATE"}]
    write_jsonl("gold.jsonl", [{"id": "a", "text": text, "spans": spans}])
    cli("key", "-o", "key")
    options = "-l", "us", "--reviewed", "--mode", "surrogate", "--key-file", "key"
    assert "not mapped" in cli("redact", "gold.jsonl", *options)[2]
    assert cli("redact", "gold.jsonl", *options, "--scheme", "gemtex", "--to", "brat", "-o", "out")[0] == 0
    record = json.loads(cli("convert", "out")[1])
    name, day = (record["text"][span["start"] : span["end"]] for span in record["spans"])
    assert record["text"] == f"Dr. Wu saw {name} on {day}." != text
    assert [span["label"] for span in record["spans"]] == ["NAME_PATIENT", "DATE"]
    assert name.islower()
    assert day[-4:] < "2021"


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", "fine", "has no annotations"),
        ("a.jsonl", '{"text": "fine"}', 'has no "spans"'),
        ("a.jsonl", '{"text": "Dr. Wu", "spans": []}', "never to have been reviewed"),
        ("a.json", '[{"data": {"text": "fine"}, "predictions": [{"result": []}]}]', "no finished annotation"),
        ("a.json", '[{"data": {"text": "fine"}, "annotations": [{"was_cancelled": true}]}]', "no finished annotation"),
        ("a.xml", "<a><TEXT>fine</TEXT></a>", "no TAGS"),
        ("a.xmi", '<xmi:XMI xmlns:xmi="http://www.omg.org/XMI"/>', "lacks the annotation layer"),
    ],
)
def test_an_unreviewed_document_is_not_passed_as_clean(cli, name, content, message):
    Path(name).write_text(content)
    status, output, errors = cli("redact", name, "-l", "us", "--reviewed")
    assert (status, output) == (1, "")
    assert message in errors


def test_only_finished_inception_documents_pass(cli):
    write_jsonl("in.jsonl", [{"id": "ann", "text": "Dr. Wu"}])
    states = {"one.txt": "FINISHED", "two.txt": "IN_PROGRESS"}
    for name in states:
        cli("annotate", "in.jsonl", "-l", "us", "--to", "cas", "-o", f"export/annotation/{name}")
    listed = [{"name": name, "user": "ann", "state": state} for name, state in states.items()]
    Path("export/exportedproject.json").write_text(json.dumps({"annotation_documents": listed}))
    status, output, errors = cli("redact", "export", "-l", "us", "--reviewed")
    assert (status, len(output.splitlines()), "never marked as finished" in errors) == (1, 1, True)


def everything_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def archive(count):
    notes = [{"id": person["mrn"], "patient": person["mrn"], "text": text} for person, text in invented(count)]
    notes[3]["text"] = "\0"
    Path("key").write_text("ab" * 32)
    options = "--mode", "surrogate", "--key-file", "key"
    return "redact", write_jsonl("in.jsonl", notes), "-l", "us", *options


@pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL")
def test_a_killed_run_goes_on_and_equals_an_unbroken_one(cli):
    command = archive(1500)
    assert cli(*command, "-o", "whole/out.csv", "--id-table", "whole/ids")[0] == 1
    again = *command, "-o", "killed/out.csv", "--id-table", "killed/ids"
    eager = (
        "import deidrules.release.journal as j; j._SECONDS_BETWEEN_SAVES = 0; from deidrules.cli import main; main()"
    )
    with subprocess.Popen([sys.executable, "-c", eager, *again], stderr=subprocess.DEVNULL) as process:
        journal = Path("killed/.out.csv.unfinished/journal")
        while process.poll() is None and not (journal.exists() and journal.stat().st_size > 50_000):
            time.sleep(0.002)
        process.kill()
    assert not Path("killed/out.csv").exists()
    assert b"70000000" not in journal.read_bytes()
    status, _, errors = cli(*again)
    assert (status, "going on after" in errors, errors.count("left out")) == (1, True, 1)
    assert everything_in("killed") == everything_in("whole")


@pytest.fixture
def full_disk(monkeypatch):
    """The journal fills up after ten documents, once."""
    from deidrules.release.journal import Journal

    add = Journal.add

    def add_until_full(self, result):
        if self.done == 10:
            self.save()
            monkeypatch.setattr(Journal, "add", add)
            self._store.execute("PRAGMA max_page_count = 1")
            self._store.execute("INSERT INTO facts VALUES ('', zeroblob(100000))")
        add(self, result)

    monkeypatch.setattr(Journal, "add", add_until_full)


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (lambda: Path("in.jsonl").write_text(Path("in.jsonl").read_text().replace("well", "sick")), "the input"),
        (lambda: Path("key").write_text("cd" * 32), "the key"),
        (lambda: Path("known.csv").write_text("id,name\n1,Cd Ef"), "the known values"),
        (lambda: Path("site/more.yaml").write_text("labels: [MORE]"), "the pack"),
        (lambda: Path("policy.yaml").write_text("leave: [STATE]"), "an option"),
    ],
)
def test_after_a_full_disk_only_the_same_run_goes_on(cli, make_pack, full_disk, change, named):
    make_pack("""
        columns: {patient: id, PATIENT: name}
        rules: [{id: k, action: known, form: words, labels: [PATIENT], examples: x, counter_examples: x}]
    """)
    Path("known.csv").write_text("id,name\n1,Ab Cd")
    Path("policy.yaml").write_text("leave: []")
    command = *archive(20), "-l", "site", "--known", "known.csv", "--policy", "policy.yaml", "-o", "out"
    status, _, errors = cli(*command)
    assert (status, "disk is full; make room" in errors, Path("out").exists()) == (2, True, False)
    change()
    status, _, errors = cli(*command)
    assert (status, named in errors) == (2, True)
    assert cli(*command, "--restart")[0] == 1
    assert len(list(Path("out").iterdir())) == 20
    assert not list(Path().glob(".*"))
