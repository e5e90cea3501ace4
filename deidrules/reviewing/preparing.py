"""Makes the records that a review starts from: blank, with the input's own spans, or pre-annotated by a pack."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from deidrules.deidentifier import Deidentifier
from deidrules.errors import InputError
from deidrules.formats.offsets import without_overlaps
from deidrules.labels import CATEGORY_OF
from deidrules.model import Document, Span
from deidrules.reviewing.record import Mark, Record
from deidrules.reviewing.suspects import suspects_of
from deidrules.schemes import Scheme
from deidrules.scoring.corpora import whole_corpus

GENERIC = "PHI"  # the one label of a first phase


class Preparation:
    """A corpus that has spans keeps them, and the pack then only points to suspects."""

    def __init__(
        self, documents: Sequence[Document], deidentifier: Deidentifier | None, scheme: Scheme | None, suspects: bool
    ) -> None:
        self._deidentifier, self._with_suspects = deidentifier, suspects
        self.losses: Counter[str] = Counter()
        used = {span.label for document in documents for span in document.spans}
        self.has_spans = bool(used)
        self.is_second_phase = used == {GENERIC} and (GENERIC not in scheme.ours if scheme else bool(deidentifier))
        self.documents = whole_corpus(documents, None if self.is_second_phase else scheme)
        offered: Mapping[str, str] = CATEGORY_OF if used <= CATEGORY_OF.keys() else {}
        if scheme:
            offered = scheme.category_of
        elif deidentifier and (self.is_second_phase or used & set(deidentifier.labels) or not used):
            offered = {label: CATEGORY_OF.get(label, label) for label in deidentifier.labels}
        others = () if scheme or self.is_second_phase else sorted(used)
        self.labels = dict(offered) | {label: CATEGORY_OF.get(label, label) for label in others}

    def check_can_preannotate(self) -> None:
        if not (self.has_spans or self._deidentifier):
            raise InputError("the notes have no spans; name a pack to pre-annotate them with --locale")

    def blank(self, document: Document) -> Record:
        return Record(document.id, document.text, document.patient, document.date)

    def preannotated(self, document: Document) -> Record:
        spans, record = without_overlaps(document, self.losses), self.blank(document)
        if self._deidentifier:
            analysis = self._deidentifier.analyse(document)
            found, record.doubt = analysis.spans(), round(self._deidentifier.finder.doubt(document), 4)
            if not self.has_spans:
                spans = found
            elif self.is_second_phase:
                spans = [_labelled_like(span, found) for span in spans]
            if self._with_suspects:
                suspects = suspects_of(analysis, spans, self._deidentifier.scheme)
                record.suspects = [s if s.label in self.labels else s._replace(label="") for s in suspects]
        return replace(record, spans=[Mark(*span[:4], accepted=False) for span in spans])


def _labelled_like(span: Span, found: Sequence[Span]) -> Span:
    """With the label of the find that covers most of it."""

    def overlap(other: Span) -> int:
        return min(span.end, other.end) - max(span.start, other.start)

    best = max(found, key=overlap, default=None)
    return span._replace(label=best.label, rule=best.rule) if best and overlap(best) > 0 else span
