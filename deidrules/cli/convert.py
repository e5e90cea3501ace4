"""The `convert` command."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from deidrules.cli import options
from deidrules.errors import InputError
from deidrules.labels import CATEGORY_OF, LABELS
from deidrules.model import Document, Failure

if TYPE_CHECKING:
    from deidrules.formats.inputs import Inputs
    from deidrules.schemes import Scheme


def convert(
    inputs: options.InputPaths = None,
    to: options.To = None,
    output: options.Output = None,
    scheme: Annotated[
        str | None,
        Option("--scheme", metavar="SCHEME", help="Map our labels to this scheme's or, if the input has those, back."),
    ] = None,
    from_scheme: Annotated[
        str | None, Option("--from-scheme", metavar="SCHEME", help="The input's scheme; --scheme is then the output's.")
    ] = None,
    texts: Annotated[
        Path | None, Option("--texts", metavar="PATH", help="The notes, for input that holds only their ids and spans.")
    ] = None,
    grammar: options.Grammar = False,
    from_: options.From = None,
    encoding: options.Encoding = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Convert annotated notes from one format to another."""
    from deidrules.cli.running import Run, tell
    from deidrules.formats import output_format
    from deidrules.formats.destination import Destination
    from deidrules.formats.inputs import Inputs
    from deidrules.formats.source import Reading
    from deidrules.schemes import load_scheme

    writer = output_format(to, output)
    source, target = (load_scheme(name) if name else None for name in (from_scheme, scheme))
    notes = Inputs([texts], None, Reading(encoding), skip=[output]) if texts else ()
    given = {item.id: item.text for item in notes if isinstance(item, Document)}
    corpus, run = Inputs(inputs or [], from_, Reading(encoding, texts=given), skip=[output]), Run()
    corpus.keep_annotated()
    if target and not source and _is_in(target, corpus):
        tell(f"the input has the labels of {scheme}, so they are mapped to those of deidrules")
        source, target = target, None
    labels, categories = (list(target.ours), target.category_of) if target else ([], CATEGORY_OF)
    protected = [*corpus.files, *options.files_among(scheme, from_scheme), *options.files_under(texts)]
    destination = Destination(output, protected, labels, overwrite, categories)
    destination.with_grammar = options.check_grammar(grammar, writer.name)

    def mapped() -> Iterator[Document | Failure]:
        for item in corpus:
            try:
                if isinstance(item, Document):
                    count = len(item.spans)
                    item = source.to_ours(item) if source else item
                    item = target.to_theirs(item) if target else item
                    corpus.losses["spans that the scheme does not mark on their own were left out"] += count - len(
                        item.spans
                    )
            except InputError as error:
                item = Failure(item.id, str(error))
            yield item

    writer.write(run.successes(mapped()), destination)
    run.finish(corpus.losses + destination.losses)


def _is_in(scheme: Scheme, corpus: Inputs) -> bool:
    losses = corpus.losses.copy()
    labels = {span.label for item in corpus if isinstance(item, Document) for span in item.spans}
    corpus.losses.clear()
    corpus.losses.update(losses)  # the second reading counts the rest again
    return bool(labels.difference(LABELS) & scheme.ours.keys()) and labels.intersection(LABELS) <= scheme.ours.keys()
