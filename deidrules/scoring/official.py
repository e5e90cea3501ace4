"""The measures of the i2b2 2014 and N-GRID 2016 scripts, with their tokens and their HIPAA subset."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean, pstdev
from typing import Any, NamedTuple

from deidrules.model import Span

MEASURES = ("strict", "relaxed", "token", "binary_strict", "binary_token")

# The scripts leave out IDNUM (by a typing error), URL and IPADDR. Their corpora count a relative as PATIENT.
HIPAA_LABELS = frozenset(
    {"PATIENT", "RELATIVE", "NAME", "CITY", "STREET", "ZIP", "ORGANIZATION", "DATE", "BIRTHDATE", "AGE"}
    | {
        "PHONE",
        "FAX",
        "EMAIL",
        "SSN",
        "MEDICALRECORD",
        "HEALTHPLAN",
        "ACCOUNT",
        "LICENSE",
        "VEHICLE",
        "DEVICE",
        "BIOID",
    }
)
_TOKEN = re.compile(r"[a-zA-Z0-9]+")
_RELAXED_ENDS = (-1, 1, -2, 2)

_Item = tuple[int, int, str]


class Counts(NamedTuple):
    right: int
    predicted: int
    gold: int

    @property
    def precision(self) -> float:
        return self.right / self.predicted if self.predicted else 0.0

    @property
    def recall(self) -> float:
        return self.right / self.gold if self.gold else 0.0

    def scores(self) -> dict[str, Any]:
        return {"precision": self.precision, "recall": self.recall, "f1": f1(self.precision, self.recall)}


def f1(precision: float, recall: float) -> float:
    return 2 * precision * recall / (precision + recall) if precision + recall else 0.0


def total(counts: Iterable[Counts]) -> Counts:
    return Counts(*map(sum, zip((0, 0, 0), *counts, strict=True)))


def _items(text: str, spans: Iterable[Span], measure: str) -> set[_Item]:
    items: set[_Item] = set()
    for span in spans:
        label = "" if measure.startswith("binary") else span.label.upper()
        if measure.endswith("token"):  # a span with no token counts as an empty one at its end
            tokens = [token.span() for token in _TOKEN.finditer(text, span.start, span.end)] or [(span.end, span.end)]
            items.update((start, end, label) for start, end in tokens)
        else:
            items.add((span.start, span.end, label))
    return items


def compare(text: str, gold: Iterable[Span], predicted: Iterable[Span], measure: str) -> Counts:
    wanted, found = _items(text, gold, measure), _items(text, predicted, measure)
    unmatched, spare = wanted - found, found - wanted
    for shift in _RELAXED_ENDS if measure == "relaxed" else ():
        near = {(start, end + shift, label) for start, end, label in spare} & unmatched
        unmatched -= near
        spare -= {(start, end - shift, label) for start, end, label in near}
    return Counts(len(wanted) - len(unmatched), len(found), len(wanted))


def summarise(counts: Sequence[Counts]) -> dict[str, Any]:
    """Micro scores, and macro scores over the documents."""
    whole = total(counts)
    precisions, recalls = [c.precision for c in counts] or [0], [c.recall for c in counts] or [0]
    macro = {"precision": fmean(precisions), "recall": fmean(recalls), "f1": f1(fmean(precisions), fmean(recalls))}
    spread = {"precision_sd": pstdev(precisions), "recall_sd": pstdev(recalls)}
    return whole.scores() | whole._asdict() | {"macro": macro | spread}


def by_group(
    documents: Iterable[tuple[str, Sequence[Span], Sequence[Span]]], group_of: Mapping[str, str]
) -> dict[str, dict[str, Any]]:
    """Micro scores for each group of labels. A label that `group_of` lacks is a group of its own."""
    counts: dict[str, dict[str, list[Counts]]] = defaultdict(lambda: defaultdict(list))
    for text, gold, predicted in documents:
        sides: dict[str, tuple[list[Span], list[Span]]] = defaultdict(lambda: ([], []))
        for side, spans in enumerate((gold, predicted)):
            for span in spans:
                sides[group_of.get(span.label.upper(), group_of.get(span.label, span.label.upper()))][side].append(span)
        for group, (wanted, found) in sides.items():
            for measure in MEASURES[:3]:
                counts[group][measure].append(compare(text, wanted, found, measure))
    return {
        group: {measure: (whole := total(rows)).scores() | whole._asdict() for measure, rows in counts[group].items()}
        for group in sorted(counts)
    }
