"""Lines up several reviewers' versions of each document, and finds where they differ."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from deidrules.errors import InputError
from deidrules.matching.resolution import clusters
from deidrules.model import Candidate, Document, Review, Span
from deidrules.reviewing.record import Conflict
from deidrules.scoring.corpora import pair


@dataclass
class Versions:
    document: Document
    spans: dict[str, tuple[Span, ...]] = field(default_factory=dict)  # by reviewer; only those who have it
    seconds: dict[str, float] = field(default_factory=dict)
    review: Review = field(default_factory=Review)

    def stretches(self) -> Iterator[Conflict]:
        """Each group of spans that overlap, whether the reviewers agree on it or not."""
        owned = [(name, span) for name, spans in self.spans.items() for span in {s[:3]: s for s in spans}.values()]
        for cluster in clusters([Candidate(*span[:4], number) for number, (_, span) in enumerate(owned)]):
            inside = [owned[candidate.priority] for candidate in cluster]
            versions = tuple((name, tuple(sorted(s for who, s in inside if who == name))) for name in self.spans)
            yield Conflict(cluster[0].start, max(candidate.end for candidate in cluster), versions)

    def conflicts(self) -> list[Conflict]:
        return [stretch for stretch in self.stretches() if len({meaning(spans) for _, spans in stretch.versions}) > 1]

    def described(self, conflict: Conflict, quoting: bool = True) -> dict[str, Any]:
        def plain(span: Span) -> dict[str, Any]:
            quote = {"text": self.document.text[span.start : span.end]} if quoting else {}
            return {"start": span.start, "end": span.end, "label": span.label} | quote

        versions = {name: list(map(plain, spans)) for name, spans in conflict.versions}
        return {"id": self.document.id} | conflict._asdict() | {"versions": versions}


def meaning(spans: tuple[Span, ...]) -> frozenset[tuple[int, int, str]]:
    """Equal for versions that the strict measure finds equal."""
    return frozenset((span.start, span.end, span.label.upper()) for span in spans)


def aligned(corpora: Mapping[str, list[Document]]) -> list[Versions]:
    """By id or else by text, as `evaluate` pairs them."""
    everyone: list[Versions] = []
    for name, documents in corpora.items():
        try:
            pairing = pair([versions.document for versions in everyone], documents)
        except InputError as error:
            raise InputError(f"{str(error).rpartition(': ')[0]}: {name} has another text under this id") from None
        missing, extra, by_id = set(pairing.missing), set(pairing.extra), {d.id: d for d in documents}
        new = [(document, document.spans) for document in documents if document.id in extra]
        everyone += [Versions(replace(document, spans=())) for document, _ in new]
        for versions, (document, spans) in zip(everyone, pairing.pairs + new, strict=True):
            if document.id in missing:
                continue
            versions.spans[name] = spans
            own = by_id.get(document.id, document)
            known = versions.document
            versions.document = replace(known, patient=known.patient or own.patient, date=known.date or own.date)
            if own.review:
                versions.seconds[name] = own.review.seconds
                versions.review = versions.review if any(versions.review[1:4]) else own.review
    return everyone
