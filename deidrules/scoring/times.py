"""Scores for time expressions: extents, types and values; and for events and their links to times."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from deidrules.labels import TIME_TYPES
from deidrules.model import Document, Span
from deidrules.scoring.official import Counts

_BASELINE = "OVERLAP"


def is_about_time(documents: Iterable[Document]) -> bool:
    """DATE alone does not tell, as it is an identifier's label too."""
    return any(d.links or any(span.value or span.label in TIME_TYPES[1:] for span in d.spans) for d in documents)


def matched(gold: Sequence[Span], found: Sequence[Span]) -> list[tuple[Span, Span]]:
    """One to one; the pairs that share the most of their text come first."""
    found = sorted(found)
    starts, longest = [span.start for span in found], max((span.end - span.start for span in found), default=0)
    pairs = [
        (-(min(a.end, b.end) - max(a.start, b.start)) / (max(a.end, b.end) - min(a.start, b.start)), i, j)
        for i, a in enumerate(gold)
        for j in range(bisect_left(starts, a.start - longest), bisect_left(starts, a.end))
        if (b := found[j]).end > a.start
    ]
    taken: dict[int, int] = {}
    used = set()
    for _, i, j in sorted(pairs):
        if i not in taken and j not in used:
            taken[i] = j
            used.add(j)
    return [(gold[i], found[j]) for i, j in taken.items()]


def time_scores(pairs: Iterable[tuple[Document, Document]]) -> dict[str, Any]:
    """Of each document, the gold and the other version. Types and values count where extents overlap."""
    count: Counter[str] = Counter()
    by_rule: defaultdict[str, Counter[str]] = defaultdict(Counter)  # of the values and link types that each gave
    for gold, other in pairs:
        theirs = {}
        for sort in "times", "events":
            wanted, found = (
                [s for s in d.spans if (s.label in TIME_TYPES) == (sort == "times")] for d in (gold, other)
            )
            count.update({f"{sort} gold": len(wanted), f"{sort} found": len(found)})
            for a, b in matched(wanted, found):
                theirs[sort, a[:2]] = b[:2]
                count.update({f"{sort} overlapping": 1, f"{sort} exact": a[:2] == b[:2]})
                count.update({f"{sort} typed": a.label == b.label, "valued": bool(a.value)})
                if a.value:
                    count["values"] += (is_right := a.value.upper() == b.value.upper())
                    by_rule[b.rule].update(given=1, right=int(is_right))
        types = {link[:2]: link for link in other.links}
        count.update({"links gold": len(gold.links), "links found": len(types)})
        for link in gold.links:
            if (ends := (theirs.get(("events", link.event)), theirs.get(("times", link.time)))) in types:
                given = types.pop(ends)
                count.update({"linked": 1, "links typed": given.type == link.type})
                by_rule[given.rule].update(given=1, right=int(given.type == link.type))
                count["baseline"] += link.type == _BASELINE

    def scores(right: str, sort: str) -> dict[str, Any]:
        counts = Counts(count[right], count[f"{sort} found"], count[f"{sort} gold"])
        return counts.scores() | counts._asdict()

    def share(part: str, whole: str) -> float | None:
        return count[part] / count[whole] if count[whole] else None

    result = {
        sort: {way: scores(f"{sort} {way}", sort) for way in ("exact", "overlapping")}
        | {"type_accuracy": share(f"{sort} typed", f"{sort} overlapping")}
        for sort in ("times", "events")
    }
    return {
        "times": result["times"] | {"value_accuracy": share("values", "valued")},
        "events": result["events"],
        "by_rule": {rule: dict(counts) for rule, counts in sorted(by_rule.items()) if rule},
        "links": {
            "pairs": scores("linked", "links"),
            "typed": scores("links typed", "links"),
            "type_accuracy": share("links typed", "linked"),
            "always_overlap": share("baseline", "linked"),
        },
    }


def headline(scores: dict[str, Any]) -> dict[str, float | None]:
    """Each figure by its title; None where neither side has anything to score."""

    def f1(counts: dict[str, Any]) -> float | None:
        return float(counts["f1"]) if counts["gold"] or counts["predicted"] else None

    times, events, links = scores["times"], scores["events"], scores["links"]
    return {
        "Times: exact extent, F1": f1(times["exact"]),
        "Times: overlapping extent, F1": f1(times["overlapping"]),
        "Times: same type, of those that overlap": times["type_accuracy"],
        "Times: same value, of those that overlap": times["value_accuracy"],
        "Events: exact extent, F1": f1(events["exact"]),
        "Events: same type, of those that overlap": events["type_accuracy"],
        "Links: with their type, F1": f1(links["typed"]),
        "Links: same type, of the pairs that both link": links["type_accuracy"],
        "Links: the same if always OVERLAP": links["always_overlap"],
    }
