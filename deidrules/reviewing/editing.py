"""What a reviewer can do to a document. An edit names the span that it means, so those of two tabs add up."""

from collections.abc import Collection
from dataclasses import dataclass

import regex

from deidrules.errors import InputError
from deidrules.matching.adding import beside
from deidrules.model import Span, paint
from deidrules.reviewing.record import LISTS, Mark, Record, item_of, plain_item

_MOST_UNDONE = 200
_WORD = regex.compile(r"[\p{L}\p{M}]+|\p{N}+")
_WORD_BACKWARD = regex.compile(_WORD.pattern, regex.REVERSE)
_VISIBLE = regex.compile(r"[^\s\ufeff](?:.*[^\s\ufeff])?", regex.DOTALL)
_STALE = "This document changed in another tab, so that was not done. It is now shown as it is."


@dataclass(frozen=True)
class Edit:
    action: str
    start: int = 0
    end: int = 0
    label: str = ""
    choice: str | None = None  # the reviewer whose version settles a conflict; none of them if None
    revision: int = 0  # of the document as the reviewer saw it


class Editor:
    """Each action gives the stretch to show afterwards, if there is one. A refusal is an InputError."""

    def __init__(self, record: Record, labels: Collection[str]) -> None:
        self._record, self._labels, self._text = record, labels, record.text

    def apply(self, edit: Edit) -> tuple[int, int] | None:
        record = self._record
        if record.waits_for:
            raise InputError(f"This document waits until {record.waits_for} has finished it.")
        if edit.action not in _ACTIONS or not 0 <= edit.start <= edit.end <= len(self._text):
            raise InputError("That edit is not known, or does not fit the text.")
        if edit.action in ("undo", "finish") and edit.revision != record.revision:
            raise InputError(_STALE)
        before, was_done = {name: set(getattr(record, name)) for name in LISTS}, record.done
        shown: tuple[int, int] | None = getattr(self, f"_{edit.action}")(edit)
        step: dict[str, object] = {"done": was_done} if record.done != was_done else {}
        for name, old in before.items():
            getattr(record, name).sort()
            if (new := set(getattr(record, name))) != old:
                step[name] = {"gone": list(map(plain_item, old - new)), "come": list(map(plain_item, new - old))}
        if step and edit.action != "undo":
            record.history = [*record.history[-_MOST_UNDONE:], step]
        record.revision += bool(step)
        return shown

    def _span(self, edit: Edit) -> Mark:
        if not (found := [mark for mark in self._record.spans if mark[:2] == (edit.start, edit.end)]):
            raise InputError(_STALE)
        return found[0]

    def _put(self, new: list[Mark]) -> None:
        """Of a span that is partly covered, the rest keeps its label."""
        record, placed = self._record, [Span(*mark[:4]) for mark in new]
        covered, accepted = paint(len(self._text), placed), {mark[:2] for mark in record.spans if mark.accepted}
        rests = beside(self._text, placed, (Span(*mark[:4]) for mark in record.spans))
        record.spans = [Mark(*rest[:4], rest[:2] in accepted) for rest in rests] + new
        record.suspects = [s for s in record.suspects if covered.find(0, s.start, s.end) >= 0]

    def _accept(self, edit: Edit) -> tuple[int, int]:
        self._put([self._span(edit)._replace(accepted=True)])
        return edit.start, edit.end

    def _mark(self, edit: Edit) -> tuple[int, int]:
        if edit.label not in self._labels:
            raise InputError("That label is not on offer.")
        if not (visible := _VISIBLE.search(self._text, edit.start, edit.end)):
            raise InputError("Select some text first.")
        self._put([Mark(*visible.span(), edit.label)])
        self._record.conflicts = [
            one._replace(settled="by hand") if one.start < visible.end() and visible.start() < one.end else one
            for one in self._record.conflicts
        ]
        return visible.span()

    def _delete(self, edit: Edit) -> None:
        self._record.spans.remove(self._span(edit))

    def _dismiss(self, edit: Edit) -> None:
        self._record.suspects = [one for one in self._record.suspects if one[:2] != (edit.start, edit.end)]

    def _moved(self, old: Mark, word: regex.Match[str] | None, start: int | None, end: int | None) -> tuple[int, int]:
        """An edge that is None is the word's."""
        if not word:
            raise InputError("That edge cannot move further.")
        self._record.spans.remove(old)
        new = Mark(word.start() if start is None else start, word.end() if end is None else end, old.label)
        self._put([new])
        return new.start, new.end

    def _start_left(self, edit: Edit) -> tuple[int, int]:
        return self._moved(self._span(edit), _WORD_BACKWARD.search(self._text, 0, edit.start), None, edit.end)

    def _start_right(self, edit: Edit) -> tuple[int, int]:
        words = (w for w in _WORD.finditer(self._text, edit.start, edit.end) if w.start() > edit.start)
        return self._moved(self._span(edit), next(words, None), None, edit.end)

    def _end_left(self, edit: Edit) -> tuple[int, int]:
        words = (w for w in _WORD_BACKWARD.finditer(self._text, edit.start, edit.end) if w.end() < edit.end)
        return self._moved(self._span(edit), next(words, None), edit.start, None)

    def _end_right(self, edit: Edit) -> tuple[int, int]:
        return self._moved(self._span(edit), _WORD.search(self._text, edit.end), edit.start, None)

    def _occurrences(self, mark: Mark) -> set[tuple[int, int]]:
        """As whole words, in any letter case and with any spacing."""
        words = r"\s+".join(map(regex.escape, self._text[mark.start : mark.end].split()))
        edge = r"(?<![\p{L}\p{M}](?=[\p{L}\p{M}])|\p{N}(?=\p{N}))"
        return {found.span() for found in regex.finditer(f"(?i){edge}{words}{edge}", self._text)} | {mark[:2]}

    def _mark_all(self, edit: Edit) -> tuple[int, int]:
        """An occurrence inside a longer span stays part of that."""
        model, owners = self._span(edit), {}
        for mark in self._record.spans:
            owners.update(dict.fromkeys(range(mark.start, mark.end), mark))
        new: list[Mark] = []
        for start, end in sorted(self._occurrences(model)):
            around = owners.get(start)
            if (new and start < new[-1].end) or (around and end <= around.end and around[:2] != (start, end)):
                continue
            is_right = around and around[:3] == (start, end, model.label)
            new.append(around._replace(accepted=True) if around and is_right else Mark(start, end, model.label))
        self._put(new)
        return edit.start, edit.end

    def _delete_all(self, edit: Edit) -> None:
        places = self._occurrences(self._span(edit))
        self._record.spans = [mark for mark in self._record.spans if mark[:2] not in places]

    def _settle(self, edit: Edit) -> tuple[int, int]:
        record, place = self._record, (edit.start, edit.end)
        conflict = next((one for one in record.conflicts if one[:2] == place), None)
        if conflict is None or edit.choice not in (None, *dict(conflict.versions)):
            raise InputError(_STALE)
        record.spans = [mark for mark in record.spans if not edit.start <= mark.start < mark.end <= edit.end]
        self._put([Mark(*span[:4]) for span in dict(conflict.versions).get(edit.choice or "", ())])
        settled = conflict._replace(settled=f"chose {edit.choice}" if edit.choice else "chose none")
        record.conflicts = [settled if one[:2] == place else one for one in record.conflicts]
        return place

    def _finish(self, edit: Edit) -> None:
        record = self._record
        if count := sum(not conflict.settled for conflict in record.conflicts):
            raise InputError(f"Conflicts still open: {count}. Press C.")
        if labels := [mark.label for mark in record.spans if mark.label not in self._labels]:
            raise InputError(f"Spans that need another label than {labels[0]}: {len(labels)}.")
        record.spans, record.done = [mark._replace(accepted=True) for mark in record.spans], True

    def _undo(self, edit: Edit) -> tuple[int, int] | None:
        record = self._record
        if not record.history:
            raise InputError("There is nothing to undo.")
        step, back = record.history.pop(), []
        record.done = step.get("done", record.done)
        for name in filter(step.__contains__, LISTS):
            gone, come = ({item_of(name, item) for item in step[name][side]} for side in ("gone", "come"))
            setattr(record, name, [*(item for item in getattr(record, name) if item not in come), *gone])
            back += [(item.start, item.end) for item in gone]
        return min(back, default=None)


_ACTIONS = frozenset(
    {"accept", "mark", "delete", "dismiss", "mark_all", "delete_all", "settle", "finish", "undo"}
    | {"start_left", "start_right", "end_left", "end_right"}
)
