"""Other people's libraries read what we write. They come with the `peers` extra."""

import json
from pathlib import Path

import pytest
from conftest import write_jsonl

TEXT = "😀 Ada\r\nQuill saw ]]> Dr. Wu."
SPANS = [{"start": 2, "end": 12, "label": "PATIENT"}, {"start": 25, "end": 27, "label": "DOCTOR"}]


@pytest.fixture
def written(cli):
    def write(name):
        write_jsonl("in.jsonl", [{"id": "a", "text": TEXT, "spans": SPANS}])
        assert cli("convert", "in.jsonl", "--to", name, "-o", "out")[0] == 0
        return Path("out")

    return write


def test_bioc_reads_our_brat(written):
    brat = pytest.importorskip("bioc.brat")
    folder = written("brat")
    text = (folder / "a.txt").read_bytes().decode()
    entities = brat.loads(text, (folder / "a.ann").read_text(encoding="utf-8")).entities
    pieces = [([text[part.begin : part.end] for part in sorted(e.locations)], e.text, e.type) for e in entities]
    assert pieces == [(["Ada", "Quill"], "Ada Quill", "PATIENT"), (["Wu"], "Wu", "DOCTOR")]


@pytest.mark.parametrize("name", ["cas", "cas-json"])
def test_cassis_reads_our_cas_whose_offsets_are_utf16(written, name):
    import cassis

    folder = written(name)
    if name == "cas":
        assert 'begin="3" end="13"' in (folder / "a.xmi").read_text(encoding="utf-8")
        cas = cassis.load_cas_from_xmi(folder / "a.xmi", cassis.load_typesystem(folder / "TypeSystem.xml"))
    else:
        cas = cassis.load_cas_from_json((folder / "a.json").read_text(encoding="utf-8"))
    spans = [(item.get_covered_text(), item.kind) for item in cas.select("webanno.custom.PHI")]
    assert spans == [("Ada\r\nQuill", "PATIENT"), ("Wu", "DOCTOR")]


def test_the_label_studio_sdk_validates_our_tasks(written):
    sdk = pytest.importorskip("label_studio_sdk.label_interface")
    (task,) = json.loads(written("label-studio").read_bytes())
    interface = sdk.LabelInterface(Path("out.config.xml").read_text(encoding="utf-8"))
    interface.validate()
    assert interface.validate_task({"data": task["data"]})
    assert interface.validate_prediction(task["predictions"][0])
    task["predictions"][0]["result"][0]["value"]["labels"] = ["NOT_OFFERED"]
    assert not interface.validate_prediction(task["predictions"][0])


def test_nltk_reads_our_conll(written, tmp_path, monkeypatch):
    nltk = pytest.importorskip("nltk")
    monkeypatch.setattr(nltk.data, "path", [str(tmp_path)])
    reader = nltk.corpus.reader.ConllCorpusReader(str(tmp_path), [written("conll").name], ("words", "pos"))
    tagged = [pair for pair in reader.tagged_words() if pair[1] != "O"]
    assert tagged == [("Ada", "B-PATIENT"), ("Quill", "I-PATIENT"), ("Wu", "B-DOCTOR")]


def test_scipy_agrees_with_our_exact_intervals():
    from deidrules.scoring.intervals import exact_interval

    stats = pytest.importorskip("scipy.stats")
    for count, trials in [(0, 50), (1, 50), (25, 50), (50, 50), (97, 100), (41_000, 43_000)]:
        assert exact_interval(count, trials) == pytest.approx(
            tuple(stats.binomtest(count, trials).proportion_ci()), abs=1e-8
        )
