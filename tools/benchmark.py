"""Times `deidrules redact` on one core, through the command line and through Python.

    python tools/benchmark.py NOTES.jsonl --locale us

Every pass runs in a new process and reads each note once, so no cache is warm but that of the compiled pack.
"""

import argparse
import json
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

_PYTHON_PASS = """
import json, sys, time
from deidrules import Deidentifier
texts = [json.loads(line)["text"] for line in open(sys.argv[1], encoding="utf-8")]
deidentifier = Deidentifier(sys.argv[2])
started = time.perf_counter()
for text in texts:
    deidentifier.redact(text)
print(time.perf_counter() - started)
"""


def seconds_for(*arguments: str | Path) -> float:
    started = time.perf_counter()
    subprocess.run([sys.executable, "-m", "deidrules", *arguments], check=True, capture_output=True)
    return time.perf_counter() - started


def python_seconds(notes: Path, locale: str) -> float:
    command = [sys.executable, "-c", _PYTHON_PASS, str(notes), locale]
    return float(subprocess.run(command, check=True, capture_output=True).stdout)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("notes", type=Path, help="JSON Lines")
    parser.add_argument("--locale", required=True)
    parser.add_argument("--passes", type=int, default=5, help="the median is reported")
    parser.add_argument("--tune", action="store_true", help="the notes are gold: also time tune against annotate")
    options = parser.parse_args()
    with options.notes.open(encoding="utf-8", newline="\n") as lines:
        sizes = [len(json.loads(line)["text"].encode()) for line in lines]
    megabytes, passes = sum(sizes) / 1e6, range(options.passes)

    with tempfile.TemporaryDirectory() as folder:
        empty, output = Path(folder, "empty.txt"), Path(folder, "out.jsonl")
        empty.touch()

        def timed(command: str, notes: Path, *more: str | Path) -> float:
            return statistics.median(seconds_for(command, notes, "--locale", options.locale, *more) for _ in passes)

        seconds_for("redact", empty, "--locale", options.locale)  # compiles the pack
        start_up, whole = timed("redact", empty, "-o", output), timed("redact", options.notes, "-o", output)
        in_python = statistics.median(python_seconds(options.notes, options.locale) for _ in passes)
        print(f"{len(sizes)} notes, {megabytes:.2f} MB; Python {platform.python_version()}, {platform.machine()}")
        print(f"start-up                       {start_up:.2f} s")
        print(f"command line, start-up and all {megabytes / whole:.2f} MB/s")
        print(f"command line, less start-up    {megabytes / (whole - start_up):.2f} MB/s")
        print(f"Python, one call a note        {megabytes / in_python:.2f} MB/s")
        if options.tune:
            annotate, tune = timed("annotate", options.notes, "-o", output), timed("tune", options.notes)
            print(f"annotate {annotate:.2f} s, tune {tune:.2f} s: {tune / annotate:.1f} times as long")


if __name__ == "__main__":
    main()
