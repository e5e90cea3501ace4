"""Opens the pack that a command names, and says when it must be compiled or its model is stale."""

import gc
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from deidrules.cli.running import tell
from deidrules.deidentifier import Deidentifier
from deidrules.errors import InputError, StaleModelWarning
from deidrules.model import Document
from deidrules.packs.folders import locale_names
from deidrules.schemes import load_scheme

if TYPE_CHECKING:
    from deidrules.reviewing.preparing import Preparation
    from deidrules.timeline.tagger import TimeTagger


def _named(locale: str | Path | None) -> str | Path:
    if locale is None:
        raise InputError(f"say where the notes are from with --locale: {', '.join(locale_names())}, or a pack's folder")
    gc.set_threshold(100_000)  # matching makes many small objects and no cycles
    return locale


def open_tagger(locale: str | None, sections: list[str]) -> "TimeTagger":
    from deidrules.timeline.tagger import TimeTagger

    return TimeTagger(_named(locale), sections, announce_compiling)


def open_deidentifier(
    locale: str | Path | None,
    policy: str,
    scheme: str | None = None,
    known: list[Path] | None = None,
    key_file: Path | None = None,
    shifts: Path | None = None,
    model: Path | None = None,
) -> Deidentifier:
    locale, days = _named(locale), None
    if shifts:
        from deidrules.known.tables import read_shifts

        days = read_shifts(shifts)
    with warnings.catch_warnings(record=True, action="always", category=StaleModelWarning) as caught:
        more: dict[str, Any] = {"key_file": key_file, "shifts": days, "model": model, "on_compile": announce_compiling}
        deidentifier = Deidentifier(locale, policy, scheme, known=known or (), **more)
    for warning in caught:
        tell(str(warning.message))
    return deidentifier


def open_preparation(
    documents: Iterable[Document], deidentifier: Deidentifier | None, scheme: str | None, suspects: bool
) -> "Preparation":
    from deidrules.reviewing.preparing import Preparation

    mapping = deidentifier.scheme if deidentifier else load_scheme(scheme) if scheme else None
    return Preparation(list(documents), deidentifier, mapping, suspects)


def announce_compiling(name: str) -> None:
    tell(f"compiling the {name} pack; later runs start faster")
