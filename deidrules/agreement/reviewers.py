"""Reads the work of several reviewers, each in any format, and names them."""

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

from deidrules.errors import InputError
from deidrules.model import Document
from deidrules.reviewing.work import Work, is_work, reviewers_in


class Reviewers:
    """A study's folder stands for all the reviewers in it."""

    def __init__(self, paths: Sequence[Path], read: Callable[[Path], list[Document]]) -> None:
        self.paths = [one for path in paths for one in (not is_work(path) and reviewers_in(path)) or [path]]
        if len(self.paths) < 2:
            raise InputError("name the work of two or more reviewers, or a folder that holds them")
        self._works = [Work(path) for path in self.paths if is_work(path)]
        self._present = [work.settings.reviewer for work in self._works]
        if twice := [name for name in self._present if self._present.count(name) > 1]:
            raise InputError(f"two of the folders hold the work of {twice[0]}; leave one out")
        self.corpora = {name: read(path) for name, path in zip(_names(self.paths), self.paths, strict=True)}

    @cached_property
    def _progress(self) -> list[tuple[str, bool, set[str]]]:
        """Of each record: its id, whether it is finished, and its readers whose work is not here."""
        present = {"", *self._present, *self.corpora}
        return [(r.id, r.done, set(r.readers.split(",")) - present) for work in self._works for _, r in work]

    def unfinished(self) -> set[str]:
        """The ids of documents that someone has been given, and has not handed in."""
        return {name for name, done, absent in self._progress if absent or not done}

    def absent(self) -> list[str]:
        """A name for each document that lacks that reviewer."""
        return sorted(who for _, who in {(name, who) for name, _, absent in self._progress for who in absent})

    def labels(self) -> dict[str, str]:
        """Those that were on offer in our own page, with their categories."""
        return {label: category for work in self._works for label, category in work.settings.labels.items()}


def _names(paths: Sequence[Path]) -> list[str]:
    """By their files or folders, or failing that by the folders that hold those."""
    whole = [path.absolute() for path in paths]
    own = [path.name if path.is_dir() else path.stem for path in whole]
    choices = own, [path.parent.name for path in whole], list(map(str, paths))
    numbered = [f"{name}-{number}" for number, name in enumerate(own, 1)]
    return next((names for names in choices if len(set(names)) == len(paths)), numbered)
