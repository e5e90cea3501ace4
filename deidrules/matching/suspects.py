"""What looks like an identifier, and was left visible or hidden on weak grounds. Offsets index the cleaned text."""

import re
from collections.abc import Iterator

from deidrules.labels import KEEP
from deidrules.matching.analysis import Analysis
from deidrules.matching.kinds import TITLE, UPPER
from deidrules.matching.resolution import resolve
from deidrules.model import KEPT

_CODE = re.compile(
    r"(?<![\w./-])(?=(?:[A-Z/.-]{0,8}\d){3})[A-Z0-9]+(?:[-/.][A-Z0-9]+|[ ]\d{3,}\b){0,6}(?![\w/-]|[.,:]\d)"
)
_AMOUNT = re.compile(r"\d{1,3}(?:[-/]\d{1,3})?|\d+\.\d+(?:-\d+\.\d+)?")


class Suspects:
    """A find of less than `sure` priority, which had no cue, explains nothing."""

    def __init__(self, analysis: Analysis, sure: int) -> None:
        self._scan, rules = analysis.scan, analysis.pack.rules
        self._bits = analysis.pack.vocabulary.bits
        self._explained, self._hidden = bytearray(self._scan.length), bytearray(self._scan.length)
        for span in resolve(self._scan.text, analysis.contenders([])):
            for marks in [self._hidden] + [self._explained] * (rules[span.rule].priority >= sure):
                marks[span.start : span.end] = b"\1" * (span.end - span.start)
        for keep in (c for c in analysis.found if c.label == KEEP and c.fate is KEPT and not rules[c.rule].labels):
            self._explained[keep.start : keep.end] = b"\1" * (keep.end - keep.start)

    def is_hidden(self, start: int) -> bool:
        return bool(self._hidden[start])

    def words(self) -> Iterator[int]:
        """The tokens that are capitalised inside a sentence or a field, and that no dictionary holds."""
        scan, known = self._scan, self._bits.get("known_words", 0) | self._bits.get("never_names", 0)
        for place, word in enumerate(scan.words):
            if word.case in (TITLE, UPPER) and len(word.key) > 2 and not word.possible & known:
                in_field = scan.tokens[place - 1] == ":" and place > 0
                if not self._explained[scan.starts[place]] and (in_field or scan.has(word, place, TITLE)):
                    yield place

    def numbers(self) -> Iterator[tuple[int, int]]:
        """Codes of three digits or more that are no amount, and have no unit."""
        scan, units = self._scan, self._bits.get("measure_units", 0) | self._bits.get("time_units", 0)
        for code in _CODE.finditer(scan.text):
            has_unit = scan.may_start[scan.token_at(code.end())] & units
            if not (has_unit or self._explained[code.start()] or _AMOUNT.fullmatch(code[0])):
                yield code.span()
