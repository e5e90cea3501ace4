"""Rule-based de-identification of clinical text."""

from typing import TYPE_CHECKING, Any

from deidrules.errors import DeidError, DocumentError, InputError, PackError
from deidrules.model import Candidate, Document, Failure, Fate, KnownValue, Link, Part, Span

if TYPE_CHECKING:
    from deidrules.deidentifier import Deidentifier
    from deidrules.timeline.tagger import TimeTagger

__all__ = [
    "Candidate",
    "DeidError",
    "Deidentifier",
    "Document",
    "DocumentError",
    "Failure",
    "Fate",
    "InputError",
    "KnownValue",
    "Link",
    "PackError",
    "Part",
    "Span",
    "TimeTagger",
]


def __getattr__(name: str) -> Any:
    if name == "Deidentifier":  # imported on first use, so that `--help` stays quick
        from deidrules.deidentifier import Deidentifier

        return Deidentifier
    if name == "TimeTagger":
        from deidrules.timeline.tagger import TimeTagger

        return TimeTagger
    raise AttributeError(f"module 'deidrules' has no attribute '{name}'")
