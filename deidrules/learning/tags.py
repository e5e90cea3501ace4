"""Between spans and a tag for each token: B- opens a span, I- continues it, and O is outside."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence

from deidrules.model import Span

OUTSIDE = "O"


def tags_of(starts: Sequence[int], ends: Sequence[int], spans: Iterable[Span]) -> list[str]:
    """A span takes every token that it touches. Of two that overlap, the longer wins."""
    tags = [OUTSIDE] * len(starts)
    for span in sorted(spans, key=lambda span: span.end - span.start):
        first, stop = bisect_right(ends, span.start), bisect_left(starts, span.end)
        if first < stop:
            tags[first:stop] = [f"B-{span.label}", *[f"I-{span.label}"] * (stop - first - 1)]
    return tags


def runs_of(tags: Sequence[str]) -> Iterator[tuple[int, int, str]]:
    """The first token, the last and the label of each span. An I- that continues nothing opens one."""
    first, label = 0, ""
    for place, tag in enumerate([*tags, OUTSIDE]):
        if label and tag != f"I-{label}":
            yield first, place - 1, label
            label = ""
        if not label and tag != OUTSIDE:
            first, label = place, tag[2:]
