"""Runs Deduce, Philter and Presidio beside us, each from PyPI in an environment of its own, with its defaults.

Deduce is made for Dutch, so only its speed counts.
"""

import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

from deidrules import Deidentifier, Span
from deidrules.cli.corpora import read_corpus
from deidrules.scoring.evaluation import brief_scores
from tools.benchmark.running import measure, ours, start_up
from tools.benchmark.texts import megabytes_in

# A peer's results are discarded as it goes. It gets as many notes as it reads in this time, and its best pass counts.
_LONGEST_PASS = 10
_PASSES = """
import json, sys, time
started = time.perf_counter()
{setup}
ready, rates = time.perf_counter() - started, []
for _ in range(int(sys.argv[2])):
    size = seconds = 0
    for line in open(sys.argv[1], "rb"):
        text = json.loads(line)["text"]
        started = time.perf_counter()
        {call}
        size, seconds = size + len(text.encode()), seconds + time.perf_counter() - started
        if seconds > {longest}:
            break
    rates.append(size / seconds / 1e6)
print(ready, max(rates))
"""
_SPANS = """
import json, re, sys
{setup}
texts = (json.loads(line)["text"] for line in open(sys.argv[1], "rb"))
json.dump([{spans} for text in texts], open(sys.argv[2], "w"))
"""
_PLACES = {
    "philter-lite": "[star.span() for star in re.finditer(r'[*]+', hidden(text.replace('*', ' ')))]",
    "presidio-analyzer": "[(found.start, found.end) for found in tool.analyze(text, 'en')]",
}
_PEERS = {
    "deduce": ("from deduce import Deduce; tool = Deduce()", "tool.deidentify(text)"),
    "philter-lite": (
        "import philter_lite as tool\n"
        "filters = tool.load_filters(tool.__path__[0] + '/configs/philter_delta.toml')\n"
        "hidden = lambda text: tool.transform_text_asterisk(text, tool.detect_phi(text, filters)[0])",
        "hidden(text)",
    ),
    "presidio-analyzer": (
        "import spacy, tldextract\n"
        "tldextract.extract = tldextract.TLDExtract(suffix_list_urls=())  # or it asks the network for a list\n"
        "from presidio_analyzer import AnalyzerEngine\n"
        "from presidio_analyzer.nlp_engine import SpacyNlpEngine\n"
        "model = min(spacy.util.get_installed_models())\n"
        "tool = AnalyzerEngine(nlp_engine=SpacyNlpEngine([{'lang_code': 'en', 'model_name': model}]))",
        "tool.analyze(text, 'en')",
    ),
}


def _python_of(name: str, environments: Path) -> Path:
    python = environments / name / "bin/python"
    if not python.exists():
        subprocess.run([sys.executable, "-m", "venv", environments / name], check=True)
        subprocess.run([python, "-m", "pip", "install", "-q", name], check=True)
        if name == "presidio-analyzer":
            subprocess.run([python, "-m", "spacy", "download", "en_core_web_lg"], check=True)
        if name == "philter-lite":
            data = "-d", environments / name / "nltk_data", "averaged_perceptron_tagger_eng"
            subprocess.run([python, "-m", "nltk.downloader", *map(str, data)], check=True)
    return python


def score(notes: list[Path], locale: str, environments: Path, folder: Path) -> None:
    for path in notes:
        gold = read_corpus(path, None, None)
        found = {"deidrules": [replace(d, spans=tuple(Deidentifier(locale).annotate(d.text))) for d in gold]}
        for name, spans in _PLACES.items():
            program = _SPANS.format(setup=_PEERS[name][0], spans=spans)
            measure(_python_of(name, environments), "-c", program, path, folder / "spans.json")
            places = zip(gold, json.loads((folder / "spans.json").read_bytes()), strict=True)
            found[name] = [replace(d, spans=tuple(Span(start, end, "PHI") for start, end in own)) for d, own in places]
        for name, documents in found.items():
            print(
                f"{path.name} {name:20}",
                "recall {recall:.3f}, precision {precision:.3f}".format(**brief_scores(gold, documents)),
            )


def compare(notes: list[Path], locale: str, passes: int, environments: Path, folder: Path) -> None:
    ready = start_up(locale, passes, folder)
    print(f"{'':22}{'MB/s':>8}{'we are':>9}{'start-up':>10}{'peak MB':>9}")
    for path in notes:
        size = megabytes_in(path)
        cost = ours(passes, "redact", path, "--locale", locale, "--jobs", "1", "-o", folder / "out.jsonl")
        rate = size / (cost.seconds - ready)
        print(f"{path.name}, {size:.2f} MB\n  {'deidrules':20}{rate:8.3f}{'':9}{ready:9.2f}s{cost.megabytes:9.0f}")
        for name, (setup, call) in _PEERS.items():
            program = _PASSES.format(setup=setup, call=call, longest=_LONGEST_PASS)
            cost = measure(_python_of(name, environments), "-c", program, path, str(passes), OMP_NUM_THREADS="1")
            their_start, theirs = map(float, cost.output.split()[-2:])
            print(f"  {name:20}{theirs:8.3f}{rate / theirs:8.1f}x{their_start:9.2f}s{cost.megabytes:9.0f}", flush=True)
