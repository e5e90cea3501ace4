"""Replaces the spans of a text. Everything outside them comes out unchanged."""

import re
from collections.abc import Callable, Sequence
from enum import StrEnum

from deidrules.errors import InputError, suggestion
from deidrules.model import Span

_NOT_LINE_END = re.compile(r"[^\r\n]")


class Mode(StrEnum):
    TAG = "tag"
    NUMBERED = "numbered"
    MASK = "mask"


def as_mode(name: str) -> Mode:
    if name not in list(Mode):
        raise InputError(f"unknown mode '{name}'{suggestion(name, Mode)}")
    return Mode(name)


def _tags(text: str, spans: Sequence[Span]) -> list[str]:
    return [f"[{span.label}]" for span in spans]


def _numbered_tags(text: str, spans: Sequence[Span]) -> list[str]:
    from deidrules.redaction.numbering import number_spans

    return [f"[{span.label}-{number}]" for span, number in zip(spans, number_spans(text, spans), strict=True)]


def _masks(text: str, spans: Sequence[Span]) -> list[str]:
    return [_NOT_LINE_END.sub("X", text[span.start : span.end]) for span in spans]


_REPLACEMENTS: dict[Mode, Callable[[str, Sequence[Span]], list[str]]] = {
    Mode.TAG: _tags,
    Mode.NUMBERED: _numbered_tags,
    Mode.MASK: _masks,
}


def rewrite(text: str, spans: Sequence[Span], mode: Mode) -> tuple[str, tuple[Span, ...]]:
    """The redacted text, and where the replacements stand in it. `spans` are in order and do not overlap."""
    pieces: list[str] = []
    placed: list[Span] = []
    done = length = 0
    for span, replacement in zip(spans, _REPLACEMENTS[mode](text, spans), strict=True):
        length += span.start - done
        placed.append(Span(length, length + len(replacement), span.label, span.rule))
        pieces += text[done : span.start], replacement
        length += len(replacement)
        done = span.end
    return "".join(pieces) + text[done:], tuple(placed)
