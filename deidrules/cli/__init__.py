"""The command line: a thin layer on the Python interface. Commands import what they need when they run."""

import gc
import os
import sys

import typer

from deidrules.cli import (
    adjudicate,
    agree,
    annotate,
    convert,
    corpus,
    evaluate,
    explain,
    key,
    pack,
    redact,
    review,
    timeline,
    train,
    tune,
)
from deidrules.errors import DeidError

app = typer.Typer(
    help="Find and hide identifiers in clinical text, with rules. No tool finds every identifier: review the output.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they would print local variables, and so notes
    rich_markup_mode=None,
)
app.command()(redact.redact)
app.command()(annotate.annotate)
app.command()(explain.explain)
app.command()(convert.convert)
app.command()(evaluate.evaluate)
app.command()(tune.tune)
app.command()(review.review)
app.command()(agree.agree)
app.command()(adjudicate.adjudicate)
app.command()(train.train)
app.command()(timeline.timeline)
app.command()(key.key)
app.add_typer(corpus.app, name="corpus")
app.add_typer(pack.app, name="pack")


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"deidrules {version('deidrules')}")
        raise typer.Exit


@app.callback()
def _options(
    version: bool = typer.Option(False, "--version", callback=_print_version, is_eager=True, help="Show the version."),
) -> None:
    pass


def main() -> None:
    """Exit status: 0 when all went well, 1 when some documents failed or a check did, 2 when nothing could be done."""
    try:
        app(prog_name="deidrules")
    except DeidError as error:
        _stop(str(error))
    except OSError as error:
        _stop(f"{os.fsdecode(error.filename)}: {error.strerror}" if error.filename else str(error.strerror))
    finally:
        gc.freeze()  # or the exit spends a third of a second collecting the pack


def _stop(message: str) -> None:
    print(f"deidrules: {message}", file=sys.stderr)
    sys.exit(2)
