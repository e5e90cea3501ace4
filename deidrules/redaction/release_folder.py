"""A release's folder holds one release and nothing else, so that no original note or earlier batch goes out with it."""

import json
from pathlib import Path
from typing import Any

from deidrules.errors import InputError
from deidrules.formats.destination import Destination
from deidrules.formats.inputs import MANIFEST, is_release


def is_rerun(folder: Path | None, run: dict[str, Any]) -> bool:
    """Whether the folder holds the release of the same settings and input."""
    try:
        return (
            folder is not None
            and is_release(folder)
            and json.loads((folder / MANIFEST).read_bytes()).items() >= run.items()
        )
    except ValueError:
        return False


def make_room(destination: Destination, replace: bool) -> None:
    """Removes an earlier release if it may be replaced, and refuses any other content."""
    folder = destination.path
    assert folder is not None
    if not (files := [path for path in folder.rglob("*") if path.is_file() and not path.name.startswith(".")]):
        return
    for path in files:
        destination.refuse_input(path)
    if not is_release(folder) or any(path.suffix != ".txt" and path.name != MANIFEST for path in files):
        raise InputError(f"{folder} holds other files; a release needs a folder of its own")
    if not replace:
        raise InputError(f"{folder} holds another release; choose another folder, or pass --overwrite")
    for path in sorted(files, key=lambda path: path.name == MANIFEST):
        path.unlink()
