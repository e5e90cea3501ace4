"""The shape of a release, and the facts that a resumed run must share with it."""

import hashlib
import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

from deidrules.deidentifier import Deidentifier
from deidrules.errors import InputError
from deidrules.formats import FORMATS, TABLES, Format, format_named
from deidrules.formats.inputs import Inputs

_BY_SUFFIX = {entry.file_suffix: entry for entry in FORMATS.values() if not entry.writes_spans and entry.file_suffix}
_BY_SUFFIX |= dict.fromkeys((".jsonl", ".ndjson", ".json"), FORMATS["jsonl"])
_BY_SUFFIX |= dict.fromkeys((".text", ".res"), FORMATS["physionet"])
_ONE_NOTE = ("text", "brat", "pdf", "docx", "rtf", "html")
_LIKE_THE_INPUT = ("csv", "tsv", "hl7", "physionet")
_NOT_FOR_SEVERAL = (".txt", ".xml", ".html", ".pdf", ".docx", ".rtf", ".xls", ".gz", ".zip")


@dataclass(frozen=True)
class Shape:
    format: Format | None  # None: the bare text of one note
    with_spans: bool
    is_folder: bool


def shape_of(inputs: Inputs, output: Path | None, to: str | None) -> Shape:
    """One note gives its text. More give the format that the output's name implies, or a file each in a folder."""
    suffix, is_folder = output.suffix.lower() if output else "", bool(output and output.is_dir())
    if to:
        chosen = format_named(to, "write")
        if not (chosen.file_suffix or output):
            raise InputError(f"the format '{chosen.name}' is a folder of files: name it with -o")
        return Shape(chosen, chosen.writes_spans, is_folder or not chosen.file_suffix)
    if is_folder:
        return Shape(FORMATS["text"], False, True)
    if suffix in _BY_SUFFIX:
        return Shape(_BY_SUFFIX[suffix], inputs.reading.reviewed and _BY_SUFFIX[suffix].writes_spans, False)
    first, *others = inputs.sources
    only = "" if inputs.has_folder or others else inputs.format_of(first).name
    if suffix in _NOT_FOR_SEVERAL[1:]:
        raise InputError(f"redact writes no {suffix} file unasked; name a .txt for one note, or a format with --to")
    if only in _ONE_NOTE:
        return Shape(None, False, False)
    if suffix in _NOT_FOR_SEVERAL:
        raise InputError(f"several notes cannot go into {output}; name a folder, or a file that ends in .jsonl or .csv")
    if output:
        return Shape(FORMATS["text"], False, True)
    return Shape(FORMATS[only if only in _LIKE_THE_INPUT else "jsonl"], False, False)


def check_columns_fit(shape: Shape, keep: Sequence[str]) -> None:
    if keep and not (shape.format and shape.format.name in (*TABLES, "jsonl", "label-studio", "doccano")):
        raise InputError("this output has no place for kept columns; write a table or JSON Lines")


def _digest(pieces: Iterable[object]) -> str:
    digest = hashlib.sha256()
    for piece in pieces:
        digest.update(piece if isinstance(piece, bytes) else ascii(piece).encode())
    return digest.hexdigest()


def _content(opened: Any) -> bytes:
    with opened as file:
        return hashlib.file_digest(file, "sha256").digest()


def facts_of_run(
    deidentifier: Deidentifier, inputs: Inputs, known: Sequence[Path], spans: Sequence[Path], options: object
) -> dict[str, str]:
    """By what a message calls each. They stay in the private journal: a hash of one short note could be guessed."""
    replacer = deidentifier.replacer
    piped = (source.open() for source in inputs.sources if source.piped)
    readable = (path.open("rb") for path in inputs.files if path.is_file() and os.access(path, os.R_OK))
    return {
        "the input": _digest([[source.id for source in inputs.sources], *map(_content, chain(piped, readable))]),
        "an option": _digest([options, inputs.reading, deidentifier.policy, deidentifier.scheme, replacer.shifts]),
        "the pack": deidentifier.pack.digest,
        "the model": deidentifier.model.digest if deidentifier.model else "",
        "the known values": _digest(_content(path.open("rb")) for path in known),
        "the file of spans": _digest(_content(path.open("rb")) for path in spans),
        "the key": replacer.key.derive("check").secret.hex() if replacer.key else "",
    }
