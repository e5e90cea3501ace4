"""Turns one HL7 message into a document: its report as text, its header as known values, and the rest as a frame."""

import re
from collections import Counter
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any

import hl7

from deidrules.errors import InputError
from deidrules.formats import rtf
from deidrules.formats.hl7.embedded import text_of_files
from deidrules.formats.hl7.escapes import separators_of
from deidrules.formats.hl7.frame import DOCUMENT_MARK, PATIENT_MARK, UNKNOWN_TIME, Gap, Line, MessageFrame, Piece, Typed
from deidrules.formats.hl7.known_values import values_in
from deidrules.formats.rich_text import plain_text
from deidrules.model import Document, Field, KnownValue
from deidrules.yaml_files import read_yaml

_CODE = re.compile(r'[A-Z][A-Z0-9_]{0,3}|[A-Z]{3}_[A-Z0-9]{3}|\d{1,4}(?:\.\d{1,3}){0,3}|[<>]{1,2}|""|')
_CODE_IN_SYSTEM = re.compile(r"[\w.:/%*\[\]{}+-]{0,20}")
_RANGE = re.compile(r"[<>= (]*-?\d{1,6}(?:[.,]\d+)?(?: ?- ?\d{1,6}(?:[.,]\d+)?)?\)?")
_TIME = re.compile(r"\d{4}(?:\d\d){0,5}")
_SYSTEM = re.compile(r"[A-Z][A-Z0-9+]{0,3}|HL7\d{4}|99\w{1,6}|LOINC|SNOMED(?:-?CT)?|ICD[\w-]{1,7}|ANS[I+]{1,2}")
_WORD = re.compile(r"[A-Za-z]{5}")
_UNIT = re.compile(r"(?!.*\d{4})(?:.*[/%*.].*|[a-z]{1,8})")
_RECORD_TYPES = ("MR", "MRN", "PI")
_REQUIRED_TIMES = {("MSH", 7), ("EVN", 2), ("PR1", 5)}
_NARRATIVE, _CODED, _NUMERIC, _TIMES = {"TX", "FT", "ST", ""}, {"CE", "CWE", "CNE"}, {"NM", "SN"}, {"DT", "DTM", "TS"}
_TYPES_THAT_IDENTIFY = {"XPN": "name", "PN": "name", "XCN": "staff", "XAD": "address", "XTN": "contact", "CX": "number"}
_LABELS = {"name": "NAME", "staff": "DOCTOR", "address": "STREET", "contact": "PHONE", "number": "IDNUM"}

Repetitions = list[list[list[str]]]  # of components, of raw subcomponents


@cache
def _treatments() -> dict[str, dict[int, list[str]]]:
    table = read_yaml(Path(__file__).with_name("fields.yaml"), dict[str, dict[str, str]])
    return {str(name): {int(n): words.split() for n, words in fields.items()} for name, fields in table.items()}


def _repetitions(segment: Any, number: int) -> Repetitions:
    """The library leaves out the levels that a field does not use."""
    field = segment[number] if number < len(segment) else [""]
    return [[[r]] if isinstance(r, str) else [[c] if isinstance(c, str) else list(c) for c in r] for r in field]


def _first(segment: Any, number: int) -> str:
    return _repetitions(segment, number)[0][0][0]


