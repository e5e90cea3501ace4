"""What the formats share in reading records: JSON, and spans that must fit their text."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from html import unescape
from typing import Any

from deidrules.errors import InputError
from deidrules.formats.destination import Destination
from deidrules.formats.source import Source
from deidrules.model import Document, Failure, Link, Span

_WHOLE_NUMBER = re.compile(r"-?[0-9]{1,11}(?:\.0)?")
_NOT_IN_LABEL = re.compile(r"[^A-Za-z0-9_-]")


def parse_json(text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        line = f"line {error.lineno}, " if error.lineno > 1 else ""
        raise InputError(f"is not valid JSON ({error.msg.removesuffix(' at')} at {line}column {error.colno})") from None
    except (RecursionError, ValueError):
        raise InputError("is not valid JSON (too deep, or a number is too long)") from None


def json_line(record: Any) -> bytes:
    """Line separators other than LF are escaped, as some readers split at them."""
    text = json.dumps(record, ensure_ascii=False)
    for separator in "" if text.isascii() else "\x85\u2028\u2029":
        text = text.replace(separator, f"\\u{ord(separator):04x}")
    return text.encode(errors="backslashreplace") + b"\n"


def is_json_list(source: Source) -> bool:
    return bool(re.match(r'\[\s*(?:\{\s*"|\]\s*$)', source.head))


def read_json_lines(source: Source, convert: Callable[[dict[str, Any], str], Document]) -> Iterator[Document | Failure]:
    """`convert` gets a record, and an id for a record that has none. A bad line fails alone.

    One JSON list of records is read too, though not a record at a time.
    """
    listed = is_json_list(source)
    for number, item in enumerate(parse_json(source.text()), 1) if listed else source.lines():
        if not (listed or item.strip()):
            continue
        try:
            if not isinstance(record := item if listed else parse_json(item), dict):
                raise InputError("is not a JSON object")
            yield convert(record, f"{source.id}-{number}")
        except InputError as error:
            yield Failure(f"{source.name}:{' record ' * listed}{number}", str(error))


def checked_span(
    text: str, start: Any, end: Any, label: Any, name: str, quoted: str | None = None, place: str = ""
) -> Span:
    """A span that fits its text. `quoted` is the file's own copy of it, in which tools change the white space."""
    if not (isinstance(label, str) and label):
        raise InputError(f"span {name} has no label")
    if not all(_WHOLE_NUMBER.fullmatch(str(edge)) for edge in (start, end)):
        raise InputError(f"span {name} needs whole numbers for its start and end")
    start, end = int(float(start)), int(float(end))
    place = place or f"{start}-{end}"
    if not 0 <= start < end <= len(text):
        raise InputError(f"span {name} ({place}) does not fit a text of {len(text)} characters")
    if quoted is not None and _visible(quoted) != _visible(text[start:end]):
        raise InputError(f"span {name} ({place}) is not on the text that it quotes; were line ends converted?")
    return Span(start, end, label)


def _visible(text: str) -> str:
    return "".join(unescape(text).replace("\ufeff", "").split())


def rule_note(span: Span | Link) -> str:
    """The rule, for a format that has only a comment to keep it in."""
    return f"rule {' '.join(span.rule.split())}" if span.rule else ""


def rule_in(note: str) -> str:
    return note.removeprefix("rule ") if note.startswith("rule ") else ""


def plain_label(label: str, destination: Destination) -> str:
    if (plain := _NOT_IN_LABEL.sub("_", label)) != label:
        destination.losses[f"this format cannot hold the label '{label}'; written as {plain}"] += 1
    return plain


def in_order(spans: Iterable[Span]) -> tuple[Span, ...]:
    return tuple(sorted(spans, key=lambda span: span[:3]))
