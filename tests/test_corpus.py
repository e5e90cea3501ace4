import json
import random
from collections import Counter

import pytest
from conftest import read_jsonl, write_jsonl

from deidrules import Document
from deidrules.corpus.splitting import split
from deidrules.reviewing.work import Work


def notes(count, path="notes.jsonl", first=0):
    rows = [{"id": f"n{n}", "patient": f"p{n // 3}", "text": f"Dr. Anand saw case {n}."} for n in range(first, count)]
    return write_jsonl(path, rows)


def test_select_drops_by_length_and_duplicates_then_samples_by_seed(cli):
    rows = [{"id": str(n), "text": "word " * n} for n in range(1, 30)] + [{"id": "copy", "text": "WORD\r\n" * 9}]
    write_jsonl("all.jsonl", rows)
    write_jsonl("backward.jsonl", rows[-2::-1])

    def ids(path, *options):
        status, output, errors = cli("corpus", "select", path, "--min-tokens", 5, "--max-tokens", 20, *options)
        assert status == 0
        return [json.loads(line)["id"] for line in output.splitlines()], errors

    everything, errors = ids("all.jsonl")
    assert everything == list(map(str, range(5, 21))) and "duplicates were dropped: 1" in errors
    sample = ids("all.jsonl", "--sample", 6)[0]
    assert len(sample) == 6 and sample == ids("backward.jsonl", "--sample", 6)[0][::-1]
    assert sample != ids("all.jsonl", "--sample", 6, "--seed", 1)[0]


@pytest.mark.parametrize("seed", range(20))
def test_a_split_keeps_patients_together_and_its_shares(seed):
    chance = random.Random(seed)
    documents = [Document(str(n), "", patient=str(int(chance.triangular(0, 150, 0)))) for n in range(400)]
    parts = split(documents, [70, 15, 15], seed)
    assert sum(len({d.patient for d in part}) for part in parts) == len({d.patient for d in documents})
    assert all(abs(len(part) - wanted) <= 6 for part, wanted in zip(parts, (280, 60, 60), strict=True))
    assert [part[::-1] for part in split(documents[::-1], [70, 15, 15], seed)] == parts


def test_split_writes_three_parts_and_replaces_none(cli):
    write_jsonl("notes.jsonl", [{"id": str(n), "text": "x", "spans": []} for n in range(100)])
    assert cli("corpus", "split", "notes.jsonl", "-o", "parts")[0] == 0
    assert [len(read_jsonl(f"parts/{part}.jsonl")) for part in ("train", "valid", "test")] == [70, 15, 15]
    assert "exists" in cli("corpus", "split", "notes.jsonl", "-o", "parts", "--seed", 1)[2]
    assert "three numbers" in cli("corpus", "split", "notes.jsonl", "-o", "other", "--shares", "80/20")[2]


def test_stats_counts(cli):
    spans = [{"start": 0, "end": 3, "label": "PATIENT"}, {"start": 8, "end": 11, "label": "DOCTOR"}]
    write_jsonl("g.jsonl", [{"id": str(n), "patient": "7", "text": "Ada saw Zoë.", "spans": spans} for n in range(2)])
    figures = json.loads(cli("corpus", "stats", "g.jsonl", "--json")[1])
    assert [figures[key] for key in ("documents", "patients", "tokens", "by_category")] == [2, 1, 6, {"NAME": 4}]
    assert "DOCTOR" in cli("corpus", "stats", "g.jsonl")[1]


def test_batches_have_their_settings_and_a_shared_sample(cli, tmp_path):
    notes(310)
    options = ["--locale", "us", "--reviewers", "anna,ben,cem", "--setting", "serial,parallel,pre-annotated", "-o", "s"]
    assert cli("corpus", "batch", "notes.jsonl", "--shared", 10, *options)[0] == 0
    records = [record for name in ("anna", "ben", "cem") for _, record in Work(tmp_path / "s" / name)]
    assert Counter(r.batch for r in records) == {"shared": 30} | {str(n): 100 for n in range(1, 7)}
    assert all(bool(r.spans) == (r.setting == "pre-annotated") for r in records)
    assert Counter(r.setting for r in records if r.waits_for) == {"serial": 100}
    assert set(Counter(r.reviewer for r in records).values()) == {210}
    notes(320)
    status, output, errors = cli("corpus", "batch", "notes.jsonl", *options)
    assert status == 0 and "passed over: 310" in errors and output.splitlines()[1].split()[:3] == ["7", "serial", "10"]


def test_a_second_phase_proposes_labels_for_the_spans_of_the_first(cli, tmp_path):
    spans = [{"start": 4, "end": 9, "label": "PHI"}, {"start": 14, "end": 18, "label": "PHI"}]
    write_jsonl("first.jsonl", [{"id": "a", "text": "Dr. Anand saw case 1.", "spans": spans}])
    cli("corpus", "batch", "first.jsonl", "--locale", "us", "--scheme", "3000pa", "--reviewers", "anna", "-o", "s")
    work = Work(tmp_path / "s/anna")
    assert [mark.label for mark in work.load(1).spans] == ["Staff", "PHI"] and "PHI" not in work.settings.labels
