"""Lines up several reviewers' versions of each document, and finds where they differ."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from deidrules.matching.resolution import clusters
from deidrules.model import Candidate, Document, Review, Span
from deidrules.reviewing.record import Conflict
from deidrules.scoring.corpora import pair


@dataclass
class Versions:
    document: Document
    own: dict[str, Document] = field(default_factory=dict)  # by reviewer; only those who have it
    review: Review = field(default_factory=Review)  # for its batch, setting and round

    @cached_property
    def spans(self) -> dict[str, tuple[Span, ...]]:
        return {name: document.spans for name, document in self.own.items()}

    @cached_property
    def seconds(self) -> dict[str, float]:
        return {name: document.review.seconds for name, document in self.own.items() if document.review}

    def stretches(self) -> Iterator[Conflict]:
        """Each group of spans that overlap, whether the reviewers agree on it or not."""
        owned = [(name, span) for name, spans in self.spans.items() for span in {s[:3]: s for s in spans}.values()]
        for cluster in clusters([Candidate(*span[:4], number) for number, (_, span) in enumerate(owned)]):
            inside = [owned[candidate.priority] for candidate in cluster]
            versions = tuple((name, tuple(sorted(s for who, s in inside if who == name))) for name in self.spans)
            yield Conflict(cluster[0].start, max(candidate.end for candidate in cluster), versions)

    def conflicts(self) -> list[Conflict]:
        return [stretch for stretch in self.stretches() if len({meaning(spans) for _, spans in stretch.versions}) > 1]

    def link_conflicts(self) -> list[Conflict]:
        """Where links differ. The event stands for the link, and the type for its label."""
        types = {name: {link[:2]: link.type for link in document.links} for name, document in self.own.items()}
        conflicts = []
        for event, time in sorted({ends for own in types.values() for ends in own}):
            given = {name: own.get((event, time)) for name, own in types.items()}
            if len(set(given.values())) > 1:
                versions = ((n, (Span(*event, kind), Span(*time, "")) if kind else ()) for n, kind in given.items())
                conflicts.append(Conflict(min(*event, *time), max(*event, *time), tuple(versions)))
        return conflicts

    def described(self, conflict: Conflict, quoting: bool = True) -> dict[str, Any]:
        def plain(span: Span) -> dict[str, Any]:
            quote = {"text": self.document.text[span.start : span.end]} if quoting else {}
            return {"start": span.start, "end": span.end, "label": f"{span.label} {span.value}".strip()} | quote

        versions = {name: list(map(plain, spans)) for name, spans in conflict.versions}
        return {"id": self.document.id} | conflict._asdict() | {"versions": versions}


def meaning(spans: tuple[Span, ...]) -> frozenset[tuple[int, int, str, str]]:
    """Equal for versions that the strict measure finds equal, if their times have the same values."""
    return frozenset((span.start, span.end, span.label.upper(), span.value) for span in spans)


def aligned(corpora: Mapping[str, list[Document]]) -> list[Versions]:
    """By id or else by text, as `evaluate` pairs them."""
    everyone: list[Versions] = []
    for name, documents in corpora.items():
        pairing = pair([versions.document for versions in everyone], documents)
        missing, extra = set(pairing.missing), set(pairing.extra)
        new = [(document, document) for document in documents if document.id in extra]
        everyone += [Versions(document) for document, _ in new]
        for versions, (known, own) in zip(everyone, pairing.pairs + new, strict=True):
            if known.id in missing:
                continue
            versions.own[name] = own
            versions.document = replace(known, patient=known.patient or own.patient, date=known.date or own.date)
            if own.review and not any(versions.review[1:4]):
                versions.review = own.review
    return everyone
