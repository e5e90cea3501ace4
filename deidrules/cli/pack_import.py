"""The `pack import` command."""

from collections import Counter
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from deidrules.cli import options
from deidrules.cli.tables import table

_MOST_SHOWN = 30


def import_(
    register: Annotated[Path, Argument(metavar="REGISTER", help="CSV, TSV, Excel or a plain list; gzipped or not.")],
    pack: Annotated[Path, Option("--pack", metavar="DIR", help="The pack to add it to.")],
    list_name: Annotated[
        str, Option("--list", metavar="LIST", help="Such as surnames, given_names, towns, hospitals or ordinary_words.")
    ],
    source: Annotated[str, Option("--source", metavar="TEXT", help="Who published it; written into the list.")],
    licence: Annotated[str, Option("--licence", "--license", metavar="TEXT", help="Its terms; written into the list.")],
    column: Annotated[
        str | None, Option("--column", metavar="NAME", help="With the entries; by default the first.")
    ] = None,
    count_columns: Annotated[
        list[str] | None, Option("--count-column", metavar="NAME", help="How many bear a name. Several are added up.")
    ] = None,
    min_count: Annotated[int, Option("--min-count", min=0, metavar="N", help="Leave out rarer entries.")] = 0,
    sample: Annotated[
        Path | None,
        Option("--sample", metavar="NOTES", help="Show what the entries hide in these notes. It quotes them."),
    ] = None,
    encoding: options.Encoding = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Turn a published register into a gazetteer."""
    from deidrules.cli.opening import open_deidentifier
    from deidrules.cli.running import Run, show
    from deidrules.errors import InputError
    from deidrules.formats.inputs import Inputs
    from deidrules.kit import importing
    from deidrules.kit.registers import Register
    from deidrules.packs.folders import find_pack

    importing.check_list(folder := find_pack(pack), list_name)
    notes = Inputs([sample]) if sample else None
    read = Register(register, column, count_columns or (), encoding)
    read.counts = Counter({entry: count for entry, count in read.counts.items() if count >= min_count})
    if not read.counts:
        raise InputError(f"no entry has a count of {min_count} or more; name the counts with --count-column")
    before = open_deidentifier(pack, "strict")
    stem = register.name.partition(".")[0]
    result = importing.import_register(before, folder, read, list_name, stem, (source, licence), overwrite)
    lines = [f"read {len(read.counts):,} entries" + f" from the column '{read.column}'" * bool(read.column)]
    lines += (
        f"wrote {len(entries):,} to {pack / path.relative_to(folder.path)}" for path, entries in result.files.items()
    )
    for grade, count in Counter(result.grades.values()).most_common():
        examples = [entry for entry in result.grades if result.grades[entry] is grade][:5]
        lines.append(f"{count:,} are {grade}, such as {', '.join(examples)}")
    if result.grades:
        fate = "left out, and listed at the end of the file" if result.left_out else "kept; the rules ask more of them"
        lines.append(f"these are {fate}")
    show("\n".join(lines) + "\n")
    if notes:
        finds = importing.new_finds(before, open_deidentifier(pack, "strict"), (run := Run()).successes(notes))
        show(f"\n{len(finds):,} texts are newly hidden in the sample; delete the entries that are wrong.\n")
        show(table(["Text", "Times", "Label", "As in"], finds[:_MOST_SHOWN]) + "\n" if finds else "")
        run.finish(notes.losses)
