"""HL7's separators and escapes. The hl7 package's own unescaping drops some, and gives no offsets."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache

from deidrules.decoding import decode
from deidrules.errors import InputError
from deidrules.model import Edit
from deidrules.text.offset_map import OffsetMap

_LINE_BREAK = re.compile(r"\r\n?|\n")


class Separators:
    def __init__(self, declared: str) -> None:
        """From MSH-1 and MSH-2."""
        self.field, self.component, self.repetition, self.escape, self.subcomponent = list(declared[:5])
        self._meanings = dict(zip("FSRET", declared[:5], strict=True))
        self._escaping = {ord(mark): f"{self.escape}{code}{self.escape}" for code, mark in self._meanings.items()}
        self._escaping |= {code: f"{self.escape}X{code:02X}{self.escape}" for code in range(32) if code != 9}

    @cached_property
    def _sequence(self) -> re.Pattern[str]:
        mark = re.escape(self.escape)
        codes = r"[FSRETHN]|\.(?:br|sp|in|ti|sk|ce|fi|nf) ?[-+]?\d{0,3}|[XCM](?:[0-9A-Fa-f]{2})+"
        return re.compile(rf"{mark}({codes}|Z[^{mark}\s]{{0,200}}){mark}")

    def _readings(self, raw: str) -> Iterator[Edit]:
        for found in self._sequence.finditer(raw) if self.escape in raw else ():
            code = found[1]
            if code[0] in "CM":
                raise InputError("switches its character set inside a field")
            if code[0] == "X":
                meaning = decode(bytes.fromhex(code[1:]))
            else:
                meaning = "\n" if code[:3] in (".br", ".sp", ".ce") else " " if code[:3] == ".sk" else ""
            yield found.start(), found.end(), self._meanings.get(code, meaning)

    def unescaped(self, raw: str) -> str:
        return OffsetMap(raw, self._readings(raw)).text if self.escape in raw else raw

    def escaped(self, text: str) -> str:
        line_break = f"{self.escape}.br{self.escape}"
        return line_break.join(line.translate(self._escaping) for line in _LINE_BREAK.split(text))

    def edited(self, raw: str, edits: Sequence[Edit]) -> str:
        """Applies edits to the unescaped text. Other escapes stay, except local ones, which may hold anything."""
        if self.escape in raw:
            raw = self._sequence.sub(lambda found: "" if found[1][0] == "Z" else found[0], raw)
        if not edits:
            return raw
        back = OffsetMap(raw, self._readings(raw)).old_span
        return OffsetMap(raw, ((*back(start, end), self.escaped(new)) for start, end, new in edits)).text


separators_of = lru_cache(maxsize=8)(Separators)
