"""The Spark adapter, on a real cluster of two executors on loopback; and the other data frames."""

import csv
import os
import shutil
import sys
from pathlib import Path

import pytest
from conftest import ROOT, deidentifier, read_jsonl

from deidrules import Deidentifier, InputError


@pytest.fixture(scope="module")
def spark(tmp_path_factory):
    if not os.environ.get("DEIDRULES_TEST_SPARK"):  # where it is set, a missing Spark is a failure
        pytest.importorskip("pyspark")
        if not shutil.which("java"):
            pytest.skip("Spark needs Java")
    import pyspark

    folder = tmp_path_factory.mktemp("spark")
    home = folder / "home"  # a local cluster writes its work into Spark's own folder
    home.mkdir()
    for path in Path(pyspark.__file__).parent.iterdir():
        (home / path.name).symlink_to(path)
    (home / "RELEASE").touch()
    with pytest.MonkeyPatch.context() as patch:
        for name, value in {
            "SPARK_LOCAL_IP": "127.0.0.1",
            "PYSPARK_PYTHON": sys.executable,
            "SPARK_HOME": str(home),
        }.items():
            patch.setenv(name, value)
        patch.setenv("SPARK_SCALA_VERSION", "2.13")
        settings = {"spark.ui.enabled": False, "spark.driver.host": "127.0.0.1", "spark.sql.shuffle.partitions": 2}
        settings |= {"spark.executorEnv.DEIDRULES_CACHE": str(folder / "cache"), "spark.local.dir": str(folder)}
        settings |= {"spark.scheduler.minRegisteredResourcesRatio": 1.0, "spark.cores.max": 2}
        session = pyspark.sql.SparkSession.builder.master("local-cluster[2,1,1024]").config(map=settings).getOrCreate()
        yield session
        session.stop()
    assert not (folder / "cache").exists()  # no executor compiled a pack


def test_a_cluster_gives_what_the_command_line_gives(spark, cli, make_pack):
    from deidrules import spark as adapter

    texts = [note["text"] for note in read_jsonl(ROOT / "tests/notes/us-1.jsonl")]
    texts += ["<p>told vashkevich of NF/QT</p>", "Mr. Pellam\0"]
    rows = [(f"n{number}", number % 5 + 1, text, "Pellam") for number, text in enumerate(texts)]
    header = ["id", "patient", "text", "surname"]
    with Path("in.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([header, *rows])
    site = make_pack("extends: us\nrules: [{id: s, label: IDNUM, match: NF/QT, examples: x, counter_examples: x}]")
    Path("staff.txt").write_text("Storm Vashkevich")
    Path("key").write_text("ab" * 32)
    options = "-l", site, "--known", "staff.txt"
    cli("redact", "in.csv", *options, "--key-file", "key", "--mode", "surrogate", "-o", "redacted.jsonl")
    engine = Deidentifier(site, known="staff.txt", key_file="key")
    shutil.rmtree(site), Path("key").unlink(), Path("staff.txt").unlink()

    frame = spark.createDataFrame([*rows, ("none", 1, None, "")], header).repartition(4)
    redacted = adapter.redact(frame, engine, "surrogate")
    results = [row.asDict() for row in redacted.collect()]
    released = {row["id"]: row for row in results if row.pop("failure") is None}
    assert released == {record["id"]: record for record in read_jsonl("redacted.jsonl")}
    assert len(released) == len(rows) - 1
    failed = redacted.where("failure is not null").collect()
    assert sorted((row.text, row.failure[:9]) for row in failed) == [(None, "has no te"), (None, "holds NUL")]
    plan = redacted._jdf.queryExecution().toString().lower()
    assert not any(secret in plan for secret in ("abab", "vashkevich", "nf/qt"))

    for row in adapter.annotate(frame, engine).where("failure is null").collect():
        assert list(map(tuple, row.spans)) == [span[:4] for span in engine.annotate(row.text, str(row.patient))]
    assert spark.sparkContext._jsc.sc().getExecutorMemoryStatus().size() == 3  # with the driver
    with pytest.raises(InputError, match="cannot be kept"):
        adapter.redact(frame, engine, keep=["text"])


def test_a_model_travels_to_the_executors(spark, cli):
    from deidrules import spark as adapter

    cli("train", ROOT / "docs/examples/reviewed.jsonl", "--locale", "us", "-o", "site.model")
    engine, texts = (
        Deidentifier("us", model="site.model"),
        [n["text"] for n in read_jsonl(ROOT / "docs/examples/reviewed.jsonl")],
    )
    Path("site.model").unlink()
    redacted = adapter.redact(spark.createDataFrame([(text,) for text in texts], ["text"]), engine)
    assert (
        [row.text for row in redacted.collect()]
        == list(map(engine.redact, texts))
        != list(map(deidentifier("us").redact, texts))
    )


def test_pandas_and_polars():
    pandas, polars, deid = pytest.importorskip("pandas"), pytest.importorskip("polars"), deidentifier("us")
    notes = {"text": ["Dr. Wu", None]}
    assert pandas.DataFrame(notes)["text"].map(deid.redact, na_action="ignore")[0] == "Dr. [DOCTOR]"
    redacted = polars.DataFrame(notes).select(polars.col("text").map_elements(deid.redact, polars.String))
    assert redacted["text"].to_list() == ["Dr. [DOCTOR]", None]
