"""Compares settings over their batches: one-way ANOVA, then each pair by a t test with Bonferroni's correction."""

from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from itertools import combinations
from math import sqrt
from statistics import fmean, stdev, variance
from typing import Any

from deidrules.corpus.batching import SHARED

QUANTITIES = {
    "minutes_per_document": "Minutes per document, all reviewers together",
    "strict": "Agreement on instances",
    "deviation_f1": "Deviation score, F",
    "deviation_recall": "Deviation score, recall",
}
NEEDS_SCIPY = "the tests need SciPy: in the deidrules folder, run pip install '.[statistics]'"
_Json = dict[str, Any]


def compared(batches: Sequence[_Json]) -> _Json:
    """For each quantity that several settings have. The shared sample has more reviewers, so it is no batch here."""
    results: _Json = {}
    has_scipy = find_spec("scipy") is not None
    for quantity in QUANTITIES:
        groups: dict[str, list[float]] = {}
        for batch in batches:
            if batch["setting"] and batch["batch"] != SHARED and batch[quantity] is not None:
                groups.setdefault(batch["setting"], []).append(batch[quantity])
        if len(groups) > 1:
            tested = anova(groups) if has_scipy else None
            why = "the batches within settings are too few, or all equal" if has_scipy else NEEDS_SCIPY
            results[quantity] = {"groups": {name: _described(some) for name, some in groups.items()}, "anova": tested}
            results[quantity] |= {} if tested else {"untested": why}
    return results


def _described(values: list[float]) -> _Json:
    return {"mean": fmean(values), "sd": stdev(values) if len(values) > 1 else None, "by_batch": values}


def anova(groups: Mapping[str, list[float]]) -> _Json | None:
    """None if batches of one setting show no variation to test against. Pairs use the variance within all groups."""
    from scipy import stats

    freedom = sum(len(some) - 1 for some in groups.values())
    squares = sum((len(some) - 1) * variance(some) for some in groups.values() if len(some) > 1)
    if squares < 1e-20:
        return None
    pairs, couples = [], list(combinations(groups, 2))
    for first, second in couples:
        difference = fmean(groups[first]) - fmean(groups[second])
        t = difference / sqrt(squares / freedom * (1 / len(groups[first]) + 1 / len(groups[second])))
        p = min(1.0, len(couples) * 2 * float(stats.t.sf(abs(t), freedom)))
        pairs.append({"settings": [first, second], "difference": difference, "t": t, "p": p})
    result = stats.f_oneway(*groups.values())
    return {"f": float(result.statistic), "df": [len(groups) - 1, freedom], "p": float(result.pvalue), "pairs": pairs}
