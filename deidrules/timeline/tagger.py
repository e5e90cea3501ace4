"""The Python interface to time expressions."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any

from deidrules.dates.parts import PartReader
from deidrules.errors import DocumentError, InputError
from deidrules.finder import check_text
from deidrules.labels import TIME_TYPES
from deidrules.matching.analysis import NO_RULES, Analysis
from deidrules.matching.resolution import resolve, whole_winners
from deidrules.matching.timing import RuleClock
from deidrules.model import Document, Failure, Link, Span, Unread
from deidrules.packs.cache import load_pack
from deidrules.streaming import process_all
from deidrules.timeline.linking import Linker
from deidrules.timeline.normalising import dated
from deidrules.timeline.passage import Passage
from deidrules.timeline.sections import Sections


class TimeTagger:
    """Finds and normalises time expressions with a pack's time rules. It can be pickled, and shared between threads.

    `sections` limits the work to those sections of each note.
    """

    labels, switched_on = TIME_TYPES, NO_RULES

    def __init__(
        self, locale: str | Path, sections: Sequence[str] = (), on_compile: Callable[[str], None] | None = None
    ) -> None:
        self.pack = load_pack(locale, on_compile, for_time=True)
        if self.pack.base_only or not self.pack.sample_words.get("day_unit_words"):
            raise InputError(f"the pack '{locale}' has no rules for time; us, au and de have")
        self._sections = Sections(self.pack.sections, list(sections)) if sections else None

    def __getstate__(self) -> dict[str, Any]:
        return {"pack": self.pack, "_sections": self._sections}

    @cached_property
    def _dates(self) -> PartReader:
        return PartReader(self.pack)

    def annotate(self, text: str, date: "str | date | None" = None, events: Iterable[Span] = ()) -> Document:
        """A document whose `spans` are the times and the events, with its `links` and `anchor`."""
        return self._annotated(Document("", text, tuple(events), date=str(date) if date else None))

    def annotate_many(
        self, documents: Iterable[Document | Unread | Failure], jobs: int = 1
    ) -> Iterator[Document | Failure]:
        """Lazily and in order. A document's own spans are its events, unless they are times."""
        return process_all(self._annotated, documents, jobs)

    def analyse(self, document: Document, clock: RuleClock | None = None, in_detail: bool = True) -> Analysis:
        check_text(document)
        return Analysis(self.pack, document.text, (whole_winners,), clock, in_detail=in_detail)

    def has_section(self, text: str) -> bool:
        return not self._sections or bool(self._sections.of(text))

    def _written_on(self, document: Document) -> date | None:
        if not (written := str(document.date or document.anchor or "").strip()):
            return None
        if not (day := self._dates.day_of(written)):
            raise DocumentError("has a date that is no day, month and year; write it as 2023-03-04")
        return day

    def _annotated(self, document: Document) -> Document:
        analysis = self.analyse(document, in_detail=False)
        scan = analysis.scan
        found = [
            span if span.rule in self.pack.own_rules else self._dates.completed(scan.text, [span])[0]
            for span in resolve(scan.text, analysis.contenders([]))
        ]
        passage = Passage(self.pack, scan, found, document.tokenised)
        result = dated(passage, self._written_on(document))
        events = [span for span in dict.fromkeys(document.spans) if span.label not in TIME_TYPES]
        times = [
            Span(*scan.clean.original_span(span.start, span.end), span.label, span.rule, value=value)
            for span, value in zip(passage.times, result.values, strict=True)
        ]
        cleaned = [Span(*scan.clean.clean_span(event.start, event.end), event.label) for event in events]
        typed = Linker(passage, result.points).links(cleaned) if events else ()
        links = {(events[e][:2], times[t][:2]): Link(events[e][:2], times[t][:2], *rest) for e, t, *rest in typed}
        spans = sorted(times + events)
        if self._sections:
            wanted = bytearray(len(document.text) + 1)
            for start, end in self._sections.of(document.text):
                wanted[start:end] = b"\1" * (end - start)
            spans = [span for span in spans if wanted[span.start]]
            links = {ends: link for ends, link in links.items() if wanted[link.event[0]] and wanted[link.time[0]]}
        anchor = result.anchor.isoformat() if result.anchor else None
        return replace(
            document, spans=tuple(spans), links=tuple(sorted(links.values())), anchor=anchor, fields=(), review=None
        )
