"""The signs that a word which nothing hides may be an identifier. Offsets index the cleaned text."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from deidrules.labels import KEEP
from deidrules.matching.analysis import Analysis
from deidrules.matching.context import MISSING_CUE
from deidrules.matching.finding import FAILED_CHECK
from deidrules.matching.kinds import LOWER, LOWER_LINE, TITLE, UPPER, UPPER_LINE
from deidrules.model import KEPT, Candidate

_HIDDEN = "\0"  # stands for each character of a span
_CHUNK = re.compile(r"[^\W_]+(?:[-/.'_&\\:,;][^\W_]+)*")
_SPAN_BEFORE, _SPAN_AFTER = re.compile(r"\0[-\s.]\Z"), re.compile(r"[-\s.]?\0")
_SPAN_NEAR = re.compile(r"\0[\W_]{0,4}\Z"), re.compile(r"[\W_]{0,4}?\0")
_DATE_LIKE = re.compile(r"(?:0?[1-9]|[12]\d|3[01])[./](?:0?[1-9]|[12]\d|3[01])")
_CLOCK = re.compile(r"[0-2]?\d[:.h]?[0-5]\d(?:[-:][\d:]+)?")
_MARKS = re.compile(r"[^\W\d_]{1,5}(?:[/;:.][^\W\d_]{1,5})+|[^\W\d_]{1,4}")
_NEAR = 80  # characters of a line that count, on each side
_LISTS = {
    "name": ("clear_names", "frequent_names"),
    "clear name": ("clear_names",),
    "eponym": ("eponyms", "standalone_eponyms", "score_names", "brands", "nationalities", "degrees", "weekdays"),
    "eponym head": ("eponym_heads",),
    "never a name": ("never_names",),
    "cue": (
        *("courtesy_titles", "staff_titles", "staff_roles", "kinship", "patient_words", "degrees"),
        *("id_captions", "phone_captions", "fax_captions", "birth_captions", "medical_record_captions"),
        *("staff_captions", "patient_captions", "room_words", "age_units"),
    ),
    "place": ("towns", "regions", "countries", "states", "hospitals", "organizations"),
    "job": ("professions",),
    "medical": ("medical_vocabulary",),
    "function": ("function_words",),
    "frequent": ("frequent_words",),
    "known": ("known_words",),
    "head": ("institution_heads", "ward_words", "room_words"),
    "unit": ("measure_units", "time_units", "dose_units", "count_nouns"),
    "measure": ("measurement_names", "score_names", "medical_vocabulary"),
    "person cue": ("kinship", "staff_roles", "staff_titles", "courtesy_titles", "patient_words", "staff_captions"),
    "place cue": ("institution_prepositions", "place_prepositions", "institution_at", "organization_cues"),
    "number cue": ("date_cues", "age_links", "age_captions", "id_captions", "ward_words", "room_words"),
}


class Signs:
    def __init__(self, analysis: Analysis, hidden: Sequence[tuple[int, int]], rejected: Sequence[Candidate]) -> None:
        self._scan = scan = analysis.scan
        bits = analysis.pack.vocabulary.bits
        self._bits = {name: sum({bits.get(one, 0) for one in lists}) for name, lists in _LISTS.items()}
        characters = list(scan.text)
        for start, end in hidden:
            characters[start:end] = _HIDDEN * (end - start)
        self._text = "".join(characters)
        self._found_words = {scan.words[token].key for place in hidden for token in scan.tokens_in(*place)}
        self.rejected = {token: c for c in rejected for token in scan.tokens_in(c.start, c.end)}
        keeps = (c for c in analysis.found if c.label == KEEP and c.fate is KEPT)
        self._protected = {token for keep in keeps for token in scan.tokens_in(keep.start, keep.end)}
        ordinary = [
            scan.has(word, place, TITLE)
            for place, word in enumerate(scan.words)
            if word.possible & self._bits["known"] and self._text[scan.starts[place]] != _HIDDEN
        ]
        self._capitals_tell = sum(ordinary) < 0.12 * len(ordinary)  # not so where nouns have them
        lower = [scan.has(word, place, LOWER) for place, word in enumerate(scan.words) if word.case == LOWER]
        self._is_well_cased = sum(lower) > 0.6 * len(lower)
        self._counts = Counter(scan.keys)

    def __iter__(self) -> Iterator[tuple[int, int, list[str]]]:
        """Each visible word or code, with its signs."""
        for chunk in _CHUNK.finditer(self._text):
            tokens = self._scan.tokens_in(*chunk.span())
            own = self._of_number(chunk[0], tokens) if any(map(str.isdecimal, chunk[0])) else self._of_word(tokens)
            yield chunk.start(), chunk.end(), [*own, *self._of_place(chunk, tokens)]

    def _is(self, token: int, sort: str) -> bool:
        return 0 <= token < len(self._scan.words) and bool(self._scan.words[token].possible & self._bits[sort])

    def _before(self, tokens: range) -> int:
        """The word before, across a mark such as a colon."""
        return tokens[0] - 1 - (tokens[0] > 0 and not self._scan.tokens[tokens[0] - 1].isalnum())

    def _is_capitalised(self, token: int) -> bool:
        return 0 <= token < len(self._scan.words) and self._scan.has(self._scan.words[token], token, TITLE)

    def _of_word(self, tokens: range) -> Iterator[str]:
        scan = self._scan
        longest = max(tokens, key=lambda token: len(scan.tokens[token]))
        word, is_known = scan.words[longest], self._is(longest, "known")
        for sort in "place", "job", "head", "medical", "function", "eponym", "cue", "never a name":
            if self._is(longest, sort):
                yield f"{sort} word"
        if not is_known:
            grade = "name" if self._is(longest, "clear name") else "unknown word"
        elif self._is(longest, "name") and not self._is(longest, "function"):
            grade = "word and name"
        else:
            grade = "frequent word" if self._is(longest, "frequent") else "rare word"
        yield grade
        if scan.has(word, longest, TITLE) and (self._capitals_tell or not is_known):
            yield "capitalised"
            if self._is_capitalised(tokens[0] - 1) or self._is_capitalised(tokens[-1] + 1):
                yield "among capitalised words"
        elif scan.has(word, longest, UPPER):
            yield "in capitals"
        elif word.case == TITLE:
            yield "perhaps capitalised"
        elif not scan.has(word, longest, LOWER_LINE | UPPER_LINE):
            yield "lower case"
        if word.case == LOWER and self._is_well_cased:
            yield "lower case in a careful note"
        if self._is(tokens[-1] + 1, "eponym head") or self._is(tokens[0] - 1, "eponym head"):
            yield "beside a medical noun"
        if len(tokens) == 1 and len(word.key) == 1:
            yield "one letter"
        if word.key in self._found_words and len(word.key) > 2:
            yield "found elsewhere"
        for cue in "person cue", "place cue":
            if self._is(self._before(tokens), cue):
                yield f"after a {cue}"

    def _of_number(self, written: str, tokens: range) -> Iterator[str]:
        words = [token for token in tokens if self._scan.tokens[token].isalpha()]
        if words:
            yield "code"
            if any(not self._is(t, "known") and len(self._scan.tokens[t]) > 2 for t in words):
                yield "code with an unknown word"
            if self._is(words[-1], "unit") or len(words) > 2:
                yield "has a unit"
        elif _DATE_LIKE.fullmatch(written):
            yield "like a date"
        elif _CLOCK.fullmatch(written):
            yield "like a time"
        elif written.isdecimal():
            yield "whole number"
        else:
            yield "other number"
        if sum(map(str.isdecimal, written)) >= 4 and not _CLOCK.fullmatch(written):
            yield "long number"
        after = tokens[-1] + 1
        if self._is(after, "unit") or self._text.startswith(("%", " %", "°"), self._scan.ends[tokens[-1]]):
            yield "has a unit"
        if self._is(self._before(tokens), "function"):
            yield "after a function word"
        if self._is(self._before(tokens), "number cue"):
            yield "after a number cue"
        elif self._is(self._before(tokens), "measure"):
            yield "after a measurement"

    def _of_place(self, chunk: re.Match[str], tokens: range) -> Iterator[str]:
        text, (start, end) = self._text, chunk.span()
        before, after = text[max(0, start - _NEAR) : start], text[end : end + _NEAR]
        written_like_name = chunk[0][0].isupper() and not self._is(tokens[0], "cue")
        if _SPAN_BEFORE.search(before[-2:]) or _SPAN_AFTER.match(after):
            yield "touches a span"
        if _SPAN_NEAR[0].search(before[-5:]) or _SPAN_NEAR[1].match(after):
            yield "near a span"
        left, right = before.rpartition("\n")[2], after.partition("\n")[0]
        if _HIDDEN in left[-40:] or _HIDDEN in right[:40]:
            yield "on a line with spans"
        if _SPAN_AFTER.match(after) and written_like_name:
            yield "capitalised before a span"
        if (left + right).count(_HIDDEN) > 0.3 * len(left + right):
            yield "among many spans"
        if before.rstrip(" \t")[-1:] == ":":
            yield "after a caption"
        if after.lstrip(" .")[:1] == ":":
            yield "caption"
        if before.endswith("(") and after[:1] in (")", ","):
            yield "in brackets"
        if len(text) - end < _NEAR and not right.strip(" .)]") and len(chunk[0]) < 12:
            yield "signs off"
        if _MARKS.fullmatch(chunk[0]) and not (left.strip(" \0/") and right.strip(" \0/")):
            yield "like initials"
        if self._counts[self._scan.keys[tokens[0]]] > 2:
            yield "recurs"
        if tokens[0] in self._protected:
            yield "protected"
        if rejected := self.rejected.get(tokens[0]):
            yield "lacks a cue" if rejected.cause == MISSING_CUE else "vetoed"
            if rejected.cause == FAILED_CHECK:
                yield "failed check"
