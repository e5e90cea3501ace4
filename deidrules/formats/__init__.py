"""The registry of file formats. Each is one module, imported when first used, with some of:

`recognises(source)`, `read(source)` and `write(documents, destination)`.
"""

from dataclasses import dataclass
from importlib import import_module
from types import ModuleType

from deidrules.errors import InputError, suggestion


@dataclass(frozen=True)
class Format:
    name: str
    module_name: str
    suffixes: tuple[str, ...]  # of the files that it reads
    writes_folder: bool = False

    @property
    def module(self) -> ModuleType:
        return import_module(f"{__name__}.{self.module_name}")


# In the order in which they are asked whether they recognise a file.
FORMATS = {
    entry.name: entry
    for entry in (
        Format("jsonl", "jsonl", (".jsonl", ".ndjson", ".json", ".txt", "")),
        Format("brat", "brat", (".txt", ".ann"), writes_folder=True),
        Format("html", "html", ()),
        Format("text", "text", (), writes_folder=True),
    )
}


def format_named(name: str, ability: str) -> Format:
    """A format that can `read` or `write`."""
    if name.lower() not in FORMATS:
        raise InputError(f"unknown format '{name}'{suggestion(name, FORMATS)}")
    if not hasattr(FORMATS[name.lower()].module, ability):
        raise InputError(f"deidrules cannot {ability} the format '{name}'")
    return FORMATS[name.lower()]
