"""Learns from gold what a site's pack should add: names, captions, number shapes and exceptions."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby

from deidrules.corpus.splitting import patient_of
from deidrules.deidentifier import Deidentifier
from deidrules.labels import CATEGORY_OF
from deidrules.model import Document, Span, paint
from deidrules.packs.schema import DEFAULT_PRIORITY
from deidrules.text.cleaning import CleanText
from deidrules.text.tokens import fold

SITE_LABELS = ("DOCTOR", "HOSPITAL", "DEPARTMENT", "ORGANIZATION", "CITY", "LOCATION-OTHER")
LEAST_PATIENTS = 2  # what stands in one patient's notes alone may identify that patient, and proves little
_LEAST_PRECISION = 0.8

_WORD = re.compile(r"[^\W\d_]+|\d+")
_NAME = re.compile(r"[^\W\d_][\w .'&/-]{1,60}")
_CODE = re.compile(r"(?=.*[0-9])(?=.*[A-Z/.-])[A-Z0-9][A-Z0-9/.-]{2,30}[A-Z0-9]")  # bare digits say too little
_CAPTION = re.compile(r"((?:[^\W\d_]+\.?[ /-]){0,2}[^\W\d_]+)\.?[ \t]*([:#=]*)[ \t]*\Z")


@dataclass
class Finding:
    text: str
    label: str
    patients: set[str] = field(default_factory=set)
    count: int = 0
    value: str = ""  # after a caption: a "number" or "words"
    labels: Counter[str] = field(default_factory=Counter)

    def add(self, document: Document, span: Span) -> None:
        self.patients.add(patient_of(document))
        self.count += 1
        self.labels[span.label] += 1

    def take_commonest_label(self) -> None:
        self.label = self.labels.most_common(1)[0][0]


def shape_of(code: str) -> str:
    return re.sub("[0-9]", "9", re.sub("[A-Z]", "A", code))


def shape_pattern(shape: str) -> str:
    sets = {"A": "[A-Z]", "9": r"\d", ".": r"\."}
    runs = ((sets.get(char, char), len(list(run))) for char, run in groupby(shape))
    return "".join(chars + f"{{{count}}}" * (count > 1) for chars, count in runs)


def _tidy_text(document: Document, span: Span) -> str:
    return " ".join(CleanText(document.text[span.start : span.end]).text.split())


def _words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(fold(CleanText(text).text)))


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(r"(?<!\w)" + r"\s+".join(map(re.escape, text.split())) + r"(?!\w)", re.IGNORECASE)


class Evidence:
    """Learns from `learning`. All of `gold` decides what may never be written: any word of a patient's or a
    relative's name, and any of their numbers. Gold spans carry our own labels here."""

    def __init__(self, deidentifier: Deidentifier, learning: list[Document], gold: list[Document]) -> None:
        self._pack = deidentifier.pack
        self._learning = [(document, deidentifier.annotate(document.text)) for document in learning]
        self._marked = {document.id: paint(len(document.text), document.spans) for document in learning}
        self._private: set[str] = set()
        self._identifying: set[str] = set()
        for document in gold:
            for span in document.spans:
                words = _words(document.text[span.start : span.end])
                self._identifying.update(words)
                if (
                    span.label in ("PATIENT", "RELATIVE", "NAME", "OTHER", "EMAIL")
                    or CATEGORY_OF.get(span.label) == "ID"
                ):
                    self._private.update(word for word in words if len(word) > 1)

    def _is_safe(self, text: str) -> bool:
        return self._private.isdisjoint(_words(text)) and not re.search(r"\d{3}", text)

    def _misses(self) -> Iterator[tuple[Document, Span]]:
        for document, found in self._learning:
            cover = paint(len(document.text), found)
            for span in document.spans:
                if any(document.text[place].isalnum() and not cover[place] for place in range(span.start, span.end)):
                    yield document, span

    def _marked_share(self, pattern: re.Pattern[str]) -> float:
        """Of the pattern's matches (or of its first group), those that begin on a gold span."""
        marks = [
            self._marked[d.id][m.start(pattern.groups)] for d, _ in self._learning for m in pattern.finditer(d.text)
        ]
        return sum(marks) / max(1, len(marks))

    def site_names(self) -> list[Finding]:
        """Staff and places that the pack missed, and that stand in the notes of several patients."""
        findings: dict[tuple[str, ...], Finding] = {}
        for document, span in self._misses():
            text = _tidy_text(document, span)
            if span.label in SITE_LABELS and _NAME.fullmatch(text) and self._is_safe(text):
                findings.setdefault(_words(text), Finding(text, span.label)).count += 1
        for document, _ in self._learning:
            for span in document.spans:
                if span.label in SITE_LABELS and (known := findings.get(_words(document.text[span.start : span.end]))):
                    known.patients.add(patient_of(document))
        return [f for f in _recurring(findings.values()) if self._marked_share(_pattern(f.text)) >= _LEAST_PRECISION]

    def captions(self) -> list[Finding]:
        """The shortest words before missed numbers and names that are nearly always followed by an identifier."""
        findings: dict[tuple[str, ...], Finding] = {}
        for document, span in self._misses():
            is_number = any(map(str.isdecimal, document.text[span.start : span.end]))
            found = _CAPTION.search(document.text, max(0, span.start - 50), span.start)
            if not found or not (is_number or found[2]):
                continue
            for word in _WORD.finditer(document.text, *found.span(1)):
                text = document.text[word.start() : found.end(1)]
                if (
                    not any(self._marked[document.id][word.start() : span.start])
                    and self._is_safe(text)
                    and len(text) > 1
                ):
                    key = (*_words(text), "number" if is_number else "words")
                    findings.setdefault(key, Finding(text, span.label)).add(document, span)
        chosen: dict[tuple[str, ...], Finding] = {}
        for key in sorted(findings, key=len):
            finding = findings[key]
            if len(finding.patients) < LEAST_PATIENTS or any(key[cut:] in chosen for cut in range(1, len(key))):
                continue
            value = r"[:#=]*[ \t]*(\w)(?=[\w/.-]*\d|(?<=\d))" if key[-1] == "number" else r"[:#=]+[ \t]*([^\W\d_])"
            pattern = re.compile(rf"{_pattern(finding.text).pattern}\.?[ \t]*{value}", re.IGNORECASE)
            if self._marked_share(pattern) >= _LEAST_PRECISION and not self._is_function_word(key[:-1]):
                finding.take_commonest_label()
                finding.value = key[-1]
                chosen[key] = finding
        return _recurring(chosen.values())

    def number_shapes(self) -> list[Finding]:
        """The shapes of missed numbers, with A for a capital and 9 for a digit, that nearly always identify."""
        findings: dict[str, Finding] = {}
        for document, span in self._misses():
            if _CODE.fullmatch(text := document.text[span.start : span.end]):
                shape = shape_of(text)
                finding = findings.setdefault(shape, Finding(shape, span.label))
                finding.add(document, span)
                finding.take_commonest_label()
        whole = {shape: re.compile(rf"(?<![\w/.-]){shape_pattern(shape)}(?![\w/-])") for shape in findings}
        return [f for f in _recurring(findings.values()) if self._marked_share(whole[f.text]) >= _LEAST_PRECISION]

    def _is_function_word(self, words: tuple[str, ...]) -> bool:
        vocabulary = self._pack.vocabulary
        return all(vocabulary.table.lists_of(word) & vocabulary.gazetteers.get("function_words", 0) for word in words)

    def exceptions(self) -> list[Finding]:
        """Words that rules with no cue hid in several patients' notes, and that the gold never marks."""
        findings: dict[tuple[str, ...], Finding] = {}
        for document, found in self._learning:
            for span in found:
                text = _tidy_text(document, span)
                uncued = self._pack.rules[span.rule].priority < DEFAULT_PRIORITY["keep"]
                if (
                    uncued
                    and _NAME.fullmatch(text)
                    and self._is_safe(text)
                    and self._identifying.isdisjoint(_words(text))
                ):
                    findings.setdefault(_words(text), Finding(text, span.label)).add(document, span)
        return _recurring(findings.values())


def _recurring(findings: Iterable[Finding]) -> list[Finding]:
    return sorted((f for f in findings if len(f.patients) >= LEAST_PATIENTS), key=lambda f: (f.label, f.text))
