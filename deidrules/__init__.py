"""Rule-based de-identification of clinical text."""

from typing import TYPE_CHECKING, Any

from deidrules.errors import DeidError, DocumentError, InputError, PackError
from deidrules.model import Candidate, Document, Failure, Fate, KnownValue, Part, Span

if TYPE_CHECKING:
    from deidrules.deidentifier import Deidentifier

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
    "PackError",
    "Part",
    "Span",
]


def __getattr__(name: str) -> Any:
    if name == "Deidentifier":  # imported on first use, so that `--help` stays quick
        from deidrules.deidentifier import Deidentifier

        return Deidentifier
    raise AttributeError(f"module 'deidrules' has no attribute '{name}'")
