"""Runs the examples in the README and the docs.

A block under a line that is only `a/path` is saved as that file. In a `console` block each `$` line is run, and
the lines after it must be in its output, in order. `pycon` blocks are doctests.
"""

import doctest
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^(?:`(?P<path>[\w./-]+)`\n)?```(?P<kind>\w*)\n(?P<body>.*?)^```", re.MULTILINE | re.DOTALL)


def run_session(session):
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for command, shown in re.findall(r"^\$ (.*)\n((?:[^$\n].*\n|\n)*)", session, re.MULTILINE):
        result = subprocess.run(["bash", "-c", command], capture_output=True, env=os.environ | {"PATH": path})
        assert result.returncode == 0, (command, result.stderr.decode())
        output = iter((result.stderr + result.stdout).decode().splitlines())
        for line in shown.splitlines():
            assert line == "..." or line in output, (command, line, result.stdout.decode())


@pytest.mark.skipif(os.name != "posix", reason="the examples are written for a POSIX shell")
@pytest.mark.parametrize(
    "page", [p for p in PAGES if re.search("```(console|pycon)", p.read_text("utf-8"))], ids=lambda p: p.name
)
def test_examples_run_as_shown(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "docs/examples", tmp_path / "docs/examples")
    monkeypatch.chdir(tmp_path)
    for block in BLOCK.finditer(page.read_text("utf-8")):
        if block["path"]:
            Path(block["path"]).parent.mkdir(exist_ok=True)
            Path(block["path"]).write_text(block["body"], "utf-8")
        elif block["kind"] == "console":
            run_session(block["body"])
        elif block["kind"] == "pycon":
            examples = doctest.DocTestParser().get_doctest(block["body"], {}, page.name, None, 0)
            assert not doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples).failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, heading in re.findall(r"\]\((?!https?:)([\w./-]*)(?:#([\w-]+))?\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if heading:
            headings = re.findall(r"^#+ (.*)", linked.read_text("utf-8"), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", text).lower().replace(" ", "-") for text in headings]
