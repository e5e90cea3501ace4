"""Moves a finished release into place. Its folder holds nothing else, so that no original note goes out with it."""

import filecmp
import json
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Any
from zlib import crc32

from deidrules.errors import InputError
from deidrules.formats.destination import Destination
from deidrules.formats.inputs import MANIFEST, Inputs


def stamp_of(inputs: Inputs) -> str:
    """Tells one batch of files from another by their sizes and times, and says nothing of names or text."""
    facts = [(status.st_size, status.st_mtime_ns) for status in map(Path.stat, inputs.files)]
    piped = [source.size for source in inputs.sources if source.piped is not None]
    return f"{crc32(repr((facts, piped)).encode()):08x}"


def read_manifest(path: Path) -> dict[str, Any]:
    """Empty if there is none of ours."""
    with suppress(OSError, ValueError):
        if isinstance(manifest := json.loads(path.read_bytes()), dict) and "deidrules" in manifest:
            return manifest
    return {}


def visible_files(folder: Path) -> list[Path]:
    paths = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return sorted(path for path in paths if not any(part.startswith(".") for part in path.parts))


def check_room(destination: Destination, rerun: bool) -> None:
    """An earlier release is replaced only on request, and any other content never."""
    folder = destination.path
    assert folder is not None
    if folder.is_file():
        raise InputError(f"{folder} is a file; this output is a folder")
    files = visible_files(folder)
    for path in files:
        destination.refuse_input(folder / path)
    if len(files) > read_manifest(folder / MANIFEST).get("files", 0):
        raise InputError(f"{folder} holds other files; a release needs a folder of its own")
    if files and not (destination.overwrite or rerun):
        raise InputError(f"{folder} holds another release; choose another folder, or pass --overwrite")


def check_same(staged: Path, folder: Path) -> None:
    """A rerun changes no file that is there, as someone may have mended it."""
    for path in visible_files(folder):
        if not ((staged / path).is_file() and filecmp.cmp(staged / path, folder / path, shallow=False)):
            raise InputError(f"{folder / path} exists with other content; choose another folder, or pass --overwrite")


def replace_folder(staged: Path, folder: Path) -> None:
    """In one step, unless the folder cannot go: then file by file, with the manifest last."""
    for path in sorted(visible_files(folder), key=lambda path: path.name != MANIFEST):
        (folder / path).unlink()
    with suppress(OSError):
        if folder != Path.cwd().resolve():
            for empty in sorted(
                (path for path in folder.rglob("*") if path.is_dir() and staged.parent not in (path, *path.parents)),
                reverse=True,
            ):
                empty.rmdir()
            folder.rmdir()
    if folder.exists():
        move_files(staged, folder)
    else:
        staged.rename(folder)


def move_files(staged: Path, folder: Path) -> None:
    for path in sorted(staged.rglob("*"), key=lambda path: path.name.endswith(MANIFEST)):
        if path.is_file():
            target = folder / path.relative_to(staged)
            target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            shutil.move(path, target)
