"""Adds spans from elsewhere to those of the rules, without uncovering anything."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

import regex

from deidrules.matching.finding import without_space
from deidrules.model import Span, paint

_FROM_WORD_TO_WORD = regex.compile(r"[\p{L}\p{N}](?:.*[\p{L}\p{N}\p{M}])?", regex.DOTALL)


def with_added(text: str, spans: Sequence[Span], others: Iterable[Span]) -> list[Span]:
    """All of either stays covered, but for spaces where one cuts another. An added span gives its label to what it
    covers. What it leaves of another span joins it if their labels agree or no word is left. One that lies inside a
    span of the same label adds nothing."""
    owners: list[Span | None] = [None] * len(text)
    for span in spans:
        owners[span.start : span.end] = [span] * (span.end - span.start)
    for span in sorted(others, key=lambda span: span.end - span.start):
        around = owners[span.start] if span.start < span.end <= len(text) else span
        if not (around and around.label == span.label and span.end <= around.end):
            owners[span.start : span.end] = [span] * (span.end - span.start)
    pieces: list[tuple[Span, bool]] = []  # with whether it is what is left of a span
    place = 0
    for owner, run in groupby(owners):
        start, place = place, place + len(list(run))
        if owner:
            is_rest = (start, place) != owner[:2]
            pieces.append((Span(start, place, owner.label, owner.rule) if is_rest else owner, is_rest))
    trimmed = ((span, without_space(text, span.start, span.end)) for span in _joined(text, pieces))
    return [span._replace(start=start, end=end) for span, (start, end) in trimmed if start < end]


def beside(text: str, spans: Sequence[Span], others: Iterable[Span]) -> Iterator[Span]:
    """What `spans` leave of each other span. An edge that was cut sheds its spaces and punctuation."""
    covered = paint(len(text), spans)
    for other in others:
        if covered.find(1, other.start, other.end) < 0:
            yield other
            continue
        for free in regex.finditer(rb"\0+", covered, pos=other.start, endpos=other.end):
            if words := _FROM_WORD_TO_WORD.search(text, *free.span()):
                yield Span(*words.span(), other.label, other.rule)


def _joined(text: str, pieces: list[tuple[Span, bool]]) -> list[Span]:
    def is_wordless(span: Span) -> bool:
        return not any(map(str.isalnum, text[span.start : span.end]))

    joined: list[tuple[Span, bool]] = []
    for span, is_rest in pieces:
        if joined and joined[-1][0].end == span.start:
            before, was_rest = joined[-1]
            agree = before.label == span.label
            if is_rest and (agree or is_wordless(span)):
                joined[-1] = before._replace(end=span.end, parts=()), False
                continue
            if was_rest and (agree or is_wordless(before)):
                joined[-1] = span._replace(start=before.start, parts=()), False
                continue
        joined.append((span, is_rest))
    return [span for span, _ in joined]
