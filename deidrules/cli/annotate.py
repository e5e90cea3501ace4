"""The `annotate` command."""

from deidrules.cli import options


def annotate(
    inputs: options.InputPaths = None,
    locale: options.Locale = None,
    output: options.Output = None,
    to: options.To = None,
    scheme: options.Scheme = None,
    policy: options.Policy = "strict",
    known: options.Known = None,
    model: options.Model = None,
    spans: options.Spans = None,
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
) -> None:
    """Mark the identifiers in notes, for people to review."""
    from deidrules.cli.corpora import with_proposed
    from deidrules.cli.opening import open_deidentifier
    from deidrules.cli.running import Run
    from deidrules.formats import output_format
    from deidrules.formats.columns import Columns
    from deidrules.formats.destination import Destination
    from deidrules.formats.inputs import Inputs
    from deidrules.formats.source import Reading
    from deidrules.streaming import all_cores

    writer = output_format(to, output)
    deidentifier = open_deidentifier(locale, policy, scheme, known, model=model)
    columns = Columns(text_column, id_column, patient_column, date_column, line_column)
    others = [*(known or ()), *options.files_among(policy, scheme), *options.files_under(model, *spans or ())]
    notes = Inputs(inputs or [], from_, Reading(encoding, columns, False, patient_folders), skip=[output, *others])
    destination = Destination(output, [*notes.files, *others], deidentifier.labels, overwrite, deidentifier.categories)
    run = Run(deidentifier)
    results = deidentifier.annotate_many(
        run.counting_strangers(with_proposed(spans, notes.unread(), notes.losses, encoding)), jobs or all_cores()
    )
    writer.write(run.successes(results), destination)
    run.finish(notes.losses + destination.losses)
