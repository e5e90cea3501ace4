"""Compiles what a pack holds beside its rules: the lists for surrogates, number formats, and the names of columns."""

from pathlib import Path

import regex

from deidrules.errors import suggestion
from deidrules.language.checks import NumberFormat
from deidrules.packs.inheritance import Definition
from deidrules.packs.lists import read_entries
from deidrules.packs.schema import StockSpec
from deidrules.yaml_files import mistake

_OTHER_MEANINGS = ("patient", "role", "ignored", "part_of_name")
_LENGTHS = {"months": 12, "short_months": 12, "day_endings": 31, "days_in_words": 31}
_LISTS = (
    *_LENGTHS,
    *("female_names", "male_names", "unisex_names", "surnames", "other_female_names", "other_male_names", "nicknames"),
    *("name_suffixes", "name_endings", "date_words", "number_words", "place_names", "general_words", "general_endings"),
    *("state_codes", "female_professions", "female_endings"),
)


def lists(definition: Definition) -> dict[str, str]:
    stock = {}
    for name, spec in definition.surrogates.items():
        if name not in (known := [*_LISTS, *definition.labels]):
            where = f"{spec}: " if isinstance(spec, Path) else ""
            raise mistake(name, f"{where}there is no list of surrogates '{name}'{suggestion(name, known)}")
        entries = read_entries(spec) if isinstance(spec, Path) else _entries(definition, spec)
        if entries and len(entries) != _LENGTHS.get(name, len(entries)):
            raise mistake(name, f"'{name}' needs {_LENGTHS[name]} entries, in order")
        stock[str(name)] = "\n".join(entries)
    return stock | {"nicknames": "\n".join(filter(None, [stock.get("nicknames"), *definition.nicknames]))}


def _entries(definition: Definition, spec: list[str] | StockSpec) -> list[str]:
    if isinstance(spec, list):
        return spec
    if (cited := definition.lists.get(spec.from_)) is None:
        raise mistake(spec.from_, f"there is no list '{spec.from_}'{suggestion(spec.from_, definition.lists)}")
    return cited.words + [entry for path in cited.file for entry in read_entries(Path(path))]


def number_formats(definition: Definition) -> tuple[NumberFormat, ...]:
    formats = []
    for spec in definition.number_formats.values():
        try:
            formats.append(NumberFormat(regex.compile(str(spec.like)), definition.check_named(spec.check), spec.keep))
        except regex.error as error:
            raise mistake(spec.like, f"'like' is no valid pattern: {error}") from None
    return tuple(formats)


def columns(definition: Definition) -> dict[str, list[str]]:
    for meaning in definition.columns:
        if meaning not in (known := [*definition.labels, *_OTHER_MEANINGS]):
            raise mistake(meaning, f"a column cannot hold '{meaning}'{suggestion(meaning, known)}")
    return {str(meaning): list(map(str, words)) for meaning, words in definition.columns.items()}
