"""The pack kit."""

import gzip
import json
from pathlib import Path

import openpyxl
import pytest
import yaml
from conftest import ROOT, SHARED, needs_shared, write_jsonl

from deidrules import Deidentifier
from deidrules.kit.registers import Register

CREDIT = "--source", "Office\nof Names", "--licence", "CC0"
WORDS = """
    extends: common
    lists:
      ordinary_words: [baker, general, valley]
      medical_words: [hydra]
      hospital_heads: [Hospital, Clinic]
      institution_modifiers: [General]
      staff_titles: [Dr]
"""


def entries(path):
    return [line for line in Path(path).read_text("utf-8").splitlines() if not line.startswith("#")]


@pytest.mark.parametrize("parent", ["common", "us"])
def test_a_new_pack_passes_its_check_and_replaces_nothing(cli, parent):
    assert cli("pack", "new", "my: pack", "--extends", parent)[0] == 0
    status, output, _ = cli("pack", "check", "my: pack")
    assert (status, "warning" in output, "inherited rule " in output) == (0, False, False)
    assert "not empty" in cli("pack", "new", "my: pack", "--extends", parent)[2]


def test_a_new_pack_can_extend_a_folder(cli, make_pack):
    make_pack("labels: [A]", name="base")
    cli("pack", "new", "deep/ours", "--extends", "base")
    assert cli("pack", "list", "deep/ours")[1].splitlines()[1].split()[:5] == [
        "ours.study_number",
        "find",
        "IDNUM",
        "70",
        "ours",
    ]


def test_a_register_reads_the_same_however_it_is_saved(tmp_path):
    rows = [["Names, 2020"], [], ["Rank", "Name", "Count"], [1, "Müller", "1,200"], [2, "Tarn", "<5"], [3, "Müller", 3]]
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    table = "\r\n".join(";".join(map(str, row)) for row in rows)
    (tmp_path / "a.csv").write_bytes(table.encode("cp1252"))
    (tmp_path / "a.tsv.gz").write_bytes(gzip.compress(table.replace(";", "\t").encode("utf-16")))
    for name in "a.xlsx", "a.csv", "a.tsv.gz":
        assert dict(Register(tmp_path / name, "name", ["COUNT"], None).counts) == {"Müller": 1203, "Tarn": 0}
    (tmp_path / "a.dic").write_text("2\nMüller/SN\nTarn\n", "utf-8")
    assert list(Register(tmp_path / "a.dic", None, [], None).counts) == ["Müller", "Tarn"]


def test_names_are_graded_and_credited(cli, make_pack):
    Path("n.csv").write_text("name,n\nBAKER,900\nHYDRA,200\nZWARTENDIJK,9\nXQZ,1\n")
    options = "--pack", make_pack(WORDS), "--list", "surnames", "--count-column", "n", "--min-count", "2", *CREDIT
    assert cli("pack", "import", "n.csv", *options)[0] == 0
    assert entries("site/gazetteers/surnames.n_name.txt") == [
        "Baker\tan ordinary word",
        "Hydra\ta medical word",
        "Zwartendijk",
    ]
    assert entries("site/gazetteers/ambiguous_names.n_name.txt") == ["Baker\tan ordinary word"]
    assert (
        Path("site/gazetteers/surnames.n_name.txt")
        .read_text()
        .startswith("# source: Office of Names\n# licence: CC0\n")
    )
    assert "--overwrite" in cli("pack", "import", "n.csv", *options)[2]


def test_institutions_get_short_forms_and_misfires_are_shown(cli, make_pack):
    Path("h.txt").write_text("Zilvermeer General Hospital, Inc. - East Site\nGeneral Hospital\nBaker Clinic\nHydra\n")
    options = "--pack", make_pack(WORDS), "--list", "hospitals", "--sample", "note.txt", *CREDIT
    Path("note.txt").write_text("a Zilvermeer test at the General Hospital")
    output = cli("pack", "import", "h.txt", *options)[1]
    assert entries("site/gazetteers/hospitals.h.txt") == [
        "Baker Clinic",
        "Zilvermeer",
        "Zilvermeer General Hospital",
        "Zilvermeer General Hospital, Inc. - East Site",
    ]
    assert "a Zilvermeer test" in output


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("n.csv --list surname", "did you mean 'surnames'"),
        ("n.csv --list surnames --column nam", "did you mean 'name'"),
        ("n.csv --list surnames --min-count 5", "--count-column"),
        ("n.gz --list surnames", "damaged"),
        ("none.csv --list surnames", "no such file"),
    ],
)
def test_a_bad_import_writes_nothing(cli, make_pack, arguments, message):
    Path("n.csv").write_text("name,n\nA,1\n"), Path("n.gz").write_text("x")
    status, _, errors = cli("pack", "import", *arguments.split(), "--pack", make_pack(WORDS), *CREDIT)
    assert (status, message in errors, Path("site/gazetteers").exists()) == (2, True, False)


@needs_shared
def test_every_public_register_is_read():
    registers = sorted((SHARED / "registers").glob("*/*"))
    assert min(len(Register(path, None, [], None).counts) for path in registers) > 900


