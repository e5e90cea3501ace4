"""The `annotate` command."""

from deidrules.cli import options


def annotate(
    inputs: options.InputPaths = None,
    locale: options.Locale = None,
    output: options.Output = None,
    to: options.To = None,
    scheme: options.Scheme = None,
    policy: options.Policy = "strict",
    from_: options.From = None,
    encoding: options.Encoding = None,
    jobs: options.Jobs = 1,
    overwrite: options.Overwrite = False,
) -> None:
    """Mark the identifiers in notes, for people to review."""
    from deidrules.cli.running import Run, open_deidentifier
    from deidrules.formats import output_format
    from deidrules.formats.destination import Destination
    from deidrules.formats.inputs import Inputs

    writer = output_format(to, output)
    deidentifier = open_deidentifier(locale, policy, scheme)
    notes, run = Inputs(inputs or [], from_, encoding, skip=output), Run()
    destination = Destination(
        output,
        [*notes.files, *options.files_among(policy, scheme)],
        deidentifier.labels,
        overwrite,
        deidentifier.categories,
    )
    writer.write(run.successes(deidentifier.annotate_many(notes, jobs)), destination)
    run.finish(destination.losses)
