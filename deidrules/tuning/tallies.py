"""The counts that `tune` gathers, and the figures that follow from them."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from deidrules.scoring.leaks import LeakCounts
from deidrules.scoring.official import Counts

MOST_EXCERPTS = 50  # of each rule's false finds


class Excerpt(NamedTuple):
    """A mistake in its context. It quotes a note."""

    document: str
    label: str
    before: str
    text: str
    after: str
    remark: str = ""


@dataclass
class Effect:
    """How the pack's counts change."""

    hidden: int = 0
    lost: int = 0
    exact: int = 0
    spans: int = 0


@dataclass
class Guard:
    """What a veto or a keep rule stopped, where nothing else hid the text."""

    prevented: int = 0  # false finds
    cost: int = 0  # true identifiers


@dataclass
class Tally:
    """Of one rule or one gazetteer."""

    fired: int = 0
    kept: int = 0
    overlapping: int = 0  # kept spans that touch gold
    exact: int = 0  # kept spans equal to gold in extent and label
    gold_touched: int = 0  # gold spans that its finds touch, whether they were kept or not
    gold_exact: int = 0
    only: int = 0  # gold spans that are wholly hidden with it, and not without
    without: Effect = field(default_factory=Effect)
    guards: dict[str, Guard] = field(default_factory=dict)
    false_entries: Counter[str] = field(default_factory=Counter)
    false_finds: list[Excerpt] = field(default_factory=list)

    def figures(self, tokens: LeakCounts, strict: Counts) -> dict[str, Any]:
        change = self.without
        now = pack_scores(tokens, strict)
        then = pack_scores(
            tokens._replace(hidden=tokens.hidden + change.hidden, lost=tokens.lost + change.lost),
            Counts(strict.right + change.exact, strict.predicted + change.spans, strict.gold),
        )
        return {
            "fired": self.fired,
            "kept": self.kept,
            "false_finds": self.kept - self.overlapping,
            "precision": self.overlapping / self.kept if self.kept else None,
            "recall": self.gold_touched / max(1, strict.gold),
            "exact_precision": self.exact / self.kept if self.kept else None,
            "exact_recall": self.gold_exact / max(1, strict.gold),
            "only_finder_of": self.only,
            "without": then | {"tokens_exposed": -change.hidden, "tokens_spared": -change.lost},
            "change_without": {name: then[name] - now[name] for name in now},
        }


def pack_scores(tokens: LeakCounts, strict: Counts) -> dict[str, float]:
    """Token scores whatever the label, and strict F1 with labels."""
    return tokens.scores() | {"strict_f1": strict.scores()["f1"]}
