"""The ways to replace a span. Everything outside the spans comes out unchanged."""

import re
from collections.abc import Sequence
from enum import StrEnum

from deidrules.errors import InputError, suggestion
from deidrules.model import Span

_NOT_LINE_END = re.compile(r"[^\r\n]")


class Mode(StrEnum):
    TAG = "tag"
    NUMBERED = "numbered"
    MASK = "mask"
    SURROGATE = "surrogate"
    PHYSIONET = "physionet"


def as_mode(name: str) -> Mode:
    try:
        return Mode(name)
    except ValueError:
        raise InputError(f"unknown mode '{name}'{suggestion(name, Mode)}") from None


def tag(span: Span) -> str:
    return f"[{span.label}]"


def numbered_tags(text: str, spans: Sequence[Span]) -> list[str]:
    from deidrules.redaction.numbering import number_spans

    return [f"[{span.label}-{number}]" for span, number in zip(spans, number_spans(text, spans), strict=True)]


def masks(text: str, spans: Sequence[Span]) -> list[str]:
    return [_NOT_LINE_END.sub("X", text[span.start : span.end]) for span in spans]


def rewrite(text: str, spans: Sequence[Span], replacements: Sequence[str]) -> tuple[str, tuple[Span, ...]]:
    """The redacted text, and where the replacements stand in it. `spans` are in order and do not overlap."""
    pieces: list[str] = []
    placed: list[Span] = []
    done = length = 0
    for span, replacement in zip(spans, replacements, strict=True):
        length += span.start - done
        placed.append(Span(length, length + len(replacement), span.label, span.rule))
        pieces += text[done : span.start], replacement
        length += len(replacement)
        done = span.end
    return "".join(pieces) + text[done:], tuple(placed)
