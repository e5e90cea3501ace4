"""The `corpus batch` command."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from deidrules.cli import options
from deidrules.cli.tables import table
from deidrules.errors import InputError, suggestion

_SETTINGS = "pre-annotated (the default), parallel or serial. Several, with commas, take turns."


def batch(
    inputs: Annotated[list[Path], Argument(metavar="INPUT...", help="Notes in any format, with or without spans.")],
    reviewers: Annotated[list[str], Option("--reviewers", metavar="NAMES", help="Separated by commas.")],
    output: Annotated[Path, Option("--output", "-o", metavar="DIR", help="Gets a folder for each reviewer.")],
    locale: options.PreannotatingLocale = None,
    settings: Annotated[list[str] | None, Option("--setting", metavar="SETTINGS", help=_SETTINGS)] = None,
    size: Annotated[int, Option("--size", min=1, metavar="N", help="Documents in a batch.")] = 50,
    readers: Annotated[
        int | None, Option("--readers", min=1, metavar="N", help="Reviewers of each batch. By default, two.")
    ] = None,
    shared: Annotated[int, Option("--shared", min=0, metavar="N", help="Documents that every reviewer gets.")] = 0,
    first_phase: Annotated[bool, Option("--first-phase", help="Use the single label PHI.")] = False,
    round_name: Annotated[str, Option("--round", metavar="NAME", help="A round of training, for agree.")] = "",
    seed: options.Seed = 0,
    scheme: options.Scheme = None,
    policy: options.Policy = "strict",
    known: options.Known = None,
    model: options.Model = None,
    suspects: options.Suspects = True,
    text_column: options.TextColumn = None,
    id_column: options.IdColumn = None,
    patient_column: options.PatientColumn = None,
    from_: options.From = None,
    encoding: options.Encoding = None,
) -> None:
    """Deal notes out to reviewers in batches. Run it again to add more."""
    from deidrules.cli.opening import open_deidentifier, open_preparation
    from deidrules.cli.running import Run, show, tell
    from deidrules.corpus.batching import Design, Setting
    from deidrules.corpus.study import deal
    from deidrules.formats.columns import Columns
    from deidrules.formats.inputs import Inputs
    from deidrules.formats.source import Reading

    names = options.listed(reviewers)
    chosen = [name.lower() for name in options.listed(settings)] or [Setting.PRE_ANNOTATED]
    if unknown := [name for name in chosen if name not in list(Setting)]:
        raise InputError(f"unknown setting '{unknown[0]}'{suggestion(unknown[0], Setting)}")
    if len({name.casefold() for name in names}) != len(names) or not names:
        raise InputError("--reviewers needs different names, separated by commas")
    readers = readers or min(2, len(names))
    if readers > len(names) or (readers < 2 and Setting.SERIAL in chosen):
        raise InputError(
            "a serial batch needs two readers" if readers < 2 else "there are fewer reviewers than --readers"
        )
    if first_phase and scheme:
        raise InputError("--first-phase has the single label PHI; give --scheme in the second phase")
    scheme = "phi" if first_phase else scheme
    design = Design(names, list(map(Setting, chosen)), size, readers, shared, seed)
    notes = Inputs(
        inputs,
        from_,
        Reading(encoding, Columns(text_column, id_column, patient_column)),
        skip=[output, *(known or ()), *options.files_among(policy, scheme)],
    )
    deidentifier = open_deidentifier(locale, policy, scheme, known, model=model) if locale or model else None
    run = Run()
    preparation = open_preparation(run.successes(notes), deidentifier, scheme, suspects)
    batches = deal(preparation, design, output, round_name, Run().successes)
    rows = [[one.name, one.setting.value, len(one.documents), ", ".join(one.reviewers)] for one in batches]
    show(table(["Batch", "Setting", "Documents", "Reviewers"], rows) + "\n")
    tell(f"each reviewer now runs: deidrules review {output / 'NAME'}")
    run.finish(notes.losses + preparation.losses)
