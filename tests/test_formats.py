"""Reading, writing and converting the gold formats."""

import json
import random
import zipfile
from pathlib import Path

import pytest
from conftest import read_jsonl, write_jsonl

FORMATS = ["jsonl", "brat", "i2b2", "i2b2-2006", "mae", "cas", "cas-json", "label-studio", "doccano", "conll"]
PIECES = [
    "Ada",
    "Müller",
    "e\u0301",
    "3/4/91",
    "😀",
    "👩🏽‍⚕️",
    "]]>",
    "<b>",
    "&amp;",
    '"',
    "'",
    "\\n",
    "~",
    "\u2028",
    "李",
]
GAPS = [" ", " ", "", "\n", "\r\n", "\r", "\t", "  ", ". "]


def random_corpus(seed, count=25):
    rng = random.Random(seed)
    for number in range(count):
        text, spans = rng.choice(["", "", "\ufeff", "\n"]), []
        for _ in range(rng.randrange(12)):
            start = len(text)
            text += rng.choice(PIECES)
            if rng.random() < 0.5:
                text += rng.choice(["", rng.choice(GAPS) + rng.choice(PIECES)])
                if text[start:] == text[start:].strip():
                    spans.append(
                        {"start": start, "end": len(text), "label": rng.choice(["PATIENT", "LOCATION-OTHER", "Own"])}
                    )
            text += rng.choice(GAPS)
        yield {"id": f"d{number:02}", "text": text, "spans": spans}


def marked(record, squeeze=False):
    pieces = [(record["text"][span["start"] : span["end"]], span["label"]) for span in record["spans"]]
    return [("".join(text.split()), label) for text, label in pieces] if squeeze else pieces


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("name", FORMATS)
def test_every_format_is_recognised_and_round_trips(cli, name, seed):
    corpus = list(random_corpus(seed))
    assert cli("convert", write_jsonl("in.jsonl", corpus), "--to", name, "-o", "there")[0] == 0
    assert cli("convert", "there", "-o", "back.jsonl")[0] == 0
    back = read_jsonl("back.jsonl")
    if name == "conll":
        assert [marked(record, squeeze=True) for record in back] == [marked(record, squeeze=True) for record in corpus]
    else:
        assert back == corpus
    assert json.loads(cli("evaluate", "in.jsonl", "there", "--json")[1])["strict"]["f1"] == 1


@pytest.mark.parametrize("name", FORMATS)
def test_annotate_writes_every_format_and_says_what_it_cannot_hold(cli, name):
    write_jsonl("in.jsonl", [{"id": "a", "text": "Seen by Dr. Wu.", "patient": "p7", "date": "2020-01-02"}])
    status, _, errors = cli("annotate", "in.jsonl", "-l", "us", "--to", name, "-o", "there")
    (back,) = map(json.loads, cli("convert", "there")[1].splitlines())
    assert (status, marked(back)) == (0, [("Wu", "DOCTOR")])
    for field, value in (
        ("patient", back.get("patient")),
        ("date", back.get("date")),
        ("rule", back["spans"][0].get("rule")),
    ):
        assert bool(value) != (f"no place for the {field}" in errors)


@pytest.mark.parametrize("name", ["conll", "i2b2-2006", "html"])
def test_overlaps_are_cut_openly_where_a_format_has_none(cli, name):
    spans = [{"start": 0, "end": 8, "label": "A"}, {"start": 4, "end": 11, "label": "B"}]
    write_jsonl("in.jsonl", [{"id": "a", "text": "one twoo go", "spans": spans}])
    assert "overlapping" in cli("convert", "in.jsonl", "--to", name, "-o", "there")[2]


def test_control_characters_in_xml_keep_the_offsets(cli):
    write_jsonl("in.jsonl", [{"id": "a", "text": "a\fAda", "spans": [{"start": 2, "end": 5, "label": "PATIENT"}]}])
    assert "control characters" in cli("convert", "in.jsonl", "--to", "i2b2", "-o", "there")[2]
    assert marked(json.loads(cli("convert", "there")[1])) == [("Ada", "PATIENT")]


def convert(cli, files, *options):
    Path("in").mkdir()
    for name, content in files.items():
        Path("in", name).write_bytes(content.encode())
    status, output, errors = cli("convert", "in", *options)
    return status, [json.loads(line) for line in output.splitlines()], errors


def i2b2(text, tags):
    return f"<NGRID_deId><TEXT><![CDATA[{text}]]></TEXT><TAGS>{tags}</TAGS></NGRID_deId>"


def task(start, end, **more):
    return {"result": [{"type": "labels", "value": {"start": start, "end": end, "labels": ["NAME"]}}], **more}


FOREIGN = {
    "i2b2 with CRLF": {"1-2.xml": i2b2("a\r\nAda", '<NAME start="2" end="5" text="Ada" TYPE="NAME"/>')},
    "MAE in UTF-16 units": {"a.xml": i2b2("😀 Ada", '<NAME id="N0" spans="3~6" text="Ada"/>'), "task.dtd": ""},
    "brat with CRLF": {"a.txt": "a\r\nAda", "a.ann": "\ufeffT1\tNAME 3 6\tAda\r\n\r\n", "README": "notes"},
    "a JSON list": {
        "a.json": json.dumps([{"text": "Ada", "spans": [{"start": 0, "end": 3, "label": "NAME"}]}], indent=1)
    },
    "IOB1": {"a.conll": "Ada NNP I-NP I-NAME\nleft VBD I-VP O\n"},
    "BIOES with tabs": {"a.tsv": "Ada\tS_NAME\n" + "x\tO\n" * 6},
    "doccano with relations": {
        "a.jsonl": json.dumps(
            {"text": "Ada", "entities": [{"id": 0, "start_offset": 0, "end_offset": 3, "label": "NAME"}]}
        )
    },
    "a reviewed Label Studio export": {
        "a.json": json.dumps(
            [
                {
                    "id": 1,
                    "data": {"note": "x Ada"},
                    "annotations": [task(2, 5), task(0, 1, was_cancelled=True)],
                    "predictions": [3],
                },
                {"id": 2, "data": {"note": "unread"}, "annotations": [], "predictions": [task(0, 6)]},
            ]
        )
    },
    "Label Studio's JSON-MIN": {
        "a.json": json.dumps([{"text": "Ada", "label": [{"start": 0, "end": 3, "labels": ["NAME"]}]}])
    },
}


