import random
from pathlib import Path

import pytest
from conftest import read_jsonl, write_jsonl

TEXT = 'Dr. Wu saw her .\r\nShe has "sharp" chest pain ,  and an x-ray . No fever\r\n'
CONCEPTS = [
    'c=""sharp" chest pain" 2:2 2:4||t="problem"',
    'c="chest" 2:3 2:3||t="test"',
    'c="an x-ray" 2:7 2:8||t="test"',
]
LAYOUTS = [
    ("beth/txt/r-1.txt", "beth/concept/r-1.con"),
    ("docs/r-1.txt", "concepts/r-1.txt.con"),
    ("docs/r-1", "concepts/r-1.con"),
    ("test_data/r-1.txt", "reference/concepts/r-1.con"),
    ("r-1.txt", "r-1.con"),
]


def put(name, content):
    (path := Path("in", name)).parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode())


def concepts_in(path):
    return [(r["text"][span["start"] : span["end"]], span["label"]) for r in read_jsonl(path) for span in r["spans"]]


@pytest.fixture
def corpus(cli):
    put("txt/r-1.txt", TEXT)
    put("concept/r-1.con", "\n".join(CONCEPTS))


@pytest.mark.parametrize(("text", "concepts"), LAYOUTS)
def test_each_layout_is_read(cli, text, concepts):
    put(text, TEXT)
    put(concepts, "\r\n".join(CONCEPTS) + "\r\n\r\n")
    put("chains/r-1.txt.chains", "anything")
    for given in "in", Path("in", concepts):
        assert cli("convert", given, "-o", "out.jsonl") == (0, "", "")
        assert concepts_in("out.jsonl") == [('"sharp" chest pain', "problem"), ("chest", "test"), ("an x-ray", "test")]
        assert read_jsonl("out.jsonl")[0]["id"].endswith("r-1")


@pytest.mark.parametrize(("name", "file"), [("con", "concept/r-1.con"), ("con-2011", "concepts/r-1.txt.con")])
def test_both_layouts_are_written(cli, corpus, name, file):
    cli("convert", "in", "--to", name, "-o", "out")
    assert Path("out", file).read_text().splitlines() == CONCEPTS


def test_conll_keeps_the_tokens_and_lines_and_counts_nested_concepts(cli, corpus):
    _, output, errors = cli("convert", "in", "--to", "conll")
    first, second = output.strip().split("\n\n")[1:]
    assert output.startswith("-DOCSTART- -X- -X- O\n\n") and first.startswith("Dr. O\n") and second.endswith("fever O")
    assert '"sharp" B-problem\nchest I-problem\npain I-problem\n' in second
    assert (
        output.count(" B-") == 2
        and "spans nested in a longer one, or joined to it, are no spans of their own: 1" in errors
    )


def test_faults_are_named(cli, corpus):
    put("concept/r-1.con", "\n".join([*CONCEPTS, 'c="fever" 2:1 2:1||t="problem"', 'c="x" 9:0 9:0||t="test"']))
    put("concept/lost.con", "")
    put("txt/alone.txt", "text")
    status, _, errors = cli("convert", "in", "-o", "out.jsonl")
    assert status == 1 and len(concepts_in("out.jsonl")) == 3
    for fault in "r-1.con, line 4: the concept does not", "line 5", "lost.con: has no text", "alone.txt has no concept":
        assert fault in errors


@pytest.mark.parametrize("seed", range(10))
def test_any_spans_come_back_from_concept_files(cli, seed):
    chance = random.Random(seed)
    text = "".join(chance.choices(["ab", "Ü", '"', "😀", " ", "  ", "\n", "\r\n", ".", "|"], k=80))
    edges = sorted(chance.sample(range(len(text)), 12))
    spans = [
        {"start": a, "end": b, "label": "test"}
        for a, b in zip(edges[::2], edges[1::2], strict=True)
        if text[a:b].strip()
    ]
    write_jsonl("in.jsonl", [{"id": "a", "text": text, "spans": spans}])
    cli("convert", "in.jsonl", "--to", "con", "-o", "con")
    cli("convert", "con", "-o", "out.jsonl")
    assert [words.split() for words, _ in concepts_in("out.jsonl")] == [w.split() for w, _ in concepts_in("in.jsonl")]


def test_split_gives_three_files_that_nltk_reads(cli, monkeypatch, tmp_path):
    pytest.importorskip("textblob")
    nltk = pytest.importorskip("nltk")
    for number in range(20):
        put(f"txt/{number}.txt", TEXT)
        put(f"concept/{number}.con", "\n".join(CONCEPTS))
    assert cli("corpus", "split", "in", "--to", "conll", "--pos", "-o", "out")[0] == 0
    monkeypatch.setattr(nltk.data, "path", [str(tmp_path)])
    for part, count in {"train.txt": 14, "valid.txt": 3, "test.txt": 3}.items():
        reader = nltk.corpus.reader.ConllCorpusReader(
            str(tmp_path / "out"), [part], ("words", "pos", "ignore", "chunk")
        )
        assert sum(tag.startswith("B-") for _, _, tag in reader.iob_words()) == 2 * count
    assert "She PRP B-NP O\nhas VBZ B-VP O" in Path("out/test.txt").read_text()


def test_concepts_are_the_events_of_a_timeline(cli):
    put("txt/a.txt", "Fever since 3/4/2021 . Cough too\nNo rash")
    put("concept/a.con", 'c="cough" 1:4 1:4||t="problem"\nc="rash" 2:1 2:1||t="problem"')
    for given in ["in"], ["in/txt", "--events", "in/concept"]:
        assert cli("timeline", *given, "--locale", "us", "-o", "out.jsonl")[0] == 0
        assert [(link["event"], link["time"]) for link in read_jsonl("out.jsonl")[0]["links"]] == [(1, 0)]
