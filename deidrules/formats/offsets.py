"""Moves spans between the ways that formats count characters, and fits them to what a format can hold."""

import json
import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path, PurePosixPath

from deidrules.formats.destination import Destination
from deidrules.matching.resolution import resolve
from deidrules.model import Candidate, Document, Span

Move = Callable[[int], int]

ASTRAL = re.compile("[\U00010000-\U0010ffff]")  # two units in UTF-16
_LINE_END = re.compile(r"\r\n?|\n")


def _doubling(places: Sequence[int]) -> Move:
    """From a text to one in which the characters at these places take two."""
    return lambda offset: offset + bisect_left(places, offset)


def _halving(places: Sequence[int]) -> Move:
    """The way back from `_doubling`."""
    seconds = [place + count + 1 for count, place in enumerate(places)]
    return lambda offset: offset - bisect_left(seconds, offset)


def to_utf16(text: str) -> Move:
    return _doubling([found.start() for found in ASTRAL.finditer(text)])


def from_utf16(text: str) -> Move:
    return _halving([found.start() for found in ASTRAL.finditer(text)])


def moved_onto(document: Document, text: str, move: Move, move_end: Move | None = None) -> Document:
    """With its spans and links on another text. Those that shrink to nothing are left out."""

    def moved(start: int, end: int) -> tuple[int, int]:
        return move(start), (move_end or move)(end)

    spans = (Span(*moved(span.start, span.end), span.label, span.rule, value=span.value) for span in document.spans)
    links = (link._replace(event=moved(*link.event), time=moved(*link.time)) for link in document.links)
    whole = tuple(link for link in links if link.event[0] < link.event[1] and link.time[0] < link.time[1])
    return replace(document, text=text, spans=tuple(span for span in spans if span.start < span.end), links=whole)


def _line_ends_file(stem: str) -> str:
    path = PurePosixPath(stem)
    return str(path.with_name(f".{path.name}.line-ends"))


def with_line_feeds(document: Document) -> Document:
    """For tools that miscount CRLF."""
    if "\r" not in document.text:
        return document
    doubles = [found.start() for found in re.finditer("\r\n", document.text)]
    move = _halving([place - count for count, place in enumerate(doubles)])
    return moved_onto(document, _LINE_END.sub("\n", document.text), move)


def put_line_ends(original: Document, stem: str, destination: Destination) -> None:
    """A hidden file keeps what `with_line_feeds` changed, for `with_own_line_ends`."""
    if "\r" in original.text:
        destination.put(_line_ends_file(stem), json.dumps(_LINE_END.findall(original.text)))
        destination.losses[
            "line ends were written as LF, which the tool needs, and come back on reading; documents"
        ] += 1
    elif destination.path:
        (destination.path / _line_ends_file(stem)).unlink(missing_ok=True)


def with_own_line_ends(document: Document, path: Path) -> Document:
    try:
        ends = json.loads(path.with_name(_line_ends_file(path.stem)).read_bytes())
    except (OSError, ValueError):
        return document
    places = [found.start() for found in re.finditer("\n", document.text)]
    if not isinstance(ends, list) or len(ends) != len(places) or not set(map(str, ends)) <= {"\r", "\n", "\r\n"}:
        return document
    text = "".join(line + end for line, end in zip(document.text.split("\n"), [*ends, ""], strict=True))
    return moved_onto(document, text, _doubling([p for p, end in zip(places, ends, strict=True) if len(end) == 2]))


def without_overlaps(document: Document, losses: Counter[str]) -> Sequence[Span]:
    """The longer span wins, and the shorter keeps what is left of it."""
    spans = sorted(document.spans)
    if all(earlier.end <= later.start for earlier, later in pairwise(spans)):
        return spans
    apart = resolve(document.text, [Candidate(span.start, span.end, span.label, span.rule, 0) for span in spans])
    losses["overlapping spans cannot be held, and were cut or joined; documents"] += 1
    losses["spans nested in a longer one, or joined to it, are no spans of their own"] += len(spans) - len(apart)
    return apart


def pieces_of(document: Document, losses: Counter[str]) -> Iterator[tuple[str, Span | None]]:
    """The whole text, cut at the edges of its spans."""
    done = 0
    for span in without_overlaps(document, losses):
        yield document.text[done : span.start], None
        yield document.text[span.start : span.end], span
        done = span.end
    yield document.text[done:], None
