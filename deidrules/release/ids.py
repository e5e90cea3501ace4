"""New ids for documents and patients, and the table back to the old ones."""

import os
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from deidrules.errors import InputError
from deidrules.formats.destination import Destination
from deidrules.formats.records import json_line
from deidrules.model import Document
from deidrules.surrogates.key import Key
from deidrules.surrogates.pseudonyms import pseudonyms


def numbered(place: int) -> str:
    return f"{place:06}"


class Ids:
    """No rule can tell a record number from a harmless id, so all are replaced unless the user keeps them."""

    def __init__(self, keep: bool, key: Key | None) -> None:
        self.keep, self.key = keep, key
        self.way = "kept" if keep else "pseudonyms" if key else "numbered"

    def of(self, place: int, old: str, patient: str | None, uses_of: Callable[[str], int]) -> tuple[str, str | None]:
        """The document's and the patient's. An id that comes again gets another name."""
        if self.keep:
            return (old if (uses := uses_of(old)) == 1 else f"{old}~{uses}"), patient
        if not self.key:
            return numbered(place), None
        new, owner = pseudonyms(self.key, old, patient)
        return (new if (uses := uses_of(new)) == 1 else pseudonyms(self.key, old, patient, uses)[0]), owner


class IdTable:
    """Until the release is whole, its lines wait in a file with no name."""

    def __init__(self, destination: Destination, output: Path | None, may_replace: bool) -> None:
        self._destination, path = destination, destination.path
        assert path
        if output and path.resolve().is_relative_to(output.resolve()):
            raise InputError("the id table identifies: write it outside the output")
        if path.exists() and not may_replace:
            raise InputError(f"{path} may be the key to another release; choose another name, or pass --overwrite")
        path.parent.mkdir(parents=True, exist_ok=True)  # a release without its table cannot be traced, so fail early
        if path.is_dir() or not os.access(path.parent, os.W_OK):
            raise InputError(f"the id table cannot be written to {path}")
        self._lines = tempfile.TemporaryFile(dir=path.parent)  # noqa: SIM115

    def add(self, place: int, old: str, patient: str | None, result: Document | str) -> None:
        if isinstance(result, str):
            record = {"old": old, "failed": numbered(place)}
        else:
            record = {"old": old, "new": result.id}
            record |= {"old_patient": patient, "new_patient": result.patient} if patient and result.patient else {}
        self._lines.write(json_line(record))

    def write(self) -> None:
        with self._lines, self._destination.stream() as file:
            self._lines.seek(0)
            shutil.copyfileobj(self._lines, file)
