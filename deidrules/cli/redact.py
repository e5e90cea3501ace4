"""The `redact` command."""

from pathlib import Path
from typing import Annotated

from typer import Option

from deidrules.cli import options


def redact(
    inputs: options.InputPaths = None,
    locale: options.Locale = None,
    output: options.Output = None,
    mode: Annotated[
        str, Option("--mode", metavar="MODE", help="tag gives [PATIENT], numbered [PATIENT-1], mask XXXXX.")
    ] = "tag",
    policy: options.Policy = "strict",
    keep_ids: Annotated[
        bool,
        Option("--keep-ids", help="Keep file names and ids. They often identify, so by default they are numbered."),
    ] = False,
    id_table: Annotated[
        Path | None, Option("--id-table", metavar="FILE", help="Write the old and new ids here, outside the output.")
    ] = None,
    from_: options.From = None,
    encoding: options.Encoding = None,
    jobs: options.Jobs = 1,
    overwrite: options.Overwrite = False,
) -> None:
    """Replace the identifiers in notes."""
    from deidrules.cli.running import Run, open_deidentifier, tell
    from deidrules.formats.destination import Destination
    from deidrules.formats.inputs import Inputs
    from deidrules.redaction.release import Release

    deidentifier = open_deidentifier(locale, policy)
    notes = Inputs(inputs or [], from_, encoding, skip=output)
    destination = Destination(output, [*notes.files, *options.files_among(policy)], overwrite=overwrite)
    settings = {"pack": deidentifier.pack.name, "policy": Path(policy).stem, "mode": mode}
    results = deidentifier.redact_many(notes, mode, jobs)
    release, run = Release(notes, destination, settings, keep_ids, id_table), Run()
    release.write(run.successes(release.renamed(results)))
    if release.shows_ids and not keep_ids and not run.failed:
        tell("documents are numbered in their order, as names and ids can identify; --keep-ids keeps them")
    run.finish(destination.losses)
