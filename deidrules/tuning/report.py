"""The tuning report: one offline page."""

from collections import Counter
from math import sqrt
from typing import Any

from deidrules.formats.destination import Destination
from deidrules.pages import write_page
from deidrules.tuning.measuring import MISSED, NOT_MARKED, Tuning, mistakes


def write_report(tuning: Tuning, figures: dict[str, Any], destination: Destination) -> None:
    gold_totals: Counter[str] = Counter()
    for (gold, _), count in tuning.confusion.items():
        gold_totals[gold] += count
    labels = [label for label, _ in gold_totals.most_common() if label != NOT_MARKED]
    found = {label for _, label in tuning.confusion} - {MISSED}
    plotted = [row for row in figures["rules"] if row["kept"]]
    write_page(
        "tuning.html",
        destination,
        figures=figures,
        tuning=tuning,
        mistakes=mistakes,
        misses=sorted(((cause, found) for cause, found in tuning.misses.items() if found), key=lambda m: -len(m[1])),
        gold_labels=[*labels, NOT_MARKED],
        found_labels=[MISSED, *(label for label in labels if label in found), *sorted(found.difference(labels))],
        plotted=sorted(plotted, key=lambda row: -row["kept"]),
        most_recall=max([0.01, *(row["recall"] for row in plotted)]),
        sqrt=sqrt,
    )
