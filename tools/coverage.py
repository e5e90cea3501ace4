"""Puts a seeded sample of a public register into plain sentences, and counts the entries that a pack hides.

    python tools/coverage.py hospitals.tsv name --locale us --title-case "He was transferred from {} yesterday."

For hospitals, places, names and jobs, "hidden whole" should be high. For drugs and diseases, "touched" should be low.
"""

import argparse
import csv
import gzip
import random
import string
from collections.abc import Sequence
from pathlib import Path

from deidrules import Deidentifier


def read_column(path: Path, column: str) -> list[str]:
    """Of a tab-separated file with a header, gzipped or not."""
    data = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    rows = csv.DictReader(data.decode().splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE)
    return sorted({row[column] for row in rows if row[column]})


def in_title_case(entry: str) -> str:
    """For registers that are in capitals."""
    return "-".join(map(string.capwords, entry.split("-"))) if entry.isupper() else entry


def measure(engine: Deidentifier, entries: Sequence[str], sentences: Sequence[str]) -> tuple[list[str], list[str]]:
    """The entries that are hidden whole, and those that are touched. The sentences are used in turn."""
    whole, touched = [], []
    for number, entry in enumerate(entries):
        sentence = sentences[number % len(sentences)]
        start = sentence.index("{}")
        masked = engine.redact(sentence.replace("{}", entry), "mask")[start : start + len(entry)]
        if masked != entry:
            touched.append(entry)
        if all(new == "X" for old, new in zip(entry, masked, strict=True) if old.isalnum()):
            whole.append(entry)
    return whole, touched


def sample(entries: Sequence[str], size: int) -> list[str]:
    return random.Random(0).sample(entries, min(size, len(entries)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("register", type=Path)
    parser.add_argument("column")
    parser.add_argument("sentences", nargs="+", help="each with {} for the entry")
    parser.add_argument("--locale", required=True)
    parser.add_argument("--size", type=int, default=2000)
    parser.add_argument("--title-case", action="store_true", help="write entries that are in capitals as names")
    options = parser.parse_args()
    entries = sample(read_column(options.register, options.column), options.size)
    entries = [in_title_case(entry) for entry in entries] if options.title_case else entries
    whole, touched = measure(Deidentifier(options.locale), entries, options.sentences)
    count = len(entries)
    print(f"{count} entries: {len(whole) / count:.2%} hidden whole, {len(touched) / count:.2%} touched")


if __name__ == "__main__":
    main()
