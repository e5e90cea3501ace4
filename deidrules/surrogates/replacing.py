"""Chooses, by its label, how each identifier of a document is replaced."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property

from deidrules.dates.shifting import OLDEST_AGE, ShiftedDates
from deidrules.labels import CATEGORY_OF
from deidrules.model import Span
from deidrules.surrogates.key import Key
from deidrules.surrogates.names import Mention, Names
from deidrules.surrogates.numbers import other_address, other_number
from deidrules.surrogates.places import drawn, reworded
from deidrules.surrogates.stock import Stock, in_case_of
from deidrules.text.tokens import fold

_PEOPLE = ("PATIENT", "RELATIVE", "DOCTOR", "NAME")
_REWORDED = {"STREET": False, "DEPARTMENT": False, "ROOM": False, "HOSPITAL": True, "ORGANIZATION": True}
_REWORDED["LOCATION-OTHER"] = True  # whether it needs a name, even where it has a number
_WORD_BEFORE = re.compile(r"([^\W\d_]+)\.?\s*\Z")
_DIGITS_OR_WORD = re.compile(r"\d(?:[\W_]*\d)*|[^\W\d_]+")
_URL_START = re.compile(r"(?i)(?:[a-z]{3,5}://)?(?:www\.)?")
_RESERVED_DOMAIN = "example.org"
_LONGEST_CODE = 3


class Surrogates:
    """`shared` is the key for numbers, which keep one surrogate in all notes; `own` is the patient's."""

    def __init__(
        self, stock: Stock, shared: Key, own: Key, text: str, spans: Sequence[Span], dates: ShiftedDates
    ) -> None:
        self._stock, self._shared, self._own = stock, shared, own
        self._text, self._spans, self._dates = text, spans, dates
        self._known: dict[tuple[str, str], str | None] = {}

    @cached_property
    def _names(self) -> Names:
        def after_title(span: Span) -> bool:
            found = _WORD_BEFORE.search(self._text[max(0, span.start - 16) : span.start])
            return bool(
                found and any(self._stock.is_in(found[1], name) for name in ("staff_titles", "courtesy_titles"))
            )

        people = (span for span in self._spans if span.label in _PEOPLE)
        mentions = (Mention(self._text[s.start : s.end], s.label == "PATIENT", after_title(s)) for s in people)
        return Names(self._stock, self._own, mentions)

    def stays(self, number: int) -> bool:
        """Only an age under 90 does: the shifted dates tell it anyway."""
        span = self._spans[number]
        return span.label == "AGE" and all(p.value is not None and p.value < OLDEST_AGE for p in span.parts)

    def of(self, number: int) -> str | None:
        """For the span with this number; None where it cannot be rewritten."""
        span = self._spans[number]
        if not (written := self._text[span.start : span.end]):
            return None
        if span.label == "AGE":
            return f"{OLDEST_AGE}+" if all(part.value is not None for part in span.parts) else None
        if CATEGORY_OF.get(span.label) == "DATE":
            new = self._dates.rewritten(number)
        elif (span.label, written) in self._known:
            new = self._known[span.label, written]
        else:
            new = self._known[span.label, written] = self._other(span.label, written)
        return new if new and fold(new) != fold(written) else None

    def _other(self, label: str, written: str) -> str | None:
        stock, own = self._stock, self._own
        if label in _PEOPLE:
            return self._names.of(written)
        if label in _REWORDED:
            return reworded(stock, own, self._names, written, needs_a_name=_REWORDED[label])
        if CATEGORY_OF.get(label) == "ID":
            return other_number(self._shared, written, stock.pack.number_formats)
        match label:
            case "PHONE" | "FAX":
                return self._each_piece(written, self._phone_piece)
            case "USERNAME":
                return self._each_piece(written, self._login_piece)
            case "ZIP":
                return other_number(own, written)
            case "IPADDR":
                return other_address(self._shared, written)
            case "EMAIL":
                local = written.partition("@")[0]
                name = self._each_piece(local, lambda piece: self._names.of(piece) or other_number(own, piece))
                return name and f"{fold(name)}@{_RESERVED_DOMAIN}"
            case "URL":
                start = found[0] if (found := _URL_START.match(written)) else ""
                return f"{start}{_RESERVED_DOMAIN}/{own.number(f'url {fold(written)}') % 16**8:08x}"
            case "STATE" if sum(map(str.isalpha, written)) <= _LONGEST_CODE and stock.lists["state_codes"]:
                label = "state_codes"
            case "PROFESSION" if written.endswith(tuple(stock.lists["female_endings"])):
                label = "female_professions"
        new = drawn(stock, own, label, written)
        return new and in_case_of(written, new[0].upper() + new[1:] if written[0].isupper() else new)

    def _each_piece(self, written: str, replace: Callable[[str], str | None]) -> str | None:
        pieces = list(map(replace, _DIGITS_OR_WORD.findall(written)))
        new = iter(pieces)
        return None if None in pieces else _DIGITS_OR_WORD.sub(lambda _: next(new) or "", written)

    def _phone_piece(self, piece: str) -> str | None:
        if fold(piece) in self._stock.folded["number_words"]:
            return piece
        return other_number(self._shared, piece, self._stock.pack.number_formats)

    def _login_piece(self, piece: str) -> str | None:
        if piece.isalpha() and len(piece) <= _LONGEST_CODE:  # initials
            return "".join(map(self._names.letter, piece))
        return (piece.isalpha() and self._names.of(piece)) or other_number(self._own, piece)
