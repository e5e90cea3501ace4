"""The `key` command."""

from pathlib import Path
from typing import Annotated

from typer import Option


def key(output: Annotated[Path, Option("--output", "-o", metavar="FILE", help="It must not exist yet.")]) -> None:
    """Make a secret key for surrogates, shifted dates and pseudonyms."""
    import sys

    from deidrules.surrogates.key import write_new_key

    write_new_key(output)
    print(f"deidrules: wrote {output}; keep a copy, and keep it as secret as the notes", file=sys.stderr)
