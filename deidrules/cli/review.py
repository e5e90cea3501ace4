"""The `review` command."""

from __future__ import annotations

import getpass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from deidrules.cli import options
from deidrules.errors import InputError, require_extra

if TYPE_CHECKING:
    from deidrules.reviewing.work import Work


def review(
    inputs: Annotated[
        list[Path], Argument(metavar="INPUT...", help="Notes in any format; or a reviewer's folder, to go on with it.")
    ],
    locale: options.PreannotatingLocale = None,
    reviewer: Annotated[
        str | None, Option("--reviewer", metavar="NAME", help="Whose work this is. By default, your login.")
    ] = None,
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="DIR", help="Work is saved in DIR/NAME. By default, reviews.")
    ] = None,
    scheme: options.Scheme = None,
    policy: options.Policy = "strict",
    known: options.Known = None,
    model: options.Model = None,
    spans: options.Spans = None,
    suspects: options.Suspects = True,
    unsure_first: Annotated[
        bool, Option("--unsure-first", help="Begin with the documents that the model is least sure of.")
    ] = False,
    text_column: options.TextColumn = None,
    id_column: options.IdColumn = None,
    patient_column: options.PatientColumn = None,
    date_column: options.DateColumn = None,
    line_column: options.LineColumn = None,
    patient_folders: options.PatientFolders = False,
    from_: options.From = None,
    encoding: options.Encoding = None,
    port: options.Port = 0,
    browser: options.Browser = True,
) -> None:
    """Review spans in a page on this computer."""
    from deidrules.cli.corpora import with_proposed
    from deidrules.cli.opening import open_deidentifier, open_preparation
    from deidrules.cli.running import Run, tell_losses
    from deidrules.formats.columns import Columns
    from deidrules.formats.inputs import Inputs
    from deidrules.formats.source import Reading
    from deidrules.reviewing.work import Settings, Work, folder_for

    check_can_serve()
    if len(inputs) == 1 and not output and (folder := _own_folder(inputs[0], reviewer)):
        if model or spans:
            raise InputError(f"{folder} is already pre-annotated; --model and --spans apply to new notes")
        run_page(Work(folder), port, browser, unsure_first)
        return
    name, output = reviewer or getpass.getuser(), output or Path("reviews")
    folder = folder_for(name, output)
    columns = Columns(text_column, id_column, patient_column, date_column, line_column)
    reading = Reading(encoding, columns, patient_folders=patient_folders)
    notes = Inputs(
        inputs,
        from_,
        reading,
        skip=[output, model, *(spans or ()), *(known or ()), *options.files_among(policy, scheme)],
    )
    deidentifier = open_deidentifier(locale, policy, scheme, known, model=model) if locale or model or spans else None
    run = Run()
    preparation = open_preparation(
        run.successes(with_proposed(spans, notes, notes.losses, encoding)), deidentifier, scheme, suspects
    )
    preparation.check_can_preannotate()
    work = Work.begun(folder, Settings(name, preparation.labels))
    fresh = [document for document in preparation.documents if not work.holds(document.id, document.text)]
    for document in Run().successes(fresh):
        work.add(preparation.preannotated(document))
    tell_losses(notes.losses + preparation.losses)
    run_page(work, port, browser, unsure_first)
    if run.failed:
        raise Exit(1)


def _own_folder(path: Path, reviewer: str | None) -> Path | None:
    """Another reviewer's folder is only a corpus to start from."""
    from deidrules.reviewing.work import folder_for, is_work, reviewers_in

    if is_work(path):
        return path if not reviewer or reviewer.casefold() == path.resolve().name.casefold() else None
    if not (team := reviewers_in(path)):
        return None
    if not (reviewer and (own := folder_for(reviewer, path)) in team):
        raise InputError(f"say whose work to open with --reviewer: {', '.join(folder.name for folder in team)}")
    return own


def check_can_serve() -> None:
    require_extra("review", "the review page", "flask", "waitress", "filelock")


def run_page(work: Work, port: int, browser: bool, unsure_first: bool = False) -> None:
    from deidrules.cli.running import show, tell
    from deidrules.reviewing.serving import serve

    def announce(address: str) -> None:
        tell(f"every edit is saved in {work.folder}; Ctrl-C stops the page. Open, and keep to yourself:")
        show(address + "\n")

    if not work.numbers():
        raise InputError(f"{work.folder} holds no documents")
    if unsure_first and not any(record.doubt for _, record in work):
        raise InputError("--unsure-first needs documents that were pre-annotated with --model")
    serve(work, port, browser, announce, unsure_first)
    done = [record.done for _, record in work]
    tell(
        f"{sum(done)} of {len(done)} documents are finished"
        + f"; go on with: deidrules review {work.folder}" * (not all(done))
    )