@pytest.mark.parametrize("files", FOREIGN.values(), ids=FOREIGN)
def test_files_as_other_programs_write_them(cli, files):
    status, records, _ = convert(cli, files)
    assert (status, [marked(record) for record in records]) == (0, [[("Ada", "NAME")]])


def test_an_inception_export_is_read_from_its_zip(cli):
    corpus = [{"id": "note", "text": "😀 Ada", "spans": [{"start": 2, "end": 5, "label": "NAME_PATIENT"}]}]
    cli("convert", write_jsonl("in.jsonl", corpus), "--to", "cas", "-o", "cas")
    with zipfile.ZipFile("note.zip", "w") as archive:
        for path in Path("cas").iterdir():
            archive.write(path, path.name)
    assert json.loads(cli("convert", "note.zip")[1]) == corpus[0]


BAD_GOLD = {
    "a.jsonl:1: span 1 (0-9)": {"a.jsonl": '{"text": "Ada", "spans": [{"start": 0, "end": 9, "label": "X"}]}'},
    "a.jsonl:1: span 1 (2-1)": {"a.jsonl": '{"text": "Ada", "label": [[2, 1, "X"]]}'},
    "span T7 of a.ann (0 3) is not on the text": {"a.txt": "\r\nAda", "a.ann": "T7\tX 0 3\tAda\n"},
    "has no a.txt": {"a.ann": "T7\tX 0 3\tAda\n"},
    "a.xml: span P3 (0-3) is not on the text": {"a.xml": i2b2("Bo Ada", '<X id="P3" start="0" end="3" text="Ada"/>')},
    "a.xml: is not well-formed XML at line 2": {"a.xml": "<ROOT><RECORD><TEXT><PHI>Ada\n</TEXT></RECORD></ROOT>"},
    "a.json: task 1: span 1 (0-9)": {"a.json": json.dumps([{"data": {"text": "Ada"}, "annotations": [task(0, 9)]}])},
    "a.conll: line 2": {"a.conll": "Ada O\nAda\n"},
    "entities": {"a.xml": '<!DOCTYPE a [<!ENTITY e SYSTEM "secret.txt">]><a><TEXT>&e;</TEXT></a>'},
    "declares XML entities": {
        "a.xmi": '<!DOCTYPE a [<!ENTITY e SYSTEM "secret.txt">]><xmi:XMI xmlns:xmi="x">&e;</xmi:XMI>'
    },
}


@pytest.mark.parametrize("message", BAD_GOLD)
def test_bad_gold_is_refused_with_its_file_and_span(cli, message):
    status, records, errors = convert(cli, BAD_GOLD[message])
    assert (status, records) == (1, [])
    assert message in errors
    assert "Ada" not in errors
    assert cli("evaluate", "in", "in")[0] == 2


def test_a_scheme_maps_labels_both_ways(cli):
    spans = [{"start": 0, "end": 3, "label": "TITLE"}, {"start": 4, "end": 6, "label": "DOCTOR"}]
    write_jsonl("ours.jsonl", [{"id": "a", "text": "Dr. Wu", "spans": spans}])
    cli("convert", "ours.jsonl", "--scheme", "gemtex", "-o", "theirs.jsonl")
    assert marked(read_jsonl("theirs.jsonl")[0]) == [("Dr.", "NAME_TITLE"), ("Wu", "NAME_DOCTOR")]
    assert json.loads(cli("convert", "theirs.jsonl", "--scheme", "gemtex")[1])["spans"] == spans
    across = cli("convert", "theirs.jsonl", "--from-scheme", "gemtex", "--scheme", "3000pa")[1]
    assert marked(json.loads(across)) == [("Dr. Wu", "Staff")]
    _, output, errors = cli("convert", "ours.jsonl", "--scheme", "i2b2")
    assert (marked(json.loads(output)), "left out: 1" in errors) == ([("Wu", "DOCTOR")], True)
    assert "the label 'NAME_TITLE'" in cli("convert", "theirs.jsonl", "--scheme", "i2b2")[2]


def test_the_mae_dtd_declares_the_opendeid_labels(cli):
    write_jsonl("in.jsonl", [{"id": "a", "text": "Mrs Vale's son Tobias"}])
    cli("annotate", "in.jsonl", "-l", "au", "--to", "mae", "--scheme", "opendeid", "-o", "out")
    dtd = Path("out/deid.dtd").read_text()
    assert '<!ATTLIST NAME TYPE ( PATIENT | DOCTOR | USERNAME ) #IMPLIED "PATIENT" >' in dtd
    assert dtd.count("<!ELEMENT") == 8
    assert 'spans="15~21" text="Tobias" TYPE="PATIENT"' in Path("out/a.xml").read_text()
