"""Runs in several processes."""

import os

import pytest
from conftest import write_jsonl

from deidrules import Document, Failure
from deidrules.streaming import process_all


def with_process(document):
    if document.id == "13":
        os._exit(1)
    return Document(document.id, str(os.getpid()))


def documents(count):
    return [Document(str(number), "x" * 20_000) for number in range(count)]


def test_a_small_run_starts_no_worker():
    assert {item.text for item in process_all(with_process, documents(10), 2)} == {str(os.getpid())}


def test_a_dying_worker_fails_only_its_document():
    results = list(process_all(with_process, documents(90), 2))
    assert [item.id for item in results] == list(map(str, range(90)))
    assert [item for item in results if isinstance(item, Failure)] == [Failure("13", "its worker process died")]
    assert str(os.getpid()) not in {getattr(item, "text", "") for item in results}


@pytest.mark.parametrize("jobs", [[], ["--jobs", "3"]])
def test_any_number_of_jobs_gives_the_same_bytes(cli, monkeypatch, jobs):
    monkeypatch.setattr("deidrules.streaming._BATCH_CHARACTERS", 500)
    write_jsonl("in.jsonl", [{"text": f"Dr. Wu saw Mr. Pellam on 3/{n % 28 + 1}/2023."} for n in range(200)])
    assert cli("redact", "in.jsonl", "-l", "us", *jobs) == cli("redact", "in.jsonl", "-l", "us", "--jobs", "1")
