"""Applies edits to a text, and maps offsets between the text before and after."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable

from deidrules.model import Edit


class OffsetMap:
    __slots__ = ("_new_ends", "_new_starts", "_old", "text")

    def __init__(self, text: str, edits: Iterable[Edit]) -> None:
        """The edits are in order and do not overlap. Only those that change the length are remembered."""
        self._new_starts: list[int] = []
        self._new_ends: list[int] = []
        self._old: list[tuple[int, int]] = []
        pieces: list[str] = []
        done = length = 0
        for start, end, new in edits:
            pieces += text[done:start], new
            length += start - done
            if len(new) != end - start:
                self._new_starts.append(length)
                self._new_ends.append(length + len(new))
                self._old.append((start, end))
            length += len(new)
            done = end
        self.text = "".join(pieces) + text[done:]

    @property
    def shifts(self) -> bool:
        return bool(self._old)

    def old_span(self, start: int, end: int) -> tuple[int, int]:
        """A stretch that was rewritten is taken whole."""
        if (edit := bisect_right(self._new_starts, start) - 1) >= 0:
            past = start - self._new_ends[edit]
            start = self._old[edit][1] + past if past >= 0 else self._old[edit][0]
        if (edit := bisect_left(self._new_starts, end) - 1) >= 0:
            end = self._old[edit][1] + max(0, end - self._new_ends[edit])
        return start, end

    def new_place(self, place: int) -> int:
        if (edit := bisect_left(self._old, (place, 0)) - 1) < 0:
            return place
        return self._new_ends[edit] + max(0, place - self._old[edit][1])
