"""Finds a named section of a note by the headings in the pack."""

import regex

from deidrules.errors import InputError, suggestion
from deidrules.formats.columns import name_key

# A heading that the pack lacks still ends a section: capitals before a colon, or a caption alone on its line.
_OTHER_HEADING = r"\p{Lu}{3}[\p{Lu} /&'-]{2,40}:|\p{Lu}[\p{L} /&'-]{2,40}:[ \t]*$"


class Sections:
    def __init__(self, headings: dict[str, list[str]], wanted: list[str]) -> None:
        """A section is named by its key or by any of its headings."""
        keys = {name: {name_key(one) for one in (name, *some)} for name, some in headings.items()}
        for name in wanted:
            if not any(name_key(name) in own for own in keys.values()):
                raise InputError(f"the pack has no section '{name}'{suggestion(name, headings)}")
        sections = ([name] if name in keys else [s for s in keys if name_key(name) in keys[s]] for name in wanted)
        self._wanted = {key for some in sections for section in some for key in keys[section]}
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
            if name_key(heading["known"] or "") in self._wanted
        ]
