"""The `annotate` command."""

from typing import Annotated

from typer import Option

from deidrules.cli import options


def annotate(
    inputs: options.InputPaths = None,
    locale: options.Locale = None,
    output: options.Output = None,
    to: Annotated[str | None, Option("--to", metavar="FORMAT", help="jsonl (the default), brat or html.")] = None,
    policy: options.Policy = "strict",
    from_: options.From = None,
    encoding: options.Encoding = None,
    jobs: options.Jobs = 1,
    overwrite: options.Overwrite = False,
) -> None:
    """Mark the identifiers in notes, for people to review."""
    from deidrules.cli.running import Run, open_deidentifier
    from deidrules.formats import format_named
    from deidrules.formats.destination import Destination
    from deidrules.formats.inputs import Inputs

    writer = format_named(to or "jsonl", "write")
    deidentifier = open_deidentifier(locale, policy)
    notes, run = Inputs(inputs or [], from_, encoding, skip=output), Run()
    destination = Destination(output, notes.files, deidentifier.labels, overwrite)
    writer.module.write(run.successes(deidentifier.annotate_many(notes, jobs)), destination)
    run.finish(destination)
