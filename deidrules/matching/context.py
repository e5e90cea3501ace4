"""Cues: what must stand around a match (`require`), and what must not (`veto`)."""

from bisect import bisect_right
from dataclasses import dataclass

from deidrules.language.pattern import Pattern
from deidrules.matching.scan import Scan

MISSING_CUE = "a required cue is missing"
_MOST_MARKS = 12  # punctuation that a window looks across


@dataclass(frozen=True, slots=True)
class Cues:
    """`left`, `right` and `contains` are the bits of lists and kinds."""

    left: int
    right: int
    within: int
    across_lines: bool
    contains: int
    preceded_by: Pattern | None
    followed_by: Pattern | None
    is_: Pattern | None

    def present(self, scan: Scan, start: int, end: int, first: int, after: int) -> str:
        """The name of the first cue that is there, or nothing. The match runs from the token `first` up to `after`."""
        if self.followed_by and self.followed_by.match(scan, end, after, []) >= 0:
            return "followed_by"
        if self.preceded_by and self.preceded_by.match(scan, start, first, []) >= 0:
            return "preceded_by"
        if self.is_ and self.is_.covers(scan, start, first, end):
            return "is"
        if self.left and self._in_window(scan, first, -1, self.left):
            return "left"
        if self.right or self.contains:
            after += scan.starts[after] < end
            if self.right and self._in_window(scan, after - 1, 1, self.right):
                return "right"
            for place in range(first, after) if self.contains else ():
                if scan.may_start[place] & self.contains and scan.entry_ends(place, self.contains):
                    return "contains"
        return ""

    def _in_window(self, scan: Scan, place: int, direction: int, bits: int) -> bool:
        words_left, beside = self.within, scan.may_end if direction < 0 else scan.may_start
        for _ in range(self.within + _MOST_MARKS):
            place += direction
            if not 0 <= place < len(scan.tokens):
                break
            later = place + (direction < 0)
            if not self.across_lines and "\n" in scan.text[scan.ends[later - 1] : scan.starts[later]]:
                break
            if beside[place] & bits:
                entries = scan.entry_starts if direction < 0 else scan.entry_ends
                if entries(place, bits):
                    return True
            words_left -= scan.tokens[place].isalnum()
            if not words_left:
                break
        return False


@dataclass(frozen=True, slots=True)
class Context:
    require: tuple[Cues, ...] = ()
    veto: tuple[Cues, ...] = ()

    def objection(self, scan: Scan, start: int, end: int) -> str:
        """Why the match does not count, or nothing."""
        if not (self.require or self.veto):
            return ""
        first, after = bisect_right(scan.ends, start), bisect_right(scan.ends, end)
        for cues in self.require:
            if not cues.present(scan, start, end, first, after):
                return MISSING_CUE
        for number, cues in enumerate(self.veto, 1):
            if cue := cues.present(scan, start, end, first, after):
                return f"veto {number} ({cue})"
        return ""
