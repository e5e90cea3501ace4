"""Times each path that a user takes on one text, as a share of plain `redact`."""

import csv
import json
import os
import random
import statistics
import sys
import time
from pathlib import Path

from deidrules.packs.folders import find_pack, lineage
from tools.benchmark.running import Word, measure, ours, start_up
from tools.benchmark.texts import megabytes_in, read_texts, write_notes

_FORMATS = "jsonl brat i2b2 i2b2-2006 mae cas cas-json label-studio doccano conll physionet html"
_PATIENTS = 1_000_000
_PYTHON = """
import json, sys, time
from deidrules import Deidentifier, Document
texts, deid = [json.loads(line)["text"] for line in open(sys.argv[1], "rb")], Deidentifier(sys.argv[2])
started = time.perf_counter()
for _ in {results}:
    pass
print(time.perf_counter() - started)
"""
_CALLS = {"single calls": "map(deid.redact, texts)", "streaming": "deid.redact_many(Document('', t) for t in texts)"}


def _write_other_inputs(texts: list[str], folder: Path) -> None:
    chance = random.Random(1)

    def name() -> str:
        return "".join(chance.choice("bdgklmnrstvz") + chance.choice("aeiou") for _ in range(3)).capitalize()

    with (folder / "known.csv").open("w", newline="") as file:
        rows = ([10**7 + n, name(), name(), f"19{30 + n % 70}-0{1 + n % 9}-1{n % 10}"] for n in range(_PATIENTS))
        csv.writer(file).writerows([["mrn", "first_name", "last_name", "dob"], *rows])
    patients = [10**7 + chance.randrange(_PATIENTS) for _ in texts]
    with (folder / "in.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([["mrn", "text"], *zip(patients, texts, strict=True)])
    with (folder / "in.hl7").open("w", newline="", encoding="utf-8") as file:
        for patient, text in zip(patients, texts, strict=True):
            file.write(
                f"MSH|^~\\&|LAB|NORTH|||20230304||ORU^R01|{patient}|P|2.5\rPID|1||{patient}||{name()}^{name()}\r"
            )
            lines = text.translate(dict.fromkeys(b"|^~\\&", " ")).splitlines()
            file.writelines(f"OBX|1|TX|REP^Report^L||{line}||||||F\r" for line in lines)


def time_paths(notes: Path, locale: str, passes: int, folder: Path) -> None:
    size, texts, key, known = megabytes_in(notes), read_texts(notes), folder / "key", folder / "known.csv"
    _write_other_inputs(texts, folder)
    ours(1, "key", "-o", key)
    ready, loaded = start_up(locale, passes, folder), start_up(locale, -1, folder, "--known", known)
    (note := folder / "note.txt").write_text(texts[0][:300], encoding="utf-8")
    cold = ours(1, "redact", note, "-l", locale, DEIDRULES_CACHE=str(folder / "cache")).seconds
    helping, one_note = ours(passes, "--help").seconds, ours(passes, "redact", note, "-l", locale).seconds
    print(f"--help {helping:.2f} s; one note {one_note:.2f} s")
    print(f"cold cache {cold:.1f} s; loading {_PATIENTS:,} patients {loaded - ready:.1f} s; {size:.2f} MB of notes")

    def seconds(command: str, source: Path, output: str, *more: Word, jobs: int = 1) -> float:
        options = "-l", locale, "--jobs", str(jobs), "--overwrite", "-o", folder / output
        return ours(passes, command, source, *options, *more).seconds - ready

    def report(name: str, taken: float) -> None:
        print(f"{name:34}{size / taken:6.2f} MB/s {plain / taken:5.2f}x", flush=True)

    report("redact", plain := seconds("redact", notes, "one.jsonl"))
    report("redact --jobs 2", seconds("redact", notes, "two.jsonl", jobs=2))
    assert (folder / "one.jsonl").read_bytes() == (folder / "two.jsonl").read_bytes()
    for mode in "numbered", "mask", "surrogate", "physionet":
        report(f"redact --mode {mode}", seconds("redact", notes, "out.jsonl", "--mode", mode, "--key-file", key))
    report("redact to a folder", seconds("redact", notes, "folder"))
    report("redact CSV", seconds("redact", folder / "in.csv", "out.csv"))
    report("redact HL7", seconds("redact", folder / "in.hl7", "out.hl7"))
    report(
        "redact CSV --known, less loading",
        seconds("redact", folder / "in.csv", "out.csv", "--known", known) + ready - loaded,
    )
    for name in _FORMATS.split():
        report(f"annotate --to {name}", seconds("annotate", notes, f"to-{name}", "--to", name))
    report("tune", ours(1, "tune", folder / "to-jsonl", "-l", locale).seconds - ready)
    ours(1, "train", Path(__file__).parents[2] / f"tests/notes/{locale}-1.jsonl", "-l", locale, "-o", folder / "model")
    for command in "annotate", "redact":
        report(f"{command} --model", seconds(command, notes, "out.jsonl", "--model", folder / "model"))
    if any(pack.time_folder().rule_files() for pack in lineage(find_pack(locale))[1:]):
        ours(1, "timeline", note, "-l", locale)
        report("timeline", seconds("timeline", notes, "out.jsonl"))
    for name, results in _CALLS.items():
        runs = (measure(sys.executable, "-c", _PYTHON.format(results=results), notes, locale) for _ in range(passes))
        report(f"Python, {name}", statistics.median(float(run.output) for run in runs))


def peak_memory(locale: str, megabytes: float, folder: Path) -> None:
    for share in 0.1, 1:
        notes = write_notes(folder, "prose", locale, share * megabytes)
        cost = ours(1, "redact", notes, "-l", locale, "--jobs", "1", "-o", folder / "out.jsonl")
        print(
            f"{share * megabytes:.0f} MB: peak {cost.megabytes:.0f} MB, {share * megabytes / cost.seconds:.2f} MB/s",
            flush=True,
        )


def time_spark(notes: Path, locale: str) -> None:
    from pyspark.sql import SparkSession

    from deidrules import Deidentifier, spark

    os.environ["SPARK_LOCAL_IP"] = "127.0.0.1"
    settings = {"spark.ui.enabled": "false", "spark.driver.host": "127.0.0.1", "spark.pyspark.python": sys.executable}
    session = SparkSession.builder.master("local-cluster[2,1,1024]").config(map=dict(settings)).getOrCreate()
    deidentifier = Deidentifier(locale)
    first = session.createDataFrame([(json.dumps(n),) for n in range(8)], ["text"]).repartition(4)
    for name, frame in ("start-up", first), ("the notes", session.read.json(str(notes)).repartition(2)):
        started = time.perf_counter()
        spark.redact(frame, deidentifier).write.format("noop").mode("overwrite").save()
        print(f"{name}: {(seconds := time.perf_counter() - started):.1f} s")
    print(f"{megabytes_in(notes) / seconds:.2f} MB/s on two executors")
    session.stop()
