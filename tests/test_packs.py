"""Loading, inheriting, checking and caching packs."""

import os
import re
from pathlib import Path

import pytest
from conftest import LOCALES, ROOT, deidentifier, found

from deidrules import Deidentifier, InputError, PackError
from deidrules.packs import cache
from deidrules.packs.folders import built_in_packs

RULE = """
rules:
  - id: site.code
    label: IDNUM
    match: 'Q\\d'
    examples: ['a [[Q1]]']
    counter_examples: ['Q']
""".lstrip()


@pytest.mark.parametrize("pack", [pack.name for pack in built_in_packs()])
def test_every_built_in_pack_passes_its_check(cli, pack):
    status, output, _ = cli("pack", "check", pack)
    assert status == 0, output


@pytest.mark.parametrize(
    "path", sorted((ROOT / "gazetteers").glob("*/*.txt")), ids=lambda p: f"{p.parent.name}/{p.name}"
)
def test_every_gazetteer_names_its_source_and_licence(path):
    with path.open(encoding="utf-8") as file:
        head = file.read(1500)
    assert re.search("^# source: .+\n# licence: .+", head, re.MULTILINE)


def test_locales_have_aliases_and_are_never_guessed():
    assert {Deidentifier(name).pack.name for name in ("au", "AU", "en-AU", "en_au")} == {"au"}
    with pytest.raises(InputError, match="only a base"):
        Deidentifier("en")
    with pytest.raises(InputError, match="did you mean 'us'"):
        Deidentifier("usa")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("label:", "lable:", r"pack.yaml:3: unknown key 'lable'; did you mean 'label'\?"),
        ("IDNUM", "IDNUMM", r"pack.yaml:3: unknown label 'IDNUMM'; did you mean 'IDNUM'\?"),
        ("'Q\\d'", "'Q(\\d'", r"pack.yaml:4: '\(' is never closed"),
        ("'Q\\d'", "'Q\\p{Nope}'", "pack.yaml:4: the pattern is not valid"),
        ("'Q\\d'", '"\\bQ"', "pack.yaml:4: .* single quotes"),
        ("'Q\\d'", '"Q\\d"', "pack.yaml:4: not valid YAML"),
        ("'Q\\d'", "{{code}}", "pack.yaml:4: .*single quotes"),
        ("'Q\\d'", "'{{nmes}}'\n    priority: 1\nlists: {names: [a]}\nx:\n  - y: z", "unknown key 'x'"),
        ("'Q\\d'", "'(?P<CTY>Q)'", "pack.yaml:4: a group cannot be named 'CTY'; did you mean 'CITY'"),
        ("'Q\\d'", "Q\n    label: CITY", "pack.yaml:5: 'label' is given twice"),
        ("'Q\\d'", "Q\n    priority: high", "pack.yaml:5: 'priority' must be a whole number"),
        ("'Q\\d'", "Q\n    check: lhun", "pack.yaml:5: .*did you mean 'luhn'"),
        ("'Q\\d'", "Q\n    action: kep", "pack.yaml:5: .*did you mean 'keep'"),
        ("'Q\\d'", "Q\n    left: a", "'left' has no meaning in a find rule"),
        ("'Q\\d'", "Q\n    override: true", "no rule 'site.code' to override"),
        ("    counter_examples: ['Q']\n", "", "pack.yaml:2: 'counter_examples' is missing"),
        ("rules:", "disable: [site.cod]\nrules:", "pack.yaml:1: .*did you mean 'site.code'"),
        ("rules:", "lists: {a: {file: b.txt}}\nrules:", "pack.yaml:1: the pack has no list file 'b.txt'"),
        ("rules:", "lists: {a: {from: b}, b: {from: a}}\nrules:", "in a circle"),
        ("rules:", "lists: {names: [a]}\nmacros: {m: '{{nmes}}'}\nrules:", "pack.yaml:2: .*did you mean 'names'"),
        ("rules:", "macros: {m: 'a{{m}}'}\nrules:", "cites itself"),
        ("rules:", "extends: ous\nrules:", "pack.yaml:1: unknown locale 'ous'; did you mean 'us'"),
        ("rules:", "extends: .\nrules:", "in a circle"),
        ("rules:", "lists: {staff: [a]}\nrules:", "pack.yaml:1: no rule uses the list 'staff'"),
        ("rules:", "lists:\n  staff: Ada Vale, Bo Li\nrules:", r"pack.yaml:2: put the values of 'staff' in \[ \]"),
        ("rules:", "checks: {c: {weights: [1], modulus: 0}}\nrules:", "pack.yaml:1: .* modulus above 0"),
        ("'Q\\d'", "‘Q1’", "pack.yaml:4: .*curly quotes"),
        ("IDNUM", "ID", "pack.yaml:3: 'ID' is a category; .*IDNUM"),
        ("rules:", "format: 2\nrules:", "pack format 2"),
    ],
)
def test_a_mistake_gets_its_file_line_and_cause(make_pack, old, new, message):
    with pytest.raises(PackError, match=message):
        Deidentifier(make_pack(RULE.replace(old, new)))


