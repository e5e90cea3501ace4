"""Writes a register into a pack as gazetteers, and tries them on a sample of notes."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from deidrules.deidentifier import Deidentifier
from deidrules.errors import DocumentError, InputError, suggestion
from deidrules.kit.grading import Grade, sort_out
from deidrules.kit.registers import Register
from deidrules.model import Document, paint
from deidrules.packs.folders import PackFolder, lineage
from deidrules.packs.inheritance import merge
from deidrules.text.tokens import fold

_CONTEXT = 30


@dataclass
class Import:
    files: dict[Path, list[str]]
    grades: dict[str, Grade]
    left_out: list[str]


def check_list(pack: PackFolder, list_name: str) -> None:
    if pack.is_named:
        raise InputError(f"{pack.name} is installed, and is not changed; start your own with 'deidrules pack new'")
    if list_name not in (lists := merge(lineage(pack)).lists):
        raise InputError(
            f"the pack has no list '{list_name}'{suggestion(list_name, lists)}\n"
            f"To start a list of your own, write '{list_name}: []' under 'lists:', and cite it in a rule."
        )


def import_register(
    deidentifier: Deidentifier,
    pack: PackFolder,
    register: Register,
    list_name: str,
    stem: str,
    credit: tuple[str, str],
    overwrite: bool,
) -> Import:
    """`credit` is the source and the licence. The file LIST.STEM.txt adds to the list LIST."""
    lists, grades = sort_out(deidentifier.pack, list_name, register.counts)
    stem = re.sub(r"\W+", "_", stem.lower()) + (
        f"_{re.sub(r'[^a-z0-9]+', '_', fold(register.column))}" if register.column else ""
    )
    files = {pack.path / "gazetteers" / f"{name}.{stem}.txt": entries for name, entries in lists.items()}
    if taken := [path for path in files if path.exists() and not overwrite]:
        raise InputError(f"{taken[0]} exists; pass --overwrite to replace it")
    left_out = sorted(grades.keys() - set(lists.get(list_name, ())))
    source, licence = (" ".join(text.split()) for text in credit)
    for path, entries in files.items():
        lines = [f"# source: {source}", f"# licence: {licence}"]
        lines += (f"{entry}\t{grades[entry]}" if entry in grades else entry for entry in entries)
        if path.name.startswith(f"{list_name}.") and left_out:
            lines += ["# Left out, as they would be found wherever they stand. Remove the # to take one in."]
            lines += (f"# {entry}\t{grades[entry]}" for entry in left_out)
        path.parent.mkdir(exist_ok=True)
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return Import(files, grades, left_out)


def new_finds(before: Deidentifier, after: Deidentifier, notes: Iterable[Document]) -> list[tuple[str, int, str, str]]:
    """What only the second hides, commonest first: its text, how often, its label, and a place where it stands."""
    counts: Counter[str] = Counter()
    examples: dict[str, tuple[str, str]] = {}
    for note in notes:
        try:
            hidden, spans = paint(len(note.text), before.annotate(note.text)), after.annotate(note.text)
        except DocumentError:
            continue
        for span in (span for span in spans if not any(hidden[span.start : span.end])):
            counts[found := " ".join(note.text[span.start : span.end].lower().split())] += 1
            around = note.text[max(0, span.start - _CONTEXT) : span.end + _CONTEXT]
            examples.setdefault(found, (span.label, " ".join(around.split())))
    return [(found, count, *examples[found]) for found, count in counts.most_common()]
