"""Writes redacted documents so that nothing around the text identifies: not a file name, an id or the manifest."""

import json
import os
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path
from typing import Literal

from deidrules.errors import InputError
from deidrules.formats import jsonl, text
from deidrules.formats.destination import Destination
from deidrules.formats.inputs import MANIFEST, Inputs
from deidrules.formats.records import json_line
from deidrules.model import Document, Failure
from deidrules.redaction.release_folder import is_rerun, make_room, stamp_of


class Release:
    """One plain note gives plain text. More give JSON Lines or, where the output names a folder, a .txt each."""

    def __init__(
        self, inputs: Inputs, destination: Destination, settings: dict[str, str], keep_ids: bool, id_table: Path | None
    ) -> None:
        self._destination, self._keep_ids = destination, keep_ids
        self._old_ids: list[tuple[str, str]] = []
        self._failed: list[str] = []
        self._labels: Counter[str] = Counter()
        self._count = 0
        self._shape = _shape(inputs, destination.path)
        self._run = settings | {"ids": "kept" if keep_ids else "numbered", "input": stamp_of(inputs)}
        rerun = is_rerun(destination.path, self._run)
        self._id_table = Destination(id_table, inputs.files) if id_table else None
        if id_table and keep_ids:
            raise InputError("with --keep-ids no id changes, so there is no id table")
        if id_table and destination.path and id_table.resolve().is_relative_to(destination.path.resolve()):
            raise InputError("the id table identifies: write it outside the output")
        if id_table and id_table.exists() and not (destination.overwrite or rerun):
            raise InputError(f"{id_table} may be the key to another release; choose another name, or pass --overwrite")
        if id_table:  # a release without its key cannot be traced back, so fail before writing anything
            id_table.parent.mkdir(parents=True, exist_ok=True)
            if id_table.is_dir() or not os.access(id_table.parent, os.W_OK):
                raise InputError(f"the id table cannot be written to {id_table}")
        if self._shape == "folder":
            make_room(destination, rerun)

    @property
    def shows_ids(self) -> bool:
        return self._shape != "note"

    def renamed(self, items: Iterable[Document | Failure]) -> Iterator[Document | Failure]:
        """A failure uses up its number, so that a document's number is always its place in the input."""
        for item in items:
            self._count += 1
            new_id = item.id if self._keep_ids else f"{self._count:06}"
            if self._id_table:
                self._old_ids.append((item.id, new_id))
            if isinstance(item, Failure):
                self._failed.append(f"{self._count:06}")
                yield item
            else:
                self._labels.update(span.label for span in item.spans)
                yield replace(item, id=new_id)

    def write(self, documents: Iterable[Document]) -> None:
        if self._shape == "folder":
            text.write(documents, self._destination)
            self._destination.put(MANIFEST, json.dumps(self._manifest(), indent=2) + "\n")
        elif self._shape == "lines":
            jsonl.write(documents, self._destination, with_spans=False)
        else:
            with self._destination.stream() as file:
                file.writelines(document.text.encode(errors="replace") for document in documents)
        if self._id_table:
            with self._id_table.stream() as file:
                file.writelines(json_line({"old": old, "new": new}) for old, new in self._old_ids)

    def _manifest(self) -> dict[str, object]:
        return {
            "deidrules": version("deidrules"),
            **self._run,
            "documents": self._count,
            "released": self._count - len(self._failed),
            "failed": self._failed,
            "labels": dict(sorted(self._labels.items())),
        }


def _shape(inputs: Inputs, output: Path | None) -> Literal["note", "lines", "folder"]:
    suffix = output.suffix.lower() if output else ""
    if output and output.is_dir():
        return "folder"
    if suffix in (".jsonl", ".ndjson", ".json"):
        return "lines"
    (first, *others) = inputs.sources
    if not (inputs.has_folder or others) and inputs.format_of(first).name in ("text", "brat"):
        return "note"
    if suffix in (".txt", ".csv", ".tsv", ".xml", ".html"):
        raise InputError(f"several notes cannot go into {output}; name a folder, or a file that ends in .jsonl")
    return "folder" if output else "lines"
