"""A release's folder holds one release and nothing else, so that no original note or earlier batch goes out with it."""

import json
from pathlib import Path
from typing import Any
from zlib import crc32

from deidrules.errors import InputError
from deidrules.formats.destination import Destination
from deidrules.formats.inputs import MANIFEST, Inputs, is_release


def stamp_of(inputs: Inputs) -> str:
    """Tells one batch of files from another by their sizes and times, and says nothing of names or text."""
    facts = [(status.st_size, status.st_mtime_ns) for status in map(Path.stat, inputs.files)]
    piped = [source.size for source in inputs.sources if source.piped is not None]
    return f"{crc32(repr((facts, piped)).encode()):08x}"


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


def make_room(destination: Destination, rerun: bool) -> None:
    """Removes an earlier release on request, and refuses any other content. A rerun changes no file that is there."""
    folder = destination.path
    assert folder is not None
    if not (files := [path for path in folder.rglob("*") if path.is_file() and not path.name.startswith(".")]):
        return
    for path in files:
        destination.refuse_input(path)
    if not is_release(folder) or any(path.suffix != ".txt" and path.name != MANIFEST for path in files):
        raise InputError(f"{folder} holds other files; a release needs a folder of its own")
    if destination.overwrite:
        for path in sorted(files, key=lambda path: path.name == MANIFEST):
            path.unlink()
    elif not rerun:
        raise InputError(f"{folder} holds another release; choose another folder, or pass --overwrite")
