"""Sets a document's fields after its text, so that one pass redacts both and gives them the same replacements."""

from bisect import bisect_left
from collections.abc import Sequence

from deidrules.dates.parts import without_time
from deidrules.labels import CATEGORY_OF, KEEP
from deidrules.model import Document, Edit, Field, Span
from deidrules.redaction.modes import rewrite

_BETWEEN = "\n\n.\n\n"  # no rule reads across it


class TextAndFields:
    """Only `searched` needs the rules. The fields that are known to identify come after it, with spans of their own."""

    def __init__(self, document: Document, leave: Sequence[str]) -> None:
        self._document = document
        self._places: dict[Field, tuple[int, int]] = {}
        self.text, self.given = document.text, list[Span]()
        self.searched = self.text
        if not document.fields:
            return
        wanted = [
            field for field in dict.fromkeys(document.fields) if field.value and field.label not in (KEEP, *leave)
        ]
        self._append([field for field in wanted if not field.label])
        self.searched = self.text
        self._append([field for field in wanted if field.label])

    def _append(self, fields: list[Field]) -> None:
        end = len(self.text)
        for field in fields:
            start, end = end + len(_BETWEEN), end + len(_BETWEEN) + len(field.value)
            self._places[field] = start, end
            if field.label:
                value = without_time(field.value) if CATEGORY_OF.get(field.label) == "DATE" else field.value
                self.given.append(Span(start, start + len(value), field.label, "field"))
        self.text = _BETWEEN.join([self.text, *(field.value for field in fields)])

    def redacted(self, spans: Sequence[Span], replacements: Sequence[str]) -> Document:
        """Nothing of the original is left but its id."""
        document = self._document
        if not (document.fields or document.frame):
            return Document(document.id, *rewrite(document.text, spans, replacements))
        starts = [span.start for span in spans]

        def piece(start: int, end: int) -> tuple[list[Span], Sequence[str]]:
            first, last = bisect_left(starts, start), bisect_left(starts, end)
            first -= first > 0 and spans[first - 1].end > start
            moved = [
                Span(max(s.start, start) - start, min(s.end, end) - start, s.label, s.rule) for s in spans[first:last]
            ]
            return moved, replacements[first:last]

        own, new = piece(0, len(document.text))
        values = {field: rewrite(field.value, *piece(*place))[0] for field, place in self._places.items()}
        fields = tuple(field._replace(value=values.get(field, field.value)) for field in document.fields)
        frame = None
        if document.frame and not isinstance(document.frame, str):
            edits: list[Edit] = [(span.start, span.end, text) for span, text in zip(own, new, strict=True)]
            frame = document.frame.filled(edits, fields)
        named = tuple(field for field in fields if field.name)
        return Document(document.id, *rewrite(document.text, own, new), fields=named, frame=frame)
