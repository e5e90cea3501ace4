"""Runs a program, and measures it."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

Word = str | Path


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # the peak of its largest process
    output: str


def measure(*command: Word, **variables: str) -> Cost:
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors:
        started = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, stderr=errors, env=os.environ | variables)
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - started, os.waitstatus_to_exitcode(status)
        output.seek(0), errors.seek(0)
        if process.returncode:
            raise SystemExit(f"{' '.join(map(str, command))[:200]} failed:\n{errors.read().decode()[-2000:]}")
        return Cost(seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3), output.read(1000).decode())


def ours(passes: int, *arguments: Word, **variables: str) -> Cost:
    costs = [measure(sys.executable, "-m", "deidrules", *arguments, **variables) for _ in range(passes)]
    return Cost(statistics.median(cost.seconds for cost in costs), max(cost.megabytes for cost in costs), "")


def start_up(locale: str, passes: int, folder: Path, *more: Word) -> float:
    """With the pack compiled, and nothing to read."""
    (empty := folder / "empty.txt").touch()
    ours(1, "redact", empty, "--locale", locale)
    return ours(passes + 2, "redact", empty, "--locale", locale, *more).seconds