def test_pack_check_names_a_failing_example(cli, make_pack):
    status, output, _ = cli("pack", "check", make_pack(RULE.replace("a [[Q1]]", "[[Q12]]").replace("['Q']", "['Q2']")))
    assert status == 1
    assert "pack.yaml:5: site.code: should find 'Q12' but finds nothing" in output
    assert "pack.yaml:6: site.code: should find nothing but finds 'Q2'" in output


def test_yaml_scalars_stay_as_written(engine_of):
    engine = engine_of("label: OTHER, match: '{{codes}}'", head="macros: {codes: [NO, 0755, 12:30, on]}")
    assert engine.redact("NO 0755 12:30 on 493") == "[OTHER] [OTHER] [OTHER] [OTHER] 493"


def test_a_child_adds_overrides_and_disables(make_pack):
    def rule(name, label, match, more=""):
        return f"  - {{id: {name}, label: {label}, match: '{match}', examples: [x], counter_examples: [x]{more}}}\n"

    rules = (
        rule("town", "CITY", "{{towns}}")
        + rule("code", "IDNUM", "{{code}}")
        + rule("a", "AGE", "a")
        + rule("b", "AGE", "b")
    )
    make_pack("macros: {code: 'Q1'}\nlists: {towns: [Bree, Dale]}\nrules:\n" + rules, "parent")
    child = "extends: ../parent\ndisable: [a]\nmacros: {code: 'Q2'}\nlists: {towns: {except: [Dale]}}\nrules:\n"
    engine = Deidentifier(make_pack(child + rule("b", "ROOM", "b", ", override: true"), towns_txt="# ours\nLorn\n"))
    expected = [("Bree", "CITY"), ("Lorn", "CITY"), ("Q2", "IDNUM"), ("b", "ROOM")]
    assert found(engine, "Bree Dale Lorn Q1 Q2 a b") == expected
    with pytest.raises(PackError, match="override: true"):
        Deidentifier(make_pack(child + rule("b", "ROOM", "b")))


def test_a_site_pack_cannot_silently_hide_nothing(make_pack, tmp_path, monkeypatch):
    folder = make_pack("extends: us", "us", Site_Staff_TXT="Winter, Storm\nBlue Sky\tRN\n")
    assert Deidentifier(folder / "pack.yaml").redact("storm winter and blue sky") == "[DOCTOR] and [DOCTOR]"
    monkeypatch.chdir(tmp_path)
    with pytest.raises(InputError, match=r"write \./us"):
        Deidentifier("us")
    (folder / "Site_Staff.TXT").rename(folder / "site_staff.csv")
    with pytest.raises(PackError, match=r"must be a \.txt file"):
        Deidentifier(folder)
    (folder / "site_staff.csv").rename(folder / "sitestaff.txt")
    with pytest.raises(PackError, match="did you mean 'site_staff'"):
        Deidentifier(folder)
    (folder / "pack.yaml").write_text("description: ours")
    with pytest.raises(PackError, match="'extends' is missing"):
        Deidentifier(folder)


