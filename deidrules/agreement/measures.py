"""Agreement between reviewers, and each one's deviation from the gold, by the measures of `evaluate`."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import combinations
from statistics import fmean
from typing import Any

from deidrules.agreement.alignment import Versions
from deidrules.corpus.batching import SHARED
from deidrules.errors import InputError
from deidrules.model import Document, Span
from deidrules.scoring import official
from deidrules.scoring.corpora import pair
from deidrules.scoring.times import headline, is_about_time, time_scores

MEASURES = ("strict", "token")
_Json = dict[str, Any]
_Rows = list[tuple[str, Sequence[Span], Sequence[Span]]]


def mean(values: Iterable[float | None]) -> float | None:
    return fmean(known) if (known := [value for value in values if value is not None]) else None


def _scores(rows: _Rows, measure: str) -> _Json:
    """Two who both mark nothing have no score."""
    counts = official.total(official.compare(*row, measure) for row in rows)
    return counts.scores() if counts.gold or counts.predicted else dict.fromkeys(counts.scores())


def _in_natural_order(name: str) -> list[tuple[int, str]]:
    return [(int(digits or 0), rest) for digits, rest in re.findall(r"(\d{1,9})|(\D+)", name)]


class Agreement:
    def __init__(self, documents: list[Versions], names: Sequence[str], gold: list[Document] | None = None) -> None:
        self._documents, self._names = documents, names
        if not any(len(versions.spans) > 1 for versions in documents):
            raise InputError("no two reviewers have finished the same document")
        self._gold: dict[str, Sequence[Span]] = {}
        if gold is not None:
            pairing = pair([versions.document for versions in documents], gold)
            missing = set(pairing.missing)
            self._gold = {document.id: final.spans for document, final in pairing.pairs if document.id not in missing}
            if not self._gold:
                raise InputError("the gold has none of the reviewers' documents")

    def _pairs(self, documents: list[Versions]) -> dict[tuple[str, str], _Rows]:
        rows = {
            (a, b): [(v.document.text, v.spans[a], v.spans[b]) for v in documents if a in v.spans and b in v.spans]
            for a, b in combinations(self._names, 2)
        }
        return {names: some for names, some in rows.items() if some}  # type: ignore[misc]

    def _summary(self, documents: list[Versions]) -> _Json:
        pairs: list[_Json] = [
            {"reviewers": list(names), "documents": len(rows)} | {m: _scores(rows, m)["f1"] for m in MEASURES}
            for names, rows in self._pairs(documents).items()
        ]
        reviewers: _Json = {}
        for name in self._names:
            if not (own := [versions for versions in documents if name in versions.spans]):
                continue
            rows: _Rows = [
                (v.document.text, self._gold[v.document.id], v.spans[name]) for v in own if v.document.id in self._gold
            ]
            agreement = mean(p["strict"] for p in pairs if name in p["reviewers"])
            deviation = _scores(rows, "strict") | {"documents": len(rows)} if rows else None
            reviewers[name] = {
                "documents": len(own),
                "seconds": sum(versions.seconds.get(name, 0) for versions in own) or None,
                "agreement": agreement,
                "deviation": deviation,
                "score": (deviation and deviation["f1"]) if self._gold else agreement,
            }
        seconds = sum(sum(versions.seconds.values()) for versions in documents)
        deviations = [reviewer["deviation"] for reviewer in reviewers.values() if reviewer["deviation"]]
        return {
            "documents": len(documents),
            **{measure: mean(p[measure] for p in pairs) for measure in MEASURES},
            "minutes_per_document": seconds / 60 / len(documents) or None,
            "deviation_f1": mean(deviation["f1"] for deviation in deviations),
            "deviation_recall": mean(deviation["recall"] for deviation in deviations),
            "pairs": pairs,
            "reviewers": reviewers,
        }

    def _by_group(self, group_of: Mapping[str, str]) -> _Json:
        """A pair counts for the groups that either of the two used."""
        of_pairs = [official.by_group(rows, group_of) for rows in self._pairs(self._documents).values()]
        return {
            group: {m: mean(scores[group][m]["f1"] for scores in of_pairs if group in scores) for m in MEASURES}
            for group in sorted({group for scores in of_pairs for group in scores})
        }

    def _time(self) -> _Json:
        if not is_about_time(document for versions in self._documents for document in versions.own.values()):
            return {}
        shared = (
            [(v.own[a], v.own[b]) for v in self._documents if a in v.own and b in v.own]
            for a, b in combinations(self._names, 2)
        )
        of_pairs = [headline(time_scores(both)) for both in shared if both]
        return {"time": {title: mean(scores[title] for scores in of_pairs) for title in of_pairs[0]}}

    def _parts(self, name_of: Callable[[Versions], str]) -> list[tuple[str, list[Versions]]]:
        parts = defaultdict(list)
        for versions in self._documents:
            if name := name_of(versions):
                parts[name].append(versions)
        return sorted(parts.items(), key=lambda part: _in_natural_order(part[0]))

    def figures(self, category_of: Mapping[str, str], threshold: float) -> _Json:
        """What `deidrules agree --json` prints, but for the comparison of settings."""
        whole = self._summary(self._documents)
        rounds = [{"round": name} | self._summary(some) for name, some in self._parts(_round_of)]
        batches = [
            {"batch": some[0].review.batch, "setting": some[0].review.setting} | self._summary(some)
            for _, some in self._parts(lambda v: v.review.batch and f"{v.review.batch} {v.review.setting}")
        ]
        for name, reviewer in whole["reviewers"].items():
            scores = [one["reviewers"].get(name, {}).get("score") for one in [whole, *rounds]]
            latest = next((score for score in reversed(scores) if score is not None), None)
            reviewer |= {"score": latest, "passed": None if latest is None else round(latest, 4) >= threshold}
        return (
            whole
            | self._time()
            | {
                "documents_with_one_reviewer": sum(len(versions.spans) == 1 for versions in self._documents),
                "threshold": threshold,
                "by_category": self._by_group(category_of),
                "by_label": self._by_group({}),
                "rounds": rounds,
                "batches": sorted(batches, key=lambda batch: batch["batch"] != SHARED),
            }
        )


def _round_of(versions: Versions) -> str:
    """Work from another tool names its rounds by folders such as `round-2`."""
    folder = versions.document.id.rpartition("/")[0].partition("/")[0]
    return versions.review.round or (folder if folder.lower().startswith("round") else "")
