"""Whether INCEpTION took a document's annotation for finished, as far as an export shows."""

from pathlib import PurePath

from deidrules.formats.records import parse_json
from deidrules.formats.source import Source

PROJECT = "exportedproject.json"
_UNFINISHED = "was never marked as finished in INCEpTION"


def check_finished(source: Source, path: PurePath, project: bytes | None = None) -> None:
    """A project's export has annotation/DOCUMENT/USER and curation/DOCUMENT/CURATION_USER, below its description."""
    if not source.reading.reviewed:
        return
    source.check_review(path.stem != "INITIAL_CAS", _UNFINISHED)
    if project is None:
        path = source.path.absolute()
        beside = (folder / PROJECT for folder in source.path.absolute().parents[2:3])
        project = next((file.read_bytes() for file in beside if file.is_file()), None)
    if project is None or not isinstance(listed := parse_json(project.decode(errors="replace")), dict):
        return
    is_curated = path.parent.parent.name == "curation"
    states = [
        entry.get("state")
        for entry in listed.get("source_documents" if is_curated else "annotation_documents") or ()
        if entry.get("name") == path.parent.name and (is_curated or entry.get("user") == path.stem)
    ]
    source.check_review(states == ["CURATION_FINISHED" if is_curated else "FINISHED"], _UNFINISHED)
