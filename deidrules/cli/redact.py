"""The `redact` command."""

from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Option

from deidrules.cli import options
from deidrules.errors import InputError
from deidrules.labels import CATEGORY_OF

_MODES = (
    "tag gives [PATIENT], numbered [PATIENT-1], mask XXXXX, surrogate a realistic stand-in, physionet [**Name 1**]."
)
_TO = (
    "csv, tsv, xlsx, parquet, hl7 or text, where the output's name does not say; or any format of annotate, with spans."
)


def redact(
    inputs: options.InputPaths = None,
    locale: options.Locale = None,
    output: options.Output = None,
    mode: Annotated[str, Option("--mode", metavar="MODE", help=_MODES)] = "tag",
    policy: options.Policy = "strict",
    key_file: Annotated[
        Path | None, Option("--key-file", metavar="FILE", help="From 'deidrules key': for surrogates and stable ids.")
    ] = None,
    known: options.Known = None,
    model: options.Model = None,
    spans: options.Spans = None,
    shifts: Annotated[
        Path | None, Option("--shifts", metavar="FILE", help="Each patient's date shift, as lines of PID||||DAYS.")
    ] = None,
    reviewed: Annotated[bool, Option("--reviewed", help="Replace the input's own spans; run no rules.")] = False,
    scheme: options.Scheme = None,
    to: Annotated[str | None, Option("--to", metavar="FORMAT", help=_TO)] = None,
    keep: Annotated[
        list[str] | None, Option("--keep", metavar="COLUMNS", help="Further columns to put out, separated by commas.")
    ] = None,
    keep_ids: Annotated[
        bool,
        Option("--keep-ids", help="Keep file names and ids. They often identify, so by default they are replaced."),
    ] = False,
    id_table: Annotated[
        Path | None, Option("--id-table", metavar="FILE", help="Write the old and new ids here, outside the output.")
    ] = None,
    text_column: options.TextColumn = None,
    id_column: options.IdColumn = None,
    patient_column: options.PatientColumn = None,
    date_column: options.DateColumn = None,
    line_column: options.LineColumn = None,
    patient_folders: options.PatientFolders = False,
    from_: options.From = None,
    encoding: options.Encoding = None,
    jobs: options.Jobs = None,
    overwrite: options.Overwrite = False,
    restart: Annotated[
        bool, Option("--restart", help="Discard an unfinished run instead of going on with it.")
    ] = False,
) -> None:
    """Replace the identifiers in notes."""
    from deidrules.cli.corpora import with_proposed
    from deidrules.cli.opening import open_deidentifier
    from deidrules.cli.running import Run, tell
    from deidrules.formats.columns import Columns
    from deidrules.formats.destination import Destination
    from deidrules.formats.inputs import Inputs
    from deidrules.formats.source import Reading
    from deidrules.release import folder, plan
    from deidrules.release.ids import Ids
    from deidrules.release.kept_columns import with_kept_columns
    from deidrules.release.writing import Release
    from deidrules.streaming import all_cores

    if scheme and not reviewed:  # a scheme leaves visible what its corpus does not mark
        raise InputError("in redact, --scheme names the labels of --reviewed input; to map the output's, use convert")
    if reviewed and (model or spans):
        raise InputError("--reviewed replaces only the input's own spans, so it takes no --model or --spans")
    deidentifier = open_deidentifier(locale, policy, scheme, known, key_file, shifts, model)
    redact_many = partial(deidentifier.redact_many, mode=mode, jobs=jobs or all_cores(), reviewed=reviewed)
    redact_many([])  # refuses a mode that lacks its key
    kept = tuple(options.listed(keep))
    columns = Columns(text_column, id_column, patient_column, date_column, line_column, kept)
    others = [
        *(known or ()),
        *options.files_among(policy, scheme, key_file, shifts),
        *options.files_under(model, *spans or ()),
    ]
    reading = Reading(encoding, columns, reviewed, patient_folders, releasing=True)
    notes = Inputs(inputs or [], from_, reading, skip=[output, id_table, *others])
    shape, ids = plan.shape_of(notes, output, to), Ids(keep_ids, deidentifier.replacer.key)
    plan.check_columns_fit(shape, kept)
    protected = [*notes.files, *others]
    labels, categories = (
        (deidentifier.labels, deidentifier.categories) if scheme else (deidentifier.pack.labels, CATEGORY_OF)
    )
    destination = Destination(output, protected, labels, overwrite, categories, True, shape.with_spans)
    settings = {"pack": deidentifier.pack.name, "pack_hash": deidentifier.pack.digest, "policy": Path(policy).stem}
    settings |= {"mode": mode, "spans": "reviewed" if reviewed else "rules and known values" if known else "rules"}
    settings |= {"ids": ids.way, "input": folder.stamp_of(notes)}
    settings |= {"model_hash": deidentifier.model.digest} if deidentifier.model else {}
    settings["spans"] += ", with a model" * bool(model) + ", with those of another system" * bool(spans)
    run = Run(deidentifier)
    table = Destination(id_table, protected) if id_table else None
    release = Release(destination, shape, ids, settings, redact_many, run.successes, tell, table)
    facts = partial(
        plan.facts_of_run,
        deidentifier,
        notes,
        known or (),
        [path for path in options.files_under(*spans or ()) if path.is_file()],
        (settings | {"input": ""}, shape, from_),
    )
    documents = with_proposed(spans, with_kept_columns(deidentifier, notes, keep_ids), notes.losses, encoding)
    release.run(run.counting_strangers(documents), facts, restart)
    if shape.format and not keep_ids and (run.done or not run.failed):
        how = "have pseudonyms" if ids.key else "are numbered in their order"
        tell(f"documents {how}, as names and ids can identify; --keep-ids keeps them")
    run.finish(notes.losses + destination.losses)
