"""The text of HTML as a browser lays it out: inline tags join their words, and blocks start new lines."""

import re
import warnings
from typing import Any

_BLOCKS = frozenset(
    "address article aside blockquote body caption center dd div dl dt fieldset figcaption footer form "  # noqa: SIM905
    "h1 h2 h3 h4 h5 h6 header hr legend li main nav ol option p pre section table textarea title tr ul".split()
)
_OTHER_TAGS = frozenset(
    "a b big br code col colgroup del em font head html i img input ins label link mark meta s script "  # noqa: SIM905
    "small span strike strong style sub sup tbody td tfoot th thead tt u wbr".split()
)
_UNSEEN = frozenset(["script", "style", "template"])
_ANY_TAG = "|".join(sorted(_BLOCKS | _OTHER_TAGS))
# A lone "<b" or "<p 0.05" in a note is no markup.
SIGN = re.compile(rf"</(?:{_ANY_TAG})\s*>|<(?:w?br|p|hr)\s*/?>", re.IGNORECASE)
_NO_TAG = re.compile(rf"<(?!/?(?:{_ANY_TAG}|\w+:\w+)(?:\s*/?>|\s+[\w:-]+\s*=[^<>]*>)|[!?][-\w\[])", re.IGNORECASE)
_LAYS_OUT_LINES = re.compile(r"<(?:br|p|div|tr|li)\b", re.IGNORECASE)
_SPACES = re.compile(r"[ \t\r\n\f]+")
_BLOCK_EDGE = "\0"
_AROUND_BREAKS = re.compile(r" ?\t?[\0\n][\0\n ]*")


def fragment_text(markup: str) -> str:
    """For a note with tags. A "<" that opens no known tag is text, and line breaks count if no tag makes any."""
    return page_text(_NO_TAG.sub("&lt;", markup), keep_spacing=not _LAYS_OUT_LINES.search(markup))


def page_text(markup: str, keep_spacing: bool = False) -> str:
    from bs4 import BeautifulSoup
    from bs4.element import NavigableString, Tag

    with warnings.catch_warnings(action="ignore"):
        waiting: list[tuple[Any, bool]] = [(BeautifulSoup(markup, "html.parser"), keep_spacing)]
    pieces: list[str] = []
    while waiting:
        node, as_written = waiting.pop()
        if type(node) is str:
            pieces.append(node)
        elif type(node) is NavigableString:
            text = str(node) if as_written else _SPACES.sub(" ", node)
            pieces.append(text if as_written or (pieces and pieces[-1][-1:] not in " \t") else text.lstrip(" "))
        elif isinstance(node, Tag) and node.name not in _UNSEEN:
            pieces += ["^"] * (node.name == "sup" and node.get_text()[:1].isdecimal())
            edge = _BLOCK_EDGE * (node.name in _BLOCKS)
            value = f" {node['value']} " if node.name == "input" and node.get("value") else ""
            after = "\n" if node.name == "br" else "\t" if node.name in ("td", "th") else edge or value
            inside = [(child, as_written or node.name in ("pre", "textarea")) for child in reversed(node.contents)]
            waiting += [(piece, as_written) for piece in [after] if piece] + inside + [(edge, False)] * bool(edge)
    return _AROUND_BREAKS.sub(_line_breaks, "".join(pieces)).strip("\n ")


def _line_breaks(run: re.Match[str]) -> str:
    return "\n" * max(1, run[0].count("\n")) if _BLOCK_EDGE in run[0] else run[0]
