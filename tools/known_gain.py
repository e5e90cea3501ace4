"""Measures what --known adds, with tables made from the gold as a hospital might hold them.

    python -m tools.known_gain GOLD.jsonl --locale us

A note's patient gets the longest mention of their name, birth date, record and plan number and, as next of kin, of one
relative. The staff list has every name of staff that some note gives in two full words.
"""

import argparse
import re
from dataclasses import replace
from pathlib import Path

from deidrules import Deidentifier, Document
from deidrules.formats.inputs import Inputs
from deidrules.scoring.evaluation import evaluate

_OWN = ("PATIENT", "BIRTHDATE", "MEDICALRECORD", "HEALTHPLAN", "RELATIVE")
_SHOWN = ("PATIENT", "RELATIVE", "DOCTOR")


def _mentions(note: Document, label: str) -> list[str]:
    return [" ".join(note.text[span.start : span.end].split()) for span in note.spans if span.label == label]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("gold", type=Path, nargs="+")
    parser.add_argument("--locale", required=True)
    options = parser.parse_args()
    gold = [replace(note, patient=note.id) for note in Inputs(options.gold) if isinstance(note, Document)]
    rows = [{"patient": n.id} | {label: max(_mentions(n, label), key=len, default="") for label in _OWN} for n in gold]
    staff = {name for note in gold for name in _mentions(note, "DOCTOR") if len(re.findall(r"\w{3,}", name)) > 1}
    rows += [{"role": "staff", "PATIENT": name} for name in sorted(staff)]
    for title, known in ("rules alone", []), ("with --known", rows):
        found = Deidentifier(options.locale, known=known).annotate_many(gold)
        scores = evaluate(gold, [note for note in found if isinstance(note, Document)])
        blind = scores["label_blind"]
        labels = "  ".join(f"{label} {blind['recall_by_label'][label]:.3f}" for label in _SHOWN)
        overall = f"recall {blind['recall']:.3f}  precision {blind['precision']:.3f}  F1 {scores['strict']['f1']:.3f}"
        print(f"{title:14}{overall}  {labels}")


if __name__ == "__main__":
    main()
