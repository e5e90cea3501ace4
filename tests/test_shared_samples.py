"""Checks against files that other programs wrote. They are not part of the project, and are read where present."""

import json
import re

import pytest
from conftest import SHARED, deidentifier, needs_shared, read_jsonl

pytestmark = needs_shared
SAMPLES = SHARED / "samples"


def evaluated(cli, name):
    folder = SAMPLES / "scoring" / name
    return json.loads(cli("evaluate", folder / "gold", folder / "system", "--json")[1]), (
        folder / "expected.txt"
    ).read_text()


def test_evaluate_equals_the_i2b2_script(cli):
    result, expected = evaluated(cli, "i2b2")
    blocks = expected.strip().split("\n\n\n")
    assert len(blocks) == 10
    for block in blocks:
        words = block.partition(" (")[0].lower().split()
        measure = "_".join(word for word in words if not word.startswith("hip"))
        scores = (result["hipaa"] if "HIP" in block else result)[measure]
        for name, macro, micro in re.findall(r"(Precision|Recall|F1) +([\d.]+)(?: \([\d.]+\))? +([\d.]+)", block):
            assert (round(scores["macro"][name.lower()], 4), round(scores[name.lower()], 4)) == (
                float(macro),
                float(micro),
            )


def test_evaluate_equals_the_meddocan_script(cli):
    result, expected = evaluated(cli, "meddocan")
    official = {name.lower(): float(value) for name, value in re.findall(r"(Precision|Recall|F1) +([\d.]+)", expected)}
    assert {name: round(result["strict"][name], 4) for name in ("precision", "recall", "f1")} == official


@pytest.mark.parametrize(
    ("sample", "corpus", "count"),
    [
        ("meddocan_brat", "es_meddocan_train", 20),
        ("meddocan_xml", "es_meddocan_train", 20),
        ("grascco_cas", "de_grascco", 4),
    ],
)
def test_samples_read_equal_to_their_corpus(cli, sample, corpus, count):
    expected = {record["id"]: record for record in read_jsonl(SHARED / "corpora" / f"{corpus}.jsonl")}
    assert cli("convert", SAMPLES / sample, "-o", "out.jsonl")[0] == 0
    records = read_jsonl("out.jsonl")
    assert len({record["id"] for record in records}) == count
    assert all(record == expected[record["id"]] for record in records)


@pytest.mark.parametrize("sample", ["brat", "mae", "cas/emoji.xmi", "cas/emoji.json"])
def test_the_other_samples_are_read(cli, sample):
    assert cli("convert", SAMPLES / sample, "-o", "out.jsonl")[0] == 0
    words = {r["text"][s["start"] : s["end"]] for r in read_jsonl("out.jsonl") for s in r["spans"]}
    assert words & {"YouTube", "house", "test"}


def test_reported_faults_of_other_tools():
    for case in read_jsonl(SHARED / "cases.jsonl"):
        redacted = deidentifier(case["locale"]).redact(case["text"])
        assert not any(text in redacted for text in case["hide"]), case["id"]
        assert all(text in redacted for text in case["keep"]), case["id"]
