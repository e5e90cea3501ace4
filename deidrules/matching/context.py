"""Cues: what must stand around a match (`require`), and what must not (`veto`)."""

from dataclasses import dataclass

from deidrules.language.pattern import Pattern
from deidrules.matching.scan import Scan

MISSING_CUE = "a required cue is missing"
_MOST_MARKS = 12  # punctuation that a window looks across


@dataclass(frozen=True)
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

    def present(self, scan: Scan, start: int, end: int) -> str:
        """The name of the first cue that is there, or nothing."""
        if self.followed_by and self.followed_by.match(scan, end, []) >= 0:
            return "followed_by"
        if self.preceded_by and self.preceded_by.match(scan, start, []) >= 0:
            return "preceded_by"
        if self.is_ and self.is_.covers(scan, start, end):
            return "is"
        if self.left or self.right or self.contains:
            inside = scan.tokens_in(start, end)
            if self.left and self._in_window(scan, inside.start, -1, self.left):
                return "left"
            if self.right and self._in_window(scan, inside.stop - 1, 1, self.right):
                return "right"
            if self.contains and any(scan.entry_ends(place, self.contains) for place in inside):
                return "contains"
        return ""

    def _in_window(self, scan: Scan, place: int, direction: int, bits: int) -> bool:
        words_left = self.within
        for _ in range(self.within + _MOST_MARKS):
            place += direction
            if not 0 <= place < len(scan.tokens):
                break
            later = place + (direction < 0)
            if not self.across_lines and "\n" in scan.text[scan.ends[later - 1] : scan.starts[later]]:
                break
            if scan.may_end[place] & bits if direction < 0 else scan.may_start[place] & bits:
                entries = scan.entry_starts if direction < 0 else scan.entry_ends
                if entries(place, bits):
                    return True
            words_left -= scan.tokens[place].isalnum()
            if not words_left:
                break
        return False


@dataclass(frozen=True)
class Context:
    require: tuple[Cues, ...] = ()
    veto: tuple[Cues, ...] = ()

    def objection(self, scan: Scan, start: int, end: int) -> str:
        """Why the match does not count, or nothing."""
        for cues in self.require:
            if not cues.present(scan, start, end):
                return MISSING_CUE
        for number, cues in enumerate(self.veto, 1):
            if cue := cues.present(scan, start, end):
                return f"veto {number} ({cue})"
        return ""
