"""Options that several commands share."""

import os
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from deidrules.errors import InputError, require_extra


def files_among(*names: str | Path | None) -> list[Path]:
    """The policies, schemes and keys that are files, which an output must not replace."""
    return [Path(name) for name in names if name and Path(name).is_file()]


def files_under(*paths: Path | None) -> list[Path]:
    return [file for path in paths if path for file in (path, *path.rglob("*"))]


def listed(values: list[str] | None) -> list[str]:
    """Of an option that may be repeated, or hold several values with commas."""
    return list(dict.fromkeys(one.strip() for value in values or () for one in value.split(",") if one.strip()))


def check_grammar(wanted: bool, format_name: str) -> bool:
    if wanted and format_name != "conll":
        raise InputError("--pos adds columns to the format conll, and to no other")
    if wanted:
        require_extra("pos", "--pos", "textblob")
    return wanted


def _output_path(typed: str) -> Path:
    """A closing slash asks for a folder, and a Path would forget it."""
    if typed.endswith(("/", os.sep)):
        Path(typed).mkdir(mode=0o700, parents=True, exist_ok=True)
    return Path(typed)


InputPaths = Annotated[
    list[Path] | None,
    Argument(metavar="[INPUT]...", help="Files or folders. With none, standard input.", show_default=False),
]
Locale = Annotated[
    str | None, Option("--locale", "-l", metavar="PACK", help="Required: us, au, de, es, or a pack's folder.")
]
Output = Annotated[
    Path | None,
    Option("--output", "-o", metavar="OUT", parser=_output_path, help="A file or folder. With none, standard output."),
]
Policy = Annotated[
    str, Option("--policy", metavar="POLICY", help="What to hide: strict, safe-harbor, physionet or a file.")
]
From = Annotated[
    str | None, Option("--from", metavar="FORMAT", help="The input's format, where it is not told from the files.")
]
Encoding = Annotated[
    str | None, Option("--encoding", metavar="NAME", help="For input that is not UTF-8, UTF-16 or Windows-1252.")
]
Jobs = Annotated[
    int | None,
    Option(
        "--jobs", "-j", min=1, max=61, metavar="N", help="How many processes a large run uses. By default, all cores."
    ),
]
Overwrite = Annotated[bool, Option("--overwrite", help="Replace files that are already in the output folder.")]
Json = Annotated[bool, Option("--json", help="Print JSON instead of a table.")]
To = Annotated[
    str | None,
    Option(
        "--to",
        metavar="FORMAT",
        help="jsonl, brat, i2b2, i2b2-2006, mae, cas, cas-json, label-studio, doccano, conll, con, con-2011, "
        "timeml, standoff, physionet, html or timeline-html.",
    ),
]
Scheme = Annotated[
    str | None,
    Option(
        "--scheme",
        metavar="SCHEME",
        help="Use the labels of a corpus: i2b2, i2b2-2006, opendeid, gemtex, 3000pa, meddocan, phi, or a YAML file.",
    ),
]
Gold = Annotated[Path, Argument(metavar="GOLD", help="Reviewed notes: a file or a folder, in any format.")]
Known = Annotated[
    list[Path] | None,
    Option("--known", metavar="FILE", help="A table of patients or staff, whose values are sought. May be repeated."),
]
TextColumn = Annotated[str | None, Option("--text-column", metavar="NAME", help="In a table: the notes.")]
IdColumn = Annotated[str | None, Option("--id-column", metavar="NAME", help="In a table: each note's id.")]
PatientColumn = Annotated[str | None, Option("--patient-column", metavar="NAME", help="In a table: the patient's id.")]
DateColumn = Annotated[str | None, Option("--date-column", metavar="NAME", help="In a table: each note's date.")]
LineColumn = Annotated[
    str | None, Option("--line-column", metavar="NAME", help="In a table: the order of the rows of a split note.")
]
PatientFolders = Annotated[bool, Option("--patient-folders", help="Each folder in the input is one patient's.")]
Seed = Annotated[int, Option("--seed", metavar="N", help="The same seed gives the same result.")]
Reviewers = Annotated[
    list[Path], Argument(metavar="A B [C]...", help="Each reviewer's work, in any format; or the folder of a study.")
]
PreannotatingLocale = Annotated[
    str | None, Option("--locale", "-l", metavar="PACK", help="The pack that pre-annotates, and points to suspects.")
]
Suspects = Annotated[bool, Option("--suspects/--no-suspects", help="Mark what the pack may have missed.")]
Port = Annotated[
    int, Option("--port", min=0, max=65535, metavar="N", help="By default, a free one.", show_default=False)
]
Browser = Annotated[bool, Option("--browser/--no-browser", help="Open the page in your browser.")]
Grammar = Annotated[bool, Option("--pos", help="In conll, add part-of-speech and chunk columns (English).")]
Model = Annotated[Path | None, Option("--model", metavar="MODEL", help="From 'deidrules train': corrects the rules.")]
Spans = Annotated[
    list[Path] | None, Option("--spans", metavar="FILE", help="Another system's finds, to add. May be repeated.")
]
