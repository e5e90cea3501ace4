"""The `corpus` commands, but for `batch`."""

import json
import re
import sys
from collections import Counter
from itertools import chain
from pathlib import Path
from typing import Annotated

from typer import Option, Typer

from deidrules.cli import options
from deidrules.cli.corpus_batch import batch
from deidrules.cli.tables import table
from deidrules.errors import InputError

app = Typer(help="Select, deal out, split and count the notes of a corpus.", no_args_is_help=True)
_PARTS = ("train", "valid", "test")


@app.command()
def select(
    inputs: options.InputPaths = None,
    output: options.Output = None,
    min_tokens: Annotated[int, Option("--min-tokens", min=0, metavar="N", help="Drop shorter notes.")] = 1,
    max_tokens: Annotated[int | None, Option("--max-tokens", min=1, metavar="N", help="Drop longer notes.")] = None,
    sample: Annotated[int | None, Option("--sample", min=1, metavar="N", help="Draw so many of the rest.")] = None,
    seed: options.Seed = 0,
    to: options.To = None,
    text_column: options.TextColumn = None,
    id_column: options.IdColumn = None,
    patient_column: options.PatientColumn = None,
    date_column: options.DateColumn = None,
    line_column: options.LineColumn = None,
    patient_folders: options.PatientFolders = False,
    from_: options.From = None,
    encoding: options.Encoding = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Choose notes by length, drop duplicates, and draw a sample."""
    from deidrules.cli.running import Run, tell
    from deidrules.corpus import selecting
    from deidrules.formats import output_format
    from deidrules.formats.columns import Columns
    from deidrules.formats.destination import Destination
    from deidrules.formats.inputs import Inputs
    from deidrules.formats.source import Reading

    if not (tokens := range(min_tokens, (max_tokens or sys.maxsize - 1) + 1)):
        raise InputError("--min-tokens is above --max-tokens")
    writer, columns = (
        output_format(to, output),
        Columns(text_column, id_column, patient_column, date_column, line_column),
    )
    notes = Inputs(inputs or [], from_, Reading(encoding, columns, False, patient_folders), skip=[output])
    destination, reading, writing = Destination(output, notes.files, overwrite=overwrite), Run(), Run()
    dropped: Counter[str] = Counter()
    chosen = selecting.select(reading.successes(notes), tokens, sample, seed, dropped)
    if (first := next(chosen, None)) is None:
        raise InputError(f"none of the {reading.done} notes has a length within the limits")
    writer.write(writing.successes(chain([first], chosen)), destination)
    tell(f"selected {writing.done} of {reading.done} notes" + ", fewer than --sample" * (writing.done < (sample or 0)))
    reading.finish(notes.losses + dropped + destination.losses)


app.command()(batch)


@app.command()
def split(
    inputs: options.InputPaths = None,
    output: Annotated[Path, Option("--output", "-o", metavar="DIR", help="Gets train, valid and test.")] = Path(),
    shares: Annotated[str, Option("--shares", metavar="A/B/C", help="Of the documents.")] = "70/15/15",
    seed: options.Seed = 0,
    to: options.To = None,
    grammar: options.Grammar = False,
    from_: options.From = None,
    encoding: options.Encoding = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Split a corpus into train, valid and test, keeping each patient's notes together."""
    from deidrules.cli.running import show, tell, tell_losses
    from deidrules.corpus import splitting
    from deidrules.formats import output_format
    from deidrules.formats.destination import Destination
    from deidrules.formats.inputs import Inputs
    from deidrules.formats.source import Reading
    from deidrules.scoring.corpora import whole_corpus

    if not re.fullmatch(r"(\d{0,6}\.?\d{1,6}%?[/,: ]+){3}", shares + "/") or not re.search("[1-9]", shares):
        raise InputError("--shares needs three numbers, such as 80/10/10 or 80/0/20")
    writer = output_format(to, None)
    suffix = ".txt" if writer.name == "conll" else writer.file_suffix or ""
    paths = [output / (part + suffix) for part in _PARTS]
    corpus = Inputs(inputs or [], from_, Reading(encoding), skip=paths)
    corpus.keep_annotated()
    for path in filter(Path.exists, paths):  # a folder would keep notes that now belong in another
        if path.is_dir() or not overwrite:
            raise InputError(f"{path} exists; choose another folder" + ", or pass --overwrite" * path.is_file())
    documents = whole_corpus(corpus)
    if unnamed := sum(not document.patient for document in documents):
        tell(f"documents that name no patient, so that a patient's notes may land in several parts: {unnamed}")
    parts = splitting.split(documents, [float(share) for share in re.findall(r"[\d.]+", shares)], seed)
    for destination, part in zip([Destination(path, corpus.files) for path in paths], parts, strict=True):
        destination.with_grammar = options.check_grammar(grammar, writer.name)
        writer.write(part, destination)
        corpus.losses.update(destination.losses)
    tell_losses(corpus.losses)
    rows = [
        [path.name, len(part), len(set(map(splitting.patient_of, part))), sum(len(d.spans) for d in part)]
        for path, part in zip(paths, parts, strict=True)
    ]
    show(table(["Part", "Documents", "Patients", "Spans"], rows) + "\n")


@app.command()
def stats(
    inputs: options.InputPaths = None,
    as_json: options.Json = False,
    scheme: options.Scheme = None,
    from_: options.From = None,
    encoding: options.Encoding = None,
) -> None:
    """Count documents, patients, tokens and identifiers."""
    from deidrules.cli.running import Run, show
    from deidrules.corpus.counting import statistics
    from deidrules.formats.inputs import Inputs
    from deidrules.formats.source import Reading
    from deidrules.labels import CATEGORY_OF
    from deidrules.schemes import load_scheme
    from deidrules.scoring.corpora import whole_corpus

    mapping, corpus, run = (
        load_scheme(scheme) if scheme else None,
        Inputs(inputs or [], from_, Reading(encoding)),
        Run(),
    )
    corpus.keep_annotated()
    documents = (whole_corpus([document], mapping)[0] for document in run.successes(corpus))
    figures = statistics(documents, mapping.category_of if mapping else CATEGORY_OF)
    totals = [[name.replace("_", " ").capitalize(), count] for name, count in figures.items() if isinstance(count, int)]
    sizes = "Tokens per document: {least} to {most}, {mean:.1f} on average".format(**figures["tokens_per_document"])
    tables = [f"{table(['Corpus', 'Count'], totals)}\n{sizes}"]
    for title, counts in ("Category", figures["by_category"]), ("Label", figures["by_label"]):
        rows = [[name, count, count / figures["identifiers"]] for name, count in counts.items()]
        tables += [table([title, "Identifiers", "Share"], rows)] * bool(rows)
    show((json.dumps(figures, indent=2) if as_json else "\n\n".join(tables)) + "\n")
    run.finish(corpus.losses)