def test_an_exception_never_overrides_a_cue(make_pack):
    text = "Asked about Jessica today."
    assert "Jessica" not in deidentifier("us").redact(text)
    site = Deidentifier(make_pack("extends: us\nlists: {exceptions: [Jessica]}"))
    assert site.redact(text) == text
    assert site.redact("Seen by Dr. Jessica today.") == "Seen by Dr. [DOCTOR] today."


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_pack_files_are_read_as_editors_save_them(make_pack, encoding):
    folder = make_pack("")
    (folder / "pack.yaml").write_bytes(
        ("extends: none\n" + RULE).replace("'Q\\d'", "'é {{towns}}'").replace("\n", "\r\n").encode(encoding)
    )
    (folder / "towns.txt").write_bytes("Mühlau\r\n\r\n  Bad Öhr \r\n".encode(encoding))
    assert Deidentifier(folder).redact("é Mühlau, é bad öhr") == "[IDNUM], [IDNUM]"


def test_the_cache_is_used_and_rebuilds_itself(make_pack, tmp_path, monkeypatch):
    monkeypatch.setenv("DEIDRULES_CACHE", str(tmp_path / "cache"))
    folder, compiled = make_pack(RULE), []

    def redact():
        monkeypatch.setattr(cache, "_loaded", {})
        return Deidentifier(folder, on_compile=compiled.append).redact("Q1 R1")

    assert (redact(), redact(), len(compiled)) == ("[IDNUM] R1", "[IDNUM] R1", 1)
    before = (folder / "pack.yaml").stat()
    make_pack(RULE.replace("'Q\\d'", "'R\\d'"))
    os.utime(folder / "pack.yaml", ns=(before.st_atime_ns, before.st_mtime_ns))  # same size, same time
    assert (redact(), len(compiled)) == ("Q1 [IDNUM]", 2)
    (file,) = (tmp_path / "cache").iterdir()
    for damage in (lambda data: data[:-9], lambda data: data.replace(b"IDNUM", b"IDNUN"), lambda data: b""):
        file.write_bytes(damage(file.read_bytes()))
        assert redact() == "Q1 [IDNUM]"
    assert len(compiled) == 5


def test_a_cache_that_cannot_be_written_is_no_error(make_pack, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("DEIDRULES_CACHE", str(tmp_path / "file" / "cache"))
    assert Deidentifier(make_pack(RULE)).redact("Q1") == "[IDNUM]"


@pytest.mark.parametrize("locale", LOCALES)
def test_every_rule_has_a_place_in_a_file(locale):
    for rule in deidentifier(locale).pack.rules.values():
        path, _, line = rule.origin.rpartition(":")
        assert rule.id in Path(path).read_text(encoding="utf-8").split("\n")[int(line) - 1]


@pytest.mark.parametrize(
    ("pattern", "example", "warning"),
    [
        (r"\w+ \w+ \w+ zone", "a b c zone", "has no trigger"),
        (r"Q(?:a|aa|a{1,3}b?)+(?<!a)c?-", "Qab-", "backtracks badly"),
        (r"Q\d{1,9}-", "Q12-", ""),
    ],
)
def test_pack_check_warns_of_slow_patterns(cli, make_pack, monkeypatch, pattern, example, warning):
    monkeypatch.setattr("deidrules.language.pattern.TIME_LIMIT", 0.05)
    rule = f"{{id: r, label: OTHER, match: '{pattern}', examples: '[[{example}]]', counter_examples: x}}"
    status, output, _ = cli("pack", "check", make_pack(f"rules: [{rule}]"))
    assert (status, "warning" in output, warning in output) == (0, bool(warning), True)
