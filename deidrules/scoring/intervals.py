"""Two-sided 95% confidence intervals for a share."""

from collections.abc import Sequence
from math import exp, lgamma, log, log1p

_TAIL = 0.025


def exact_interval(count: int, trials: int) -> tuple[float, float]:
    """Clopper and Pearson's, from the binomial distribution itself: 0 of 50 still allows 7%."""
    return 1 - _upper_bound(trials - count, trials), _upper_bound(count, trials)


def clustered_interval(documents: Sequence[tuple[int, int]]) -> tuple[float, float]:
    """For (count, trials) of each document. Mistakes cluster in documents, so this takes the exact interval
    for as many independent trials as would vary as much (Korn and Graubard's method)."""
    count, trials = sum(c for c, _ in documents), sum(t for _, t in documents)
    used = sum(t > 0 for _, t in documents)
    if not trials:
        return 0.0, 1.0
    share = count / trials
    variance = sum((c - share * t) ** 2 for c, t in documents) / trials**2 * used / max(1, used - 1)
    # With no variation to go by, only the documents count as independent.
    effective = max(1, min(trials, round(share * (1 - share) / variance) if variance > 1e-18 else used))
    low, high = exact_interval(round(share * effective), effective)
    return min(low, share), max(high, share)


def _upper_bound(count: int, trials: int) -> float:
    if count >= trials:
        return 1.0
    low, high = count / trials, 1.0
    for _ in range(45):
        middle = (low + high) / 2
        low, high = (middle, high) if _at_most(count, trials, middle) > _TAIL else (low, middle)
    return high


def _at_most(count: int, trials: int, chance: float) -> float:
    """For a count below the mean, where the terms only fall."""
    ways = lgamma(trials + 1) - lgamma(count + 1) - lgamma(trials - count + 1)
    total = term = exp(ways + count * log(chance) + (trials - count) * log1p(-chance))
    while count and term > total * 1e-12:
        term *= count / (trials - count + 1) * (1 - chance) / chance
        total, count = total + term, count - 1
    return total