class MessageReader:
    def __init__(self, lines: list[str], losses: Counter[str]) -> None:
        declared = lines[0][3:8]
        if len(set(declared)) < 5 or any(map(str.isalnum, declared)):
            raise InputError("does not declare its five separators in MSH")
        self._declared, self._marks, self._losses = declared, separators_of(declared), losses
        self._segments = list(hl7.parse("\r".join(lines)))
        self._pieces: list[Piece] = []
        self._report: list[str] = []
        self._length = 0
        self._fields: list[Field] = []
        self._known: list[KnownValue] = []
        self._known_words: set[str] = set()
        self._patients: set[str] = set()
        self._caption = ""

    def character_set(self) -> str:
        return _first(self._segments[0], 18).upper()

    def document(self, default_id: str) -> Document:
        def continued(segment: Any) -> object:
            return (_first(segment, 2), str(segment[3])) if _first(segment, 0) == "OBX" and len(segment) > 5 else None

        for observation, run in groupby(self._segments, continued):
            segments = list(run)
            if observation and (whole := self._as_one_text(segments)) is not None:
                self._add_segment(segments[0], whole)
            else:
                for segment in segments:
                    self._add_segment(segment)
        if len(self._patients) > 1:
            raise InputError("is about more than one patient")
        header = self._segments[0]
        return Document(
            _first(header, 10) or default_id,
            "".join(self._report),
            patient=next(iter(self._patients), ""),
            date=_first(header, 7)[:8] or None,
            known=tuple(dict.fromkeys(self._known)),
            fields=tuple(self._fields),
            frame=MessageFrame(self._declared, self._pieces),
        )

    def _as_one_text(self, segments: list[Any]) -> str | None:
        """The text of an embedded file or of markup, which may be spread over the OBX segments of one observation."""
        kind = _first(segments[0], 2)
        if kind == "ED":
            return text_of_files([parts for s in segments for parts in _repetitions(s, 5)], self._marks) or None
        if kind not in _NARRATIVE:
            return None
        raws = [str(segment[5]) for segment in segments]
        if rtf.START.match(raws[0]):  # sent with no escapes
            return rtf.plain("".join(raws))
        texts = [self._marks.unescaped(raw.replace(self._marks.repetition, "\n")) for raw in raws]
        written = ("" if rtf.START.match(texts[0]) else "\n").join(texts)
        return None if (plain := plain_text(written)) is written else plain

    def _add_segment(self, segment: Any, whole_text: str | None = None) -> None:
        name = _first(segment, 0)
        treatments = _treatments().get(name, {})
        fields: dict[int, list[Piece]] = {}
        for number in range(3 if name == "MSH" else 1, len(segment)):
            if segment[number] == [""]:
                continue
            action, *details = treatments.get(number, ["dropped"])
            if name == "OBX" and number in (2, 3, 5, 6):
                continue
            if details:
                self._learn(details[0] if action == "dropped" else action, details[-1], _repetitions(segment, number))
            if action != "dropped":
                fields[number] = self._field(name, number, action, "".join(details), segment)
            elif any(words[0] != "dropped" for words in treatments.values()):
                self._losses["HL7 fields that are not known to be safe were dropped"] += 1
        if name == "OBX":
            fields |= self._observation(segment, whole_text)
        if not any(words[0] != "dropped" for words in treatments.values()):
            self._losses[f"HL7 segments {'Z..' if name[0] == 'Z' else name} were dropped"] += 1
            return
        if name == "MSH":
            fields.setdefault(7, [UNKNOWN_TIME])
            fields |= {10: [DOCUMENT_MARK], 2: [self._declared[1:]], 18: ["UNICODE UTF-8"]}
        self._pieces.append(name)
        for number in range(2 if name == "MSH" else 1, max(fields, default=0) + 1):
            self._pieces += [self._marks.field, *fields.get(number, ())]
        self._pieces.append("\r")

    def _learn(self, kind: str, label: str, repetitions: Repetitions) -> None:
        if label != "DATE":
            for components in repetitions:
                for known in values_in(kind, label, [list(map(self._marks.unescaped, c)) for c in components]):
                    self._known.append(known)
                    self._known_words.update(word for word in known.value.upper().replace(",", " ").split() if word[2:])

    def _field(self, name: str, number: int, action: str, label: str, segment: Any) -> list[Piece]:
        repetitions, marks = _repetitions(segment, number), self._marks
        first = marks.unescaped(repetitions[0][0][0])
        if action == "document":
            return [DOCUMENT_MARK]
        if action == "patient":
            self._learn("number", "MEDICALRECORD", repetitions)
            numbers = [[*components, [""], [""], [""], [""]] for components in repetitions]
            record = min(numbers, key=lambda components: (not components[0][0], components[4][0] not in _RECORD_TYPES))
            own, authority = marks.unescaped(record[0][0]), next(filter(None, record[3]), "")
            self._patients.add(own and "^^^".join(filter(None, [own, authority])))
            return [PATIENT_MARK]
        if action == "report":
            return self._lines(str(segment[number]))
        if action == "time":
            time = found[0] if (found := _TIME.match(first)) else ""
            return [self._gap(time, label, "required time" if (name, number) in _REQUIRED_TIMES else "time")]
        if action in ("number", "name"):
            values = values_in(action, label, [list(map(marks.unescaped, c)) for c in repetitions[0]])
            return [self._gap(value, label, "name" if action == "name" else "text") for _, value in values]
        raw = str(segment[number])
        if action == "range" and _RANGE.fullmatch(raw):
            return [raw]
        if action in ("text", "range"):
            return [self._gap(marks.unescaped(raw), "", "text")]
        pieces: list[Piece] = []
        for components in repetitions:
            pieces += [marks.repetition] * bool(pieces) + self._codes(components, action == "coded")
        return pieces

    def _codes(self, components: list[list[str]], has_texts: bool, text: Line | None = None) -> list[Piece]:
        """A code of any shape is safe only beside the name of a coding system. The rules search the rest."""
        values = [component[0] for component in components[: 6 if has_texts else 3]]
        while len(values) > 1 and not values[-1]:
            values.pop()
        pieces: list[Piece] = []
        for place, value in enumerate(values):
            role = ("code", "text", "system")[place % 3] if has_texts else "code"
            in_system = has_texts and role == "code" and any(map(_SYSTEM.fullmatch, values[place + 2 : place + 3]))
            if has_texts and role == "code" and (_WORD.search(value) or value.upper() in self._known_words):
                role = "text"
            pieces += [self._marks.component] * bool(place)
            if text and place == 1:
                pieces.append(text)
            elif role != "text" and (
                _CODE_IN_SYSTEM if in_system else _SYSTEM if role == "system" else _CODE
            ).fullmatch(value):
                pieces.append(value)
            elif value:
                pieces.append(self._gap(self._marks.unescaped(value), "", "text"))
        return pieces

    def _observation(self, segment: Any, whole_text: str | None) -> dict[int, list[Piece]]:
        """A short result goes into the report after its name and before its unit, so that the rules see what it is."""
        kind, marks = _first(segment, 2), self._marks
        name, unit, values = (_repetitions(segment, number) for number in (3, 6, 5))
        raw = str(segment[5]) if len(segment) > 5 else ""
        caption, caption_line = next((c[0] for c in name[0][1:2]), ""), None
        if caption and raw and kind in (*_NUMERIC, *_CODED, "ST") and caption != self._caption and whole_text is None:
            caption_line = self._line(caption, ": ")
        self._caption = caption
        fields = {2: self._codes([[kind]], False), 3: self._codes(name[0], True, caption_line)}
        fields[6] = self._codes(unit[0], True)
        if _UNIT.fullmatch(code := unit[0][0][0]) and _CODE_IN_SYSTEM.fullmatch(code):
            fields[6][:1] = [code]
        if whole_text is not None:
            fields[2], fields[5] = ["FT"], [self._line(marks.escaped(whole_text.rstrip("\n")), "\n")]
        elif kind in _NARRATIVE:
            fields[5] = self._lines(raw) if raw else [self._line("", "\n")]
        elif kind in _NUMERIC and raw:
            value = self._line(raw, f" {marks.unescaped(unit[0][0][0])}".rstrip() + "\n")
            fields[2], fields[5] = [Typed(kind, value)], [value]
        elif kind in _CODED and raw:
            text = next((self._line(c[0], "\n") for c in values[0][1:2]), None)
            fields[5] = self._codes(values[0], True, text)
            for components in values[1:]:
                fields[5] += [marks.repetition, *self._codes(components, True)]
        elif kind in _TIMES:
            fields[5] = self._field("OBX", 5, "time", "DATE", segment)
        elif raw:
            if kind in _TYPES_THAT_IDENTIFY:
                self._learn(_TYPES_THAT_IDENTIFY[kind], _LABELS[_TYPES_THAT_IDENTIFY[kind]], values)
            self._losses["HL7 results that are no text, number, code or time were dropped"] += 1
        if self._report and not self._report[-1].endswith("\n"):
            self._line("", "\n")
        return fields

    def _lines(self, raw: str) -> list[Piece]:
        pieces: list[Piece] = []
        for line in raw.split(self._marks.repetition):
            if (plain := plain_text(written := self._marks.unescaped(line))) is not written:
                line = self._marks.escaped(plain)
            pieces += [self._marks.repetition] * bool(pieces) + [self._line(line, "\n")]
        return pieces

    def _line(self, raw: str, after: str) -> Line:
        text = self._marks.unescaped(raw)
        line = Line(raw, self._length, self._length + len(text))
        self._report.append(text + after)
        self._length += len(text) + len(after)
        return line

    def _gap(self, value: str, label: str, kind: str) -> Gap:
        self._fields.append(Field("", value, label))
        return Gap(len(self._fields) - 1, kind)
