"""A document's cleaned text with its times, as normalising and linking both ask about it."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property

from deidrules.matching.rules import Pack
from deidrules.matching.scan import Scan
from deidrules.model import Span
from deidrules.text.sentences import sentence_ends
from deidrules.text.tokens import fold


class Passage:
    def __init__(self, pack: Pack, scan: Scan, times: list[Span], line_by_line: bool = False) -> None:
        self.pack, self.scan, self.times, self._line_by_line = pack, scan, times, line_by_line

    @cached_property
    def _sentence_ends(self) -> list[int]:
        text, bit = self.scan.text, self.pack.vocabulary.bits["shortened_words"]
        if self._line_by_line:
            return [place for place, char in enumerate(text + "\n") if char == "\n"]
        ends = sentence_ends(text, lambda word: bool(self.pack.vocabulary.table.lists_of(fold(word)) & bit))
        inside = {place for time in self.times for place in range(time.start + 1, time.end)}
        inside.update(time.end for time in self.times if not self._opens_sentence(time))
        return [end for end in ends if end not in inside or text[end - 1 : end] != "."]

    def _opens_sentence(self, time: Span) -> bool:
        """Whether the word after "b.i.d." or "3.4." does. After a date, a capital may be just a noun's."""
        scan, token = self.scan, self.scan.token_at(time.end)
        is_function_word = scan.may_start[token] & self.pack.vocabulary.bits["function_words"]
        is_capital = token < len(scan.tokens) and scan.tokens[token][0].isupper()
        return is_capital and bool(is_function_word or time.label != "DATE")

    def sentence_of(self, place: int) -> int:
        return bisect_right(self._sentence_ends, place)

    def cues(self, name: str, span: Span, direction: int, most: int) -> Iterator[int]:
        """The tokens at which an entry of this list stands, among so many beside the span in its sentence."""
        scan, bit, tokens = self.scan, self.pack.vocabulary.bits[name], self.scan.tokens_in(span.start, span.end)
        before, after = (
            range(tokens.start - 1, max(0, tokens.start - most) - 1, -1),
            range(tokens.stop, len(scan.tokens)),
        )
        for token in before if direction < 0 else after[:most]:
            if scan.may_start[token] & bit and scan.entry_ends(token, bit):
                if self.sentence_of(scan.starts[token]) != self.sentence_of(span.start):
                    return
                yield token

    def has_cue(self, name: str, span: Span, direction: int, most: int) -> bool:
        return next(self.cues(name, span, direction, most), None) is not None
