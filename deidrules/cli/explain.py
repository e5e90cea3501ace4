"""The `explain` command."""

from __future__ import annotations

import re
import textwrap
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from deidrules.cli import options
from deidrules.errors import DocumentError
from deidrules.model import Candidate, Document, Failure, Fate

if TYPE_CHECKING:
    from deidrules.matching.analysis import Analysis

_LONGEST_QUOTE = 40
_WIDTH = 110
_MOST_OCCURRENCES = 20
_BY = {Fate.TRIMMED: " by ", Fate.OUTRANKED: " by ", Fate.PROTECTED: " by "}


def explain(
    inputs: options.InputPaths = None,
    locale: options.Locale = None,
    why: Annotated[
        str | None, Option("--why", metavar="TEXT", help="Look only at this text, and say what is known of its words.")
    ] = None,
    policy: options.Policy = "strict",
    scheme: options.Scheme = None,
    known: options.Known = None,
    model: options.Model = None,
    spans: options.Spans = None,
    as_json: options.Json = False,
    from_: options.From = None,
    encoding: options.Encoding = None,
) -> None:
    """Show every candidate in a note, its rule and its fate. The output quotes the note."""
    from deidrules.cli.corpora import with_proposed
    from deidrules.cli.opening import open_deidentifier
    from deidrules.cli.running import Run, show
    from deidrules.formats.inputs import Inputs
    from deidrules.formats.records import json_line
    from deidrules.formats.source import Reading

    deidentifier = open_deidentifier(locale, policy, scheme, known, model=model)
    losses: Counter[str] = Counter()

    def explained() -> Iterator[Document | Failure]:
        for item in with_proposed(spans, Inputs(inputs or [], from_, Reading(encoding)), losses, encoding):
            try:
                if isinstance(item, Document):
                    record = _record(item, deidentifier.analyse(item), why)
                    show(json_line(record).decode() if as_json else _table(record, item.text, why))
                yield item
            except DocumentError as error:
                yield Failure(item.id, str(error))

    run = Run()
    for _ in run.successes(explained()):
        pass
    run.finish(losses)


def _record(document: Document, analysis: Analysis, why: str | None) -> dict[str, Any]:
    from deidrules.explanation import word_facts

    text, candidates = document.text, analysis.candidates()
    record: dict[str, Any] = {"id": document.id}
    if why:
        wanted = re.compile(r"\s+".join(map(re.escape, why.split())), re.IGNORECASE)
        places = [found.span() for found in wanted.finditer(text)][:_MOST_OCCURRENCES]
        candidates = [c for c in candidates if any(c.start < end and start < c.end for start, end in places)]
        facts = (fact for start, end in places for fact in word_facts(analysis, start, end))
        record["words"] = [asdict(fact) | {"text": text[fact.start : fact.end]} for fact in facts]
    return record | {"candidates": [_candidate_record(candidate, text) for candidate in candidates]}


def _candidate_record(candidate: Candidate, text: str) -> dict[str, Any]:
    record = {name: value for name, value in candidate._asdict().items() if name not in ("parts", "entries")}
    return record | {"text": text[candidate.start : candidate.end]}


def _table(record: dict[str, Any], text: str, why: str | None) -> str:
    from deidrules.cli.tables import table

    if why and not record["words"]:
        return f"{record['id']}: does not hold that text\n"
    rows = []
    for c in record["candidates"]:
        quote = repr(c["text"] if len(c["text"]) <= _LONGEST_QUOTE else c["text"][: _LONGEST_QUOTE - 3] + "...")
        fate = c["fate"] + (_BY.get(c["fate"], ": ") + c["cause"] if c["cause"] else "")
        fate += f"; grown by {', '.join(c['grown_by'])}" if c["grown_by"] else ""
        rows.append([f"{c['start']}-{c['end']}", quote, c["label"], c["rule"], c["priority"], fate])
    header = ["Offsets", "Text", "Label", "Rule", "Priority", "Fate"]
    lines = [f"== {record['id']}", table(header, rows) if rows else "No rule matched."]
    for word in record.get("words", ()):
        lines.append(f"{word['start']}-{word['end']} {word['text']!r}" + f", case: {word['case']}" * bool(word["case"]))
        for title, key in (
            ("in the lists", "lists"),
            ("of the kinds", "kinds"),
            ("rules tried without a match", "tried"),
        ):
            names = f"{title}: {', '.join(word[key]) or 'none'}"
            lines.append(textwrap.fill(names, _WIDTH, initial_indent=" " * 4, subsequent_indent=" " * 8))
    if not why:
        lines.append("For text that is missing here, --why TEXT shows what the pack knows of its words.")
    return "\n".join(lines) + "\n"
