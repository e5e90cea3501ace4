"""The registry of file formats. Each is one module, imported when first used, with some of:

`recognises(source)`; `read(source)`, or `extract(data, encoding)` for the text of a file that is one note;
`write(documents, destination)`, and `objection(document)` if there are documents that it cannot hold.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from pathlib import Path
from types import ModuleType

from deidrules.errors import InputError, suggestion
from deidrules.formats.destination import Destination
from deidrules.model import Document


@dataclass(frozen=True)
class Format:
    name: str
    reads: tuple[str, ...] | None  # the suffixes of the files that it is asked about; None: all
    file_suffix: str | None  # of the one file that it writes; None if it writes a folder
    holds: tuple[str, ...] = ()  # which of id, patient, date, rule, values, links and anchor it has a place for
    reads_spans: bool = True
    writes_spans: bool = True  # if not, only `redact` has a use for it

    @cached_property
    def module(self) -> ModuleType:
        return import_module(f"{__name__}.{self.name.replace('-', '_')}")

    def write(self, documents: Iterable[Document], destination: Destination) -> None:
        if self.file_suffix and destination.path and destination.path.is_dir():
            destination.use_file(("release" if destination.is_release else "annotations") + self.file_suffix)
        if not self.file_suffix and destination.path is None:
            raise InputError(f"the format '{self.name}' is a folder of files: name it with -o")
        self.module.write(self._noting_losses(documents, destination), destination)

    def _noting_losses(self, documents: Iterable[Document], destination: Destination) -> Iterator[Document]:
        for document in documents:
            rule = any(span.rule for span in document.spans)
            fields = {"id": document.id, "patient": document.patient, "date": document.date, "rule": rule}
            fields |= {"values": any(span.value for span in document.spans), "links": bool(document.links)}
            fields["anchor"] = document.anchor
            if "anchor" in self.holds and document.anchor:  # it is the date, where there is one
                del fields["date"]
            fields["spans"] = bool(document.spans) and not self.writes_spans
            for name, value in fields.items():
                if value and name not in self.holds and not (destination.is_release and self.name == "text"):
                    destination.losses[f"{self.name} has no place for the {name}; documents that lose it"] += 1
            yield document


_EVERYTHING = ("id", "patient", "date", "rule")
_TIME = ("values", "links", "anchor")
_IDS = ("id", "patient")
_JSON = (".jsonl", ".ndjson", ".json", ".txt", "")

# In the order in which they are asked whether they recognise a file.
FORMATS = {
    entry.name: entry
    for entry in (
        Format("review", (".review",), None, _EVERYTHING),
        Format("con", (".con",), None, ("id",)),
        Format("con-2011", (), None, ("id",)),
        Format("standoff", (), ".jsonl", ("id", "rule", *_TIME)),
        Format("timeline-html", (), ".html", (*_EVERYTHING, *_TIME)),
        Format("timeml", (".tml", ".xml"), None, ("id", "rule", *_TIME)),
        Format("brat", (".txt", ".ann"), None, ("id", "rule", "values", "links")),
        Format("cas", (".xmi", ".xml", ".zip"), None, ("id",)),
        Format("cas-json", (".json",), None, ("id",)),
        Format("label-studio", _JSON, ".json", _EVERYTHING),
        Format("doccano", _JSON, ".jsonl", ("id", "patient", "date")),
        Format("jsonl", _JSON, ".jsonl", (*_EVERYTHING, *_TIME)),
        Format("i2b2-2006", (".xml", ""), ".xml", ("id",)),
        Format("mae", (".xml", ""), None, ("id", "rule")),
        Format("i2b2", (".xml", ""), None, _EVERYTHING),
        Format("conll", (".conll", ".conll2003", ".iob", ".bio", ".tsv", ".txt", ""), ".conll"),
        Format("xlsx", (".xlsx", ".xlsm"), ".xlsx", _IDS, reads_spans=False, writes_spans=False),
        Format("parquet", (".parquet", ".pq"), ".parquet", _IDS, reads_spans=False, writes_spans=False),
        Format("tsv", (".tsv",), ".tsv", _IDS, reads_spans=False, writes_spans=False),
        Format("docx", (".docx",), None, reads_spans=False),
        Format("pdf", None, None, reads_spans=False),
        Format("rtf", None, None, reads_spans=False),
        Format("html", None, ".html", _EVERYTHING, reads_spans=False),
        Format(
            "csv", (".csv", ".tab", ".psv", ".txt", ".dat", ""), ".csv", _IDS, reads_spans=False, writes_spans=False
        ),
        Format("physionet", None, ".text", _IDS),
        Format("hl7", None, ".hl7", _IDS, reads_spans=False, writes_spans=False),
        Format("text", (), None, ("id",), reads_spans=False, writes_spans=False),
    )
}
_READ_AS = {"con-2011": "con", "standoff": "jsonl"}
TABLES = ("csv", "tsv", "xlsx", "parquet")
_BY_OUTPUT_SUFFIX = {"": "jsonl", ".jsonl": "jsonl", ".ndjson": "jsonl", ".html": "html", ".conll": "conll"}
_BY_OUTPUT_SUFFIX[".text"] = "physionet"


def format_named(name: str, ability: str) -> Format:
    """A format that can `read` or `write`."""
    if name.lower() not in FORMATS:
        raise InputError(f"unknown format '{name}'{suggestion(name, FORMATS)}")
    name = _READ_AS.get(name.lower(), name) if ability == "read" else name
    module = FORMATS[name.lower()].module
    if not (hasattr(module, ability) or (ability == "read" and hasattr(module, "extract"))):
        raise InputError(f"there is no way to {ability} the format '{name}'")
    return FORMATS[name.lower()]


def output_format(name: str | None, output: Path | None) -> Format:
    """The format that was named, or else the one that the output's suffix implies."""
    if not (name := name or _BY_OUTPUT_SUFFIX.get(output.suffix.lower() if output else "")):
        raise InputError(f"say which format {output} should have with --to; see --help")
    if not (found := format_named(name, "write")).writes_spans and found.name != "text":
        raise InputError(f"the format '{name}' has no place for spans; only redact writes it")
    return found
