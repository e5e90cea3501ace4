"""The `timeline` command."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Option

from deidrules.cli import options
from deidrules.labels import LABELS, TIME_TYPES
from deidrules.model import Document, Failure


def timeline(
    inputs: options.InputPaths = None,
    locale: options.Locale = None,
    output: options.Output = None,
    to: Annotated[str | None, Option("--to", metavar="FORMAT", help="jsonl, timeml, brat, standoff or html.")] = None,
    section: Annotated[
        list[str] | None, Option("--section", metavar="NAME", help="Only this section, such as hpi. May be repeated.")
    ] = None,
    events: Annotated[
        Path | None, Option("--events", metavar="PATH", help="Concept files or any spans. By default, the input's own.")
    ] = None,
    text_column: options.TextColumn = None,
    id_column: options.IdColumn = None,
    patient_column: options.PatientColumn = None,
    date_column: options.DateColumn = None,
    line_column: options.LineColumn = None,
    from_: options.From = None,
    encoding: options.Encoding = None,
    jobs: options.Jobs = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Mark and normalise time expressions, and link them to events."""
    from deidrules.cli.corpora import with_spans_of
    from deidrules.cli.opening import open_tagger
    from deidrules.cli.running import Run
    from deidrules.formats import FORMATS, output_format
    from deidrules.formats.columns import Columns
    from deidrules.formats.destination import Destination
    from deidrules.formats.inputs import Inputs
    from deidrules.formats.source import Reading
    from deidrules.streaming import all_cores

    writer, tagger = output_format(to, output), open_tagger(locale, section or [])
    writer = FORMATS["timeline-html"] if writer.name == "html" else writer
    columns = Columns(text_column, id_column, patient_column, date_column, line_column)
    notes = Inputs(inputs or [], from_, Reading(encoding, columns), skip=[output, events])
    destination = Destination(output, [*notes.files, *options.files_under(events)], TIME_TYPES, overwrite)
    run, losses = Run(), Counter[str]()

    def with_events() -> Iterator[Document | Failure]:
        if not events:
            for item in notes:
                own = () if isinstance(item, Failure) else tuple(s for s in item.spans if s.label not in LABELS)
                yield item if isinstance(item, Failure) else replace(item, spans=own)
            return
        for one in with_spans_of(events, notes, losses, encoding):
            yield one if isinstance(one, Failure) else replace(one[0], spans=one[1].spans, tokenised=one[1].tokenised)

    def counted(document: Document) -> Document:
        losses["documents with no date and no admission date, whose values stay open"] += not document.anchor
        losses["documents that lack the section"] += not (document.spans or tagger.has_section(document.text))
        return document

    writer.write(map(counted, run.successes(tagger.annotate_many(with_events(), jobs or all_cores()))), destination)
    run.finish(notes.losses + losses + destination.losses)
