"""One colour for each category of label, the same in every page and tool."""

import zlib

from deidrules.labels import CATEGORIES

_COLOURS = ("#f4a6a0", "#d9b8f0", "#9fd8a4", "#f7c98b", "#f5e27a", "#8fd9df", "#a6c4f5", "#cfcfcf")
_OF_CATEGORY = dict(zip(CATEGORIES, _COLOURS, strict=True))


def colour_of(category: str) -> str:
    return _OF_CATEGORY.get(category) or _COLOURS[zlib.crc32(category.encode(errors="replace")) % len(_COLOURS)]
