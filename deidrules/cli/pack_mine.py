"""The `pack mine` command."""

import json
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from deidrules.cli import options
from deidrules.cli.tables import table

_TABLES = {
    "words": ("Unknown capitalised words that stayed visible: names, places, or words to list", "After"),
    "cues": ("Words before unknown names: titles, captions or kinship words to list", "Before"),
    "captions": ("Words before unexplained numbers: captions to list", "Before"),
    "shapes": ("Shapes of unexplained numbers, with A for a capital and 9 for a digit: rules to write", "After"),
}


def mine(
    inputs: options.InputPaths = None,
    locale: options.Locale = None,
    top: Annotated[int, Option("--top", min=1, metavar="N", help="How many of each to show.")] = 20,
    words: Annotated[
        Path | None,
        Option("--words", metavar="FILE", help="Write the notes' everyday words, for a language with no word list."),
    ] = None,
    as_json: options.Json = False,
    text_column: options.TextColumn = None,
    patient_column: options.PatientColumn = None,
    from_: options.From = None,
    encoding: options.Encoding = None,
) -> None:
    """Rank what a pack probably misses in unlabelled notes. The output quotes their words."""
    from deidrules.cli.opening import open_deidentifier
    from deidrules.cli.running import Run, show, tell
    from deidrules.formats.columns import Columns
    from deidrules.formats.destination import Destination
    from deidrules.formats.inputs import Inputs
    from deidrules.formats.source import Reading
    from deidrules.kit.mining import Mine
    from deidrules.streaming import process_all

    found, run = Mine(open_deidentifier(locale, "strict")), Run()
    notes = Inputs(inputs or [], from_, Reading(encoding, Columns(text_column, patient=patient_column)))
    word_list = Destination(words, notes.files) if words else None
    for _ in run.successes(process_all(found.read, notes, 1)):
        pass
    ranked = found.ranked(top)
    show(json.dumps(ranked, indent=2) + "\n" if as_json else "\n".join(_table(kind, ranked[kind]) for kind in _TABLES))
    if word_list:
        with word_list.stream() as file:
            file.write("".join(f"{word}\n" for word in ["# source: our own notes", *found.ordinary_words()]).encode())
        tell(f"wrote {len(found.ordinary_words()):,} words to {words}; read them before you pass the pack on")
    run.finish(notes.losses)


def _table(kind: str, rows: list[dict[str, Any]]) -> str:
    title, beside = _TABLES[kind]
    header = ["Text", "Patients", "Times", "Visible", beside, *["Pattern"] * (kind == "shapes")]
    cells = [
        [r["text"], r["patients"], r["times"], r["visible"], ", ".join(r["beside"]), r.get("pattern")] for r in rows
    ]
    return f"{title}\n{table(header, [row[: len(header)] for row in cells]) if rows else 'none'}\n"