def test_mining_ranks_cues_captions_and_shapes(cli, make_pack):
    names = ["Zwartendijk", "Oudkerkhove", "Vlaskampen", "Vlaskampen", "Dr Wu"]
    notes = [{"text": f"seen by vpk {name} today; zorgnr 4{n}7-A. Aspirin 500 mg"} for n, name in enumerate(names)]
    output = cli("pack", "mine", write_jsonl("in.jsonl", notes), "-l", make_pack(WORDS), "--json", "--words", "w.txt")[
        1
    ]
    first = {kind: rows[0]["text"] for kind, rows in json.loads(output).items()}
    assert first == {"words": "Vlaskampen", "cues": "vpk", "captions": "zorgnr", "shapes": "999-A"}
    assert entries("w.txt") == ["by", "mg", "seen", "today", "vpk", "zorgnr"]


def test_check_names_what_does_nothing(cli, make_pack):
    pack = make_pack("""
        labels: [SPARE]
        lists: {none_yet: []}
        macros: {idle: x}
        rules:
          - {id: first, label: ROOM, match: 'Q\\d', examples: '[[Q1]]', counter_examples: x}
          - {id: twin, label: ROOM, match: 'Q\\d', examples: '[[Q1]]', counter_examples: x}
          - {id: weak, label: ROOM, priority: 1, match: 'Q1', examples: '[[Q1]]', counter_examples: x}
          - {id: dead, label: CITY, match: 'in {{none_yet}}', examples: 'in [[{{none_yet}}]]', counter_examples: x}
          - {id: lone, action: grow, labels: CITY, right: x, examples: '[[{{none_yet}}]]', counter_examples: x}
    """)
    status, output, _ = cli("pack", "check", pack)
    assert status == 0
    for warning in (
        "pack.yaml:6: warning: twin is a duplicate of first",
        "weak is shadowed by first",
        "dead is unreachable: it needs the empty list none_yet",
        "lone is unreachable",
        "idle is a macro that no rule uses",
        "SPARE is a label that no rule yields",
    ):
        assert warning in output
    assert "warning: first" not in output


def test_the_schema_takes_every_built_in_file_and_refuses_mistakes(cli):
    schema = pytest.importorskip("jsonschema").Draft7Validator(json.loads(cli("pack", "schema")[1]))
    for path in (ROOT / "patterns").glob("*/*.yaml"):
        schema.validate(yaml.safe_load(path.read_bytes()))
    rule = {"id": "a", "examples": "x", "counter_examples": ["x"]}
    assert schema.is_valid({"rules": [rule]})
    for wrong in {"rule": []}, {"rules": [{"id": "a"}]}, {"rules": [rule | {"action": "fnd"}]}, {"format": "one"}:
        assert not schema.is_valid(wrong)


def test_an_installed_pack_is_found_by_name_and_never_imported(cli, make_pack, monkeypatch, tmp_path):
    rule = "rules: [{id: q, label: ROOM, match: Q1, examples: x, counter_examples: x}]"
    (make_pack(rule, name="deidrules_xx") / "__init__.py").write_text("raise SystemExit('imported')")
    (details := tmp_path / "deidrules_xx-1.dist-info").mkdir()
    (details / "METADATA").write_text("Name: deidrules-xx\nVersion: 1\n")
    (details / "entry_points.txt").write_text("[deidrules.packs]\nxx = deidrules_xx\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert Deidentifier(make_pack("extends: XX")).redact("Q1") == Deidentifier("xx").redact("Q1") == "[ROOM]"
    assert {"name": "xx", "kind": "installed"}.items() <= json.loads(cli("pack", "list", "--json")[1])[-1].items()


def test_an_optional_rule_runs_only_under_its_scheme(engine_of, tmp_path):
    (scheme := tmp_path / "scheme.yaml").write_text("switch_on: ['sex.*']\nrules: {'sex.*': SEX}")
    rule = "id: sex.word, label: OTHER, match: female, optional: true"
    assert (engine_of(rule).redact("female"), engine_of(rule, scheme=scheme).redact("female")) == ("female", "[SEX]")


def test_words_alone_make_a_language(cli, tmp_path):
    assert cli("pack", "new", tmp_path / "it", "--extends", "common")[0] == 0
    (tmp_path / "it" / "more.yaml").write_text(
        """lists:
  function_words: [la, di, per, con]
  ordinary_words: [riferisce, orale, amico, terapia]
  kinship: [amico]
  staff_titles: [dott]
  courtesy_titles: [sig, sig.ra]
  staff_captions: [anestesista]
  patient_words: [paziente]
  sex_words: [donna]
  age_links: [di]
  year_words: [anni]
  street_words_before: [via]
  house_number_signs: [n]
  not_streets: [via orale]
  eponym_heads: [morbo]
  eponym_links: [di]
""",
        encoding="utf-8",
    )
    text = (
        "La Sig.ra riferisce al dott. D'Amico.\nAnestesista: F. Marchetti\nLa paziente Ferrante, donna di 67 anni, con "
        "morbo di Jessica.\nVia Verdi n. 3/B. Terapia per VIA ORALE."
    )
    found = [text[span.start : span.end] for span in Deidentifier(tmp_path / "it").annotate(text)]
    assert found == ["D'Amico", "F. Marchetti", "Ferrante", "67", "Via Verdi n. 3/B"]
