"""Joins the rows of notes that a table has split, wherever in the table they stand."""

import pickle
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import groupby, pairwise
from operator import itemgetter

import regex

from deidrules.errors import InputError
from deidrules.model import Document, Failure

_LINE_NUMBER = re.compile(r"\d{1,9}(?:[.,]0+)?")
_INSIDE_WORD = regex.compile(r"\p{L}\p{Ll}|\d[-/.\d]|[-/]\d")
_NARROWEST_CUT = 200  # characters; shorter pieces of one length are wrapped lines
_IN_ORDER = """
    SELECT id, line, piece FROM pieces JOIN (SELECT id, min(rowid) AS first FROM pieces GROUP BY id) USING (id)
    ORDER BY first, line
"""


def joined(pieces: Iterable[tuple[Document | Failure, str]]) -> Iterator[Document | Failure]:
    """From pieces with their line numbers to notes, in the order in which they begin."""
    import sqlite3

    lengths: Counter[int] = Counter()
    with closing(sqlite3.connect("")) as store:  # private, nameless, and on disk only when it outgrows memory
        store.execute("CREATE TABLE pieces (id BLOB, line INTEGER, piece BLOB)")
        for piece, line in pieces:
            if isinstance(piece, Failure):
                raise InputError(f"cannot be joined, as a note would lack a row: {piece.id} {piece.reason}")
            number = int(float(line.replace(",", "."))) if _LINE_NUMBER.fullmatch(line) else None
            lengths[len(piece.text)] += 1
            row = piece.id.encode(errors="replace"), number, pickle.dumps(piece)
            store.execute("INSERT INTO pieces VALUES (?, ?, ?)", row)
        widest = max(lengths, default=0)
        cut_at = widest if widest >= _NARROWEST_CUT and lengths[widest] > 1 else None
        for _, rows in groupby(store.execute(_IN_ORDER), itemgetter(0)):
            _, lines, stored = zip(*rows, strict=True)
            yield _note(lines, list(map(pickle.loads, stored)), cut_at)


def _note(lines: tuple[int | None, ...], pieces: list[Document], cut_at: int | None) -> Document | Failure:
    first = pieces[0]
    if len(pieces) > 1 and (None in lines or len(set(lines)) < len(lines)):
        return Failure(first.id, "has rows whose line numbers are missing or repeated")
    if len(patients := {piece.patient for piece in pieces if piece.patient}) > 1:
        return Failure(first.id, "has rows of different patients")
    texts = [one.text + "\n" * _is_a_line(one.text, other.text, cut_at) for one, other in pairwise(pieces)]
    day = next((piece.date for piece in pieces if piece.date), None)
    return replace(first, text="".join(texts) + pieces[-1].text, patient=next(iter(patients), first.patient), date=day)


def _is_a_line(piece: str, following: str, cut_at: int | None) -> bool:
    """A piece that fills the column's width, or a long one that stops inside a word, was cut there."""
    inside_word = _INSIDE_WORD.fullmatch(piece[-1:] + following[:1]) and len(piece) >= _NARROWEST_CUT
    return not (len(piece) == cut_at or inside_word or piece.endswith(("\n", "\r")))
