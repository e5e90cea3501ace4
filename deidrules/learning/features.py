"""What the tagger is told of each token: its spelling and neighbours, and all that the pack knows of it.

Stored models depend on these names. Add new ones freely, but change none without a new format version.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from deidrules.labels import KEEP
from deidrules.learning.tags import OUTSIDE, tags_of
from deidrules.matching.analysis import Analysis
from deidrules.matching.resolution import resolve
from deidrules.matching.rules import Pack
from deidrules.matching.scan import Scan
from deidrules.matching.words import Word
from deidrules.model import Candidate, Fate, Span

Row = list[str]

_LONGEST_SEQUENCE = 2000  # tokens, so that memory stays flat in a long document
_MOST_REMEMBERED = 50_000
_CAPTION_REACH = 15  # tokens
_GRADES = ("clear_names", "ambiguous_names", "known_words", "medical_vocabulary", "unknown_word")


class _Views(NamedTuple):
    """A token's features for itself, and for the tokens that have it one and two places before or after them."""

    word: str
    own: Row
    before: Row
    after: Row
    two_before: Row
    two_after: Row


_EDGE = _Views("", [], ["-1:edge"], ["+1:edge"], [], [])


class Knowledge(NamedTuple):
    """What the rules made of a document, in the offsets of its cleaned text."""

    spans: list[Span]
    others: list[Candidate]  # every candidate, with its fate

    @classmethod
    def of(cls, analysis: Analysis) -> "Knowledge":
        fates = [c._replace(fate=Fate.PROTECTS) for c in analysis.found if c.label == KEEP and c.fate is Fate.KEPT]
        return cls(resolve(analysis.scan.text, analysis.contenders(fates), fates), fates)


class Features:
    """Without `with_pack`, only what the text itself shows: for measuring what the pack adds."""

    def __init__(self, pack: Pack, with_pack: bool = True) -> None:
        vocabulary = pack.vocabulary
        self.with_pack, self._views = with_pack, dict[str, _Views]()
        self._lists = {bit: str(name) for name, bit in vocabulary.gazetteers.items()} if with_pack else {}
        self._grades = {vocabulary.bits[name]: name for name in _GRADES if name in vocabulary.bits and with_pack}

    def _lists_of(self, word: Word) -> Iterator[str]:
        bits = word.lists
        while bits:
            if name := self._lists.get(lowest := bits & -bits):
                yield name
            bits ^= lowest

    def _view(self, token: str, word: Word) -> _Views:
        plain = token[:30].encode(errors="replace").decode()
        key = plain.lower()
        shape = "AA" if plain[:2].isupper() and len(plain) > 1 else "Aa" if plain[0].isupper() else "a"
        if not plain[0].isalpha():
            shape = "9" * min(len(plain), 10) if plain.isdecimal() else plain[0]
            key = shape if len(plain) > 2 else key  # a long number is too rare to learn, and should not be stored
        grades = [f"is={name}" for bit, name in self._grades.items() if word.usual & bit]
        lists = [f"in={name}" for name in self._lists_of(word)]
        ends = [f"begins={key[:3]}", f"ends={key[-3:]}", f"ends={key[-2:]}"] if len(key) > 3 and key != shape else []
        near = [f"word={key}", f"shape={shape}", *grades]
        own = ["bias", *near, *lists, *ends, *[f"length={len(key)}"] * (len(key) < 4)]
        sides = ([f"{side}:{name}" for name in names] for side, names in (("-1", near + lists), ("+1", near)))
        views = _Views(key, own, *sides, *([f"{side}:{name}" for name in near[:2]] for side in ("-2", "+2")))
        if len(self._views) > _MOST_REMEMBERED:
            self._views.clear()
        self._views[token] = views
        return views

    def sequences(self, scan: Scan, knowledge: Knowledge | None) -> Iterator[list[Row]]:
        """A row for each token, in stretches that end at a line's end where they can."""
        known, text, starts, ends = self._views.get, scan.text, scan.starts, scan.ends
        views = [known(token) or self._view(token, word) for token, word in zip(scan.tokens, scan.words, strict=True)]
        padded = [_EDGE, _EDGE, *views, _EDGE, _EDGE]
        from_pack = self._from_pack(scan, knowledge) if knowledge and self.with_pack else {}
        rows: list[Row] = []
        caption, caption_at, opener = "", 0, ""
        for place, view in enumerate(views):
            before, after = padded[place + 1], padded[place + 3]
            row = [*view.own, *before.before, *after.after, *padded[place].two_before, *padded[place + 4].two_after]
            gap = text[ends[place - 1] : starts[place]] if place else "\n"
            if opens_line := "\n" in gap:
                opener, caption = f"line={view.word}", caption if before.word == ":" else ""
                row.append("opens line")
            elif gap != " ":
                row.append("after a wide gap" if gap else "touches the last")
            if "\n" in text[ends[place] : starts[place + 1]]:
                row.append("ends line")
            if caption and place - caption_at < _CAPTION_REACH:
                row += (caption, f"{caption} {view.own[2]}")
            if view.word == ":":
                caption, caption_at = f"caption={before.word}", place
            row += (opener, f"pair={before.word} {view.word}", *from_pack.get(place, ()))
            if len(rows) >= _LONGEST_SEQUENCE * (1 if opens_line else 2):
                yield rows
                rows = []
            rows.append(row)
        if rows:
            yield rows

    def _from_pack(self, scan: Scan, knowledge: Knowledge) -> dict[int, Row]:
        count, rows = len(scan.tokens), dict[int, Row]()

        def add(place: int, *names: str) -> None:
            rows.setdefault(place, []).extend(names)

        tags = token_tags(scan, knowledge.spans)
        for span in knowledge.spans:
            tokens = scan.tokens_in(span.start, span.end)
            for place in tokens:
                add(place, f"rules={tags[place]}", f"rule={span.rule} {tags[place][0]}", "found")
            if tokens:
                add(tokens[0] - 1, f"+1:rules={span.label}")
                add(tokens[-1], f"last of={span.label}")
                add(tokens.stop, f"-1:rules={span.label}")
                add(tokens.stop + 1, f"-2:rules={span.label}")
        for place, name in {
            (place, f"{c.fate.value}={c.label if c.label != KEEP else c.rule} {'B' if place == tokens[0] else 'I'}")
            for c in knowledge.others
            if c.fate is not Fate.KEPT
            for tokens in [scan.tokens_in(c.start, c.end)]
            for place in tokens
        }:
            add(place, name)
        elsewhere = {scan.keys[p]: tags[p][2:] for p in range(count) if tags[p] != OUTSIDE and len(scan.keys[p]) > 3}
        for place in scan.places_of(elsewhere):
            if tags[place] == OUTSIDE:
                add(place, f"elsewhere={elsewhere[scan.keys[place]]}")
        for first, phrases in scan.phrases_from.items():
            for name in self._lists_of(phrases[0][1]):
                for place in range(first, phrases[0][0] + 1):
                    add(place, f"phrase={name} {'B' if place == first else 'I'}")
        return {place: sorted(names) for place, names in rows.items()}


def token_tags(scan: Scan, spans: Sequence[Span]) -> list[str]:
    return tags_of(scan.starts[: len(scan.tokens)], scan.ends[: len(scan.tokens)], spans)
