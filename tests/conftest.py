import json
import os
import re
import subprocess
import sys
import textwrap
from functools import cache
from pathlib import Path

import pytest

from deidrules import Deidentifier
from deidrules.cli import main

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"
LOCALES = ["us", "au", "de", "es"]

needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="the development corpora are not here")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    os.environ["DEIDRULES_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@cache
def deidentifier(locale, policy="strict", scheme=None):
    return Deidentifier(locale, policy, scheme)


def found(engine, text):
    return [(text[span.start : span.end], span.label) for span in engine.annotate(text)]


def read_jsonl(path):
    return [json.loads(line) for line in Path(path).read_bytes().splitlines()]


def write_jsonl(path, records):
    Path(path).write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    return path


def run_process(*arguments, stdin=b"", **options):
    command = [sys.executable, "-m", "deidrules", *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, **options)


@pytest.fixture
def cli(tmp_path, monkeypatch, capfdbinary):
    """Runs the command line in this process, in an empty folder. Gives (status, output, errors),
    without the message that the first run of a pack gives."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["deidrules", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        output, errors = capfdbinary.readouterr()
        return stop.value.code, output.decode(), re.sub("deidrules: compiling .*\n", "", errors.decode())

    return run


@pytest.fixture
def make_pack(tmp_path):
    """Writes a pack from YAML, with further files by name."""

    def make(manifest, name="site", **files):
        folder = tmp_path / name
        folder.mkdir(exist_ok=True)
        manifest = textwrap.dedent(manifest).lstrip("\n")
        parent = "" if "extends:" in manifest else "\nextends: none\n"
        (folder / "pack.yaml").write_text(manifest + parent, encoding="utf-8")
        for file, content in files.items():
            (folder / ".".join(file.rsplit("_", 1))).write_text(textwrap.dedent(content), encoding="utf-8")
        return folder

    return make


@pytest.fixture
def engine_of(make_pack):
    """A de-identifier with only these rules. Each gets placeholder examples."""

    def make(*rules, head="", **options):
        lines = [textwrap.dedent(head), "rules:"]
        for number, rule in enumerate(rules):
            own_id = "" if "id:" in rule else f"id: r{number}, "
            lines.append(f"  - {{{own_id}{rule}, examples: [x], counter_examples: [x]}}")
        return Deidentifier(make_pack("\n".join(lines)), **options)

    return make
