"""Finds a named section of a note by the headings in the pack."""

import regex

from deidrules.errors import InputError, suggestion
from deidrules.formats.columns import name_key

# A heading that the pack lacks still ends a section: capitals before a colon, or a caption alone on its line.
_OTHER_HEADING = r"\p{Lu}{3}[\p{Lu} /&'-]{2,40}:|\p{Lu}[\p{L} /&'-]{2,40}:[ \t]*$"


class Sections:
    def __init__(self, headings: dict[str, list[str]], wanted: list[str]) -> None:
        """A section is named by its key or by any of its headings."""
        self._section_of = {name_key(one): name for name, some in headings.items() for one in (name, *some)}
        for name in wanted:
            if name_key(name) not in self._section_of:
                raise InputError(f"the pack has no section '{name}'{suggestion(name, headings)}")
        self._wanted = {self._section_of[name_key(name)] for name in wanted}
        written = sorted((one for some in headings.values() for one in some), key=len, reverse=True)
        known = "|".join(r"[ \t]+".join(map(regex.escape, one.split())) for one in written)
        self._heading = regex.compile(
            rf"(?:^|(?<=\r))[ \t\ufeff#*]{{0,12}}(?:(?P<known>(?i:{known}))[ \t*]*(?::|\r|$)|{_OTHER_HEADING})"
            rf"|(?<=[.!?][ ]+)(?=\p{{Lu}})(?P<known>(?i:{known}))[ ]?:".replace("$", r"\r?$"),
            regex.MULTILINE,
        )

    def of(self, text: str) -> list[tuple[int, int]]:
        headings = list(self._heading.finditer(text))
        ends = [heading.start() for heading in headings[1:]] + [len(text)]
        return [
            (heading.end(), end)
            for heading, end in zip(headings, ends, strict=False)
            if self._section_of.get(name_key(heading["known"] or "")) in self._wanted
        ]
