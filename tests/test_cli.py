"""`redact`, `annotate` and `explain`, as users call them."""

import json
import os
from pathlib import Path

import pytest
from conftest import deidentifier, read_jsonl, run_process, write_jsonl

NOTE = "Patient: Zoë Brännlund\r\nChest clear.\r\n"
REDACTED = "Patient: [PATIENT]\r\nChest clear.\r\n"


def save(name, text=NOTE, encoding="utf-8"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(text.encode(encoding))
    return name


def test_standard_input_to_standard_output_in_utf8_with_line_ends_unchanged(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    deidentifier("us")
    result = run_process("redact", "--locale", "us", stdin=(NOTE + "37 °C").encode())
    assert (result.returncode, result.stdout.decode(), result.stderr) == (0, REDACTED + "37 °C", b"")


def test_the_first_run_of_a_pack_says_why_it_is_slow(make_pack):
    first, second = (run_process("redact", "-l", make_pack("labels: [A]"), stdin=b"x").stderr for _ in range(2))
    assert (b"compiling" in first, second) == (True, b"")


def test_json_lines_on_standard_input_are_not_taken_for_text():
    result = run_process("redact", "--locale", "us", stdin=json.dumps({"id": "x", "text": NOTE}).encode())
    assert json.loads(result.stdout) == {"id": "000001", "text": REDACTED}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_every_common_encoding_gives_one_result(cli, encoding):
    assert cli("redact", save("a.txt", NOTE, encoding), "-l", "us") == (0, REDACTED, "")
    lines = "\r\n" + json.dumps({"ID": 1, "Text": NOTE}, ensure_ascii=False) + "\r\n\r\n"
    assert json.loads(cli("redact", save("a.jsonl", lines, encoding), "-l", "us")[1])["text"] == REDACTED


def test_a_folder_gives_numbered_notes_and_a_manifest_that_identifies_nobody(cli):
    save("in/Brännlund.txt"), save("in/sub/Brännlund.txt"), save("in/Pellam.txt", "\0\1")
    status, _, errors = cli("redact", "in", "-l", "us", "-o", "out", "--id-table", "ids.jsonl")
    assert status == 1
    assert "Pellam.txt" in errors
    assert sorted(path.name for path in Path("out").iterdir()) == ["000001.txt", "000003.txt", "manifest.json"]
    assert Path("out/000003.txt").read_bytes().decode() == REDACTED
    manifest = Path("out/manifest.json").read_text()
    assert json.loads(manifest).items() >= {"released": 2, "failed": ["000002"], "labels": {"PATIENT": 2}}.items()
    assert "Pellam" not in manifest
    assert read_jsonl("ids.jsonl")[2] == {"old": "sub/Brännlund", "new": "000003"}


def test_a_release_folder_holds_one_release_and_nothing_else(cli):
    save("two/a.txt"), save("two/b.txt"), save("one/c.txt")
    first = "redact", "two", "-l", "us", "-o", "two/out", "--id-table", "ids.jsonl"
    assert cli(*first)[0] == cli(*first)[0] == 0
    save("two/out/000002.txt", "mended by hand")
    assert "other content" in cli(*first)[2]
    assert len(cli("redact", "two", "-l", "us")[1].splitlines()) == 2
    assert "another release" in cli("redact", "one", "-l", "us", "-o", "two/out")[2]
    assert "key to another" in cli("redact", "one", "-l", "us", "-o", "new", "--id-table", "ids.jsonl")[2]
    assert "other files" in cli("redact", "one", "-l", "us", "-o", "two", "--overwrite")[2]
    assert cli("redact", "one", "-l", "us", "-o", "two/out", "--overwrite")[0] == 0
    assert sorted(path.name for path in Path("two/out").iterdir()) == ["000001.txt", "manifest.json"]


def test_a_closing_slash_asks_for_a_folder(cli):
    cli("redact", save("a.txt"), "-l", "us", "-o", "out/")
    assert Path("out/000001.txt").read_bytes().decode() == REDACTED


def test_kept_ids_stay_inside_the_folder_and_never_collide(cli):
    write_jsonl("in.jsonl", [{"id": name, "text": "x"} for name in ("../up", "/root", "a", "A", "a", "con")])
    assert cli("redact", "in.jsonl", "-l", "us", "-o", "deep/out", "--keep-ids")[0] == 0
    assert len(list(Path("deep/out").rglob("*.txt"))) == len(list(Path().rglob("*.txt"))) == 6


def test_redacted_json_lines_hold_only_id_and_text(cli):
    write_jsonl("in.jsonl", [{"id": "n1", "text": NOTE, "patient": "77", "date": "2020-02-02", "name": "Zoë"}])
    cli("redact", "in.jsonl", "-l", "us", "-o", "out.jsonl", "--keep-ids")
    assert read_jsonl("out.jsonl") == [{"id": "n1", "text": REDACTED}]


def test_a_broken_line_fails_alone_and_is_not_quoted(cli):
    save("in.jsonl", '{"text": "one"}\n{"text": "Brännlund\n[1]\n{"id": 4}\n{"text": "five \\ud83d"}\n')
    status, _, errors = cli("redact", "in.jsonl", "-l", "us", "-o", "out.jsonl")
    assert status == 1
    assert [line.split(": ")[1] for line in errors.splitlines()[:-1]] == ["in.jsonl:2", "in.jsonl:3", "in.jsonl:4"]
    assert "Brännlund" not in errors
    assert [record["id"] for record in read_jsonl("out.jsonl")] == ["000001", "000005"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("redact nothing.txt -l us", "nothing.txt: no such file"),
        ("redact in/a.txt", "--locale"),
        ("redact in/a.txt -l fr", "unknown locale 'fr'"),
        ("redact in/a.txt -l in", "no pack.yaml"),
        ("redact in/a.txt -l us --mode tags", "did you mean 'tag'"),
        ("redact in/a.txt -l us --policy safe-harbour", "did you mean 'safe-harbor'"),
        ("redact in/a.txt -l us --encoding klingon", "unknown encoding"),
        ("redact in/a.txt -l us --encoding hex", "unknown encoding"),
        ("redact in/a.txt -l us -o in/../in/a.txt", "would be overwritten"),
        ("redact in -l us -o in", "would be overwritten"),
        ("redact in/a.txt -l us -o in --keep-ids --overwrite", "would be overwritten"),
        ("redact in -l us -o old.txt", "several notes"),
        ("redact in -l us -o out --id-table out/ids.jsonl", "outside the output"),
        ("redact in -l us -o out --id-table old.txt/ids.jsonl", "old.txt"),
        ("redact binary.txt -l us -o old.txt", "not plain text"),
        ("redact page.txt -l us -o old.txt", "does not read"),
        ("redact in/a.txt -l us -o old.txt/x.txt", "old.txt"),
        ("annotate in -l us --to brat", "name it with -o"),
        ("annotate in -l us --to bart -o out", "did you mean 'brat'"),
        ("annotate in/a.txt -l us --to brat -o in", "would be overwritten"),
        ("annotate in -l us -o out.xml", "--to"),
        ("annotate in -l us --scheme i2b3", "did you mean 'i2b2'"),
    ],
)
def test_bad_input_gets_one_line_and_loses_nothing(cli, arguments, message):
    (
        save("in/a.txt"),
        save("old.txt", "old"),
        save("binary.txt", "\x89PNG\0\0"),
        save("page.txt", "<?xml version='1.0'?><a>Zo&#235;</a>"),
    )
    before = {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}
    status, output, errors = cli(*arguments.split())
    assert status != 0
    assert (output, len(errors.splitlines())) == ("", 1)
    assert message in errors
    assert {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()} == before


def test_review_work_is_replaced_only_on_request(cli):
    arguments = "annotate", save("a.txt"), "-l", "us", "--to", "brat", "-o", "out"
    assert cli(*arguments)[0] == cli(*arguments)[0] == 0
    save("out/a.ann", "reviewed")
    assert cli(*arguments)[0] == 2
    assert Path("out/a.ann").read_text() == "reviewed"
    assert cli(*arguments, "--overwrite")[0] == 0
    assert "PATIENT" in Path("out/a.ann").read_text()
    assert "\nPATIENT\n" in Path("out/annotation.conf").read_text()


@pytest.mark.skipif(os.name != "posix", reason="permissions are inherited on Windows")
def test_annotations_are_readable_by_their_owner_alone(cli):
    cli("annotate", save("a.txt"), "-l", "us", "-o", "a.jsonl")
    cli("annotate", "a.txt", "-l", "us", "--to", "brat", "-o", "out")
    assert {path.stat().st_mode & 0o077 for path in [Path("a.jsonl"), Path("out"), *Path("out").iterdir()]} == {0}


def test_the_html_page_shows_rules_and_keeps_note_text_as_text(cli):
    from bs4 import BeautifulSoup

    text = "<script>alert(1)</script> Dr. Wu & <img src=x>"
    write_jsonl("in.jsonl", [{"id": "<i>", "text": text}])
    cli("annotate", "in.jsonl", "-l", "us", "-o", "page.html")
    page = BeautifulSoup(Path("page.html").read_bytes(), "html.parser")
    assert not page.select("script, img, i, link")
    assert page.select_one(".note").get_text() == text
    assert page.select_one(".note mark")["title"].startswith("DOCTOR common.name.")
    assert page.select_one("header mark").get_text() == "DOCTOR 1"


def test_long_work_shows_progress(cli, monkeypatch):
    monkeypatch.setattr("deidrules.cli.running._QUIET_SECONDS", 0)
    assert "1 documents" in cli("redact", save("a.txt"), "-l", "us")[2]


def test_explain_gives_every_fate_and_its_cause(cli, make_pack):
    examples = "examples: [x], counter_examples: [x]"
    pack = make_pack(f"""
        lists: {{towns: [Bree, Lorn, Dale]}}
        rules:
          - {{id: town, label: CITY, priority: 40, match: {{list: towns}}, veto: {{left: [no]}}, {examples}}}
          - {{id: street, label: STREET, match: 'Bree Road', {examples}}}
          - {{id: ward, label: ROOM, priority: 50, match: 'Road End', {examples}}}
          - {{id: state, label: STATE, match: 'Ohio', {examples}}}
          - {{id: fever, action: keep, match: 'Dale fever', {examples}}}
    """)
    note = save("a.txt", "Bree Road End, no Lorn, Dale fever, Ohio, Bree-ish Xanadu")
    record = json.loads(cli("explain", note, "-l", pack, "--json", "--policy", "safe-harbor")[1])
    assert [(c["text"], c["fate"], c["cause"]) for c in record["candidates"]] == [
        ("Bree Road", "kept", ""),
        ("Bree", "outranked", "street"),
        ("Road End", "trimmed", "street"),
        ("Lorn", "vetoed", "veto 1 (left)"),
        ("Dale fever", "protects", ""),
        ("Dale", "protected", "fever"),
        ("Ohio", "allowed", "the policy leaves STATE"),
        ("Bree", "kept", ""),
    ]
    assert "protected by fever" in cli("explain", note, "-l", pack)[1]
    assert (
        "No rule matched.\n51-57 'Xanadu', case: title\n    in the lists: none"
        in cli("explain", note, "-l", pack, "--why", "xanadu")[1]
    )
