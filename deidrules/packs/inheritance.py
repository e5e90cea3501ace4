"""Merges the files of a pack and its ancestors into one definition."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from pathlib import Path

from deidrules.errors import suggestion
from deidrules.labels import LABELS, TIME_TYPES
from deidrules.language.checks import BUILT_IN_CHECKS, Check
from deidrules.packs.folders import MANIFEST, TIME_FOLDER, PackFolder
from deidrules.packs.schema import KindSpec, ListSpec, NumberFormatSpec, PackFile, RuleSpec, StepSpec, StockSpec
from deidrules.yaml_files import located, mistake, read_yaml


@dataclass
class Definition:
    name: str
    labels: list[str] = field(default_factory=lambda: list(LABELS))
    spellings: dict[str, str] = field(default_factory=dict)
    misreadings: dict[str, list[str]] = field(default_factory=dict)
    mend_words: bool = False
    values: dict[str, int] = field(default_factory=dict)
    macros: dict[str, str | list[str] | StepSpec] = field(default_factory=dict)
    lists: dict[str, ListSpec] = field(default_factory=dict)  # `file` holds full paths
    kinds: dict[str, list[KindSpec]] = field(default_factory=dict)
    checks: dict[str, Check] = field(default_factory=lambda: dict(BUILT_IN_CHECKS))
    columns: dict[str, list[str]] = field(default_factory=dict)
    nicknames: list[str] = field(default_factory=list)
    surrogates: dict[str, list[str] | StockSpec | Path] = field(default_factory=dict)
    number_formats: dict[str, NumberFormatSpec] = field(default_factory=dict)
    files: list[Path] = field(default_factory=list)
    rules: dict[str, RuleSpec] = field(default_factory=dict)
    own_rules: set[str] = field(default_factory=set)  # of the youngest pack and, if it is built in, of its base packs
    base_rules: set[str] = field(default_factory=set)  # those of a base pack that a user's pack completes
    base_only: bool = False
    site_lists: list[str] = field(default_factory=list)  # those that a user's pack brought in
    is_for_time: bool = False
    sections: dict[str, list[str]] = field(default_factory=dict)

    def check_named(self, name: str | None) -> Check | None:
        if name and name not in self.checks:
            raise mistake(name, f"there is no check '{name}'{suggestion(name, self.checks)}")
        return self.checks[name] if name else None


def merge(lineage: list[PackFolder]) -> Definition:
    definition = Definition(lineage[-1].name)
    for folder in lineage:
        _add_folder(definition, folder, _read(folder))
    _refuse_shared_names(definition)
    return definition


def merge_for_time(lineage: list[PackFolder]) -> Definition:
    """All the words of the packs, with the rules of their time folders and those that these borrow."""
    definition = merge(lineage)
    layers = [(folder.time_folder(), _read(folder.time_folder())) for folder in lineage]
    borrowed = [wanted for _, files in layers for file in files for wanted in file.borrow]
    rules = {name: rule for name, rule in definition.rules.items() if any(fnmatchcase(name, b) for b in borrowed)}
    definition.rules = {n: replace(r, label="DATE") if r.label == "BIRTHDATE" else r for n, r in rules.items()}
    definition.labels += TIME_TYPES
    definition.is_for_time, definition.site_lists, base_only = True, [], definition.base_only
    for folder, files in layers:
        _add_folder(definition, folder, files)
    definition.own_rules = {rule.id for _, files in layers for file in files for rule in file.rules}
    definition.base_rules, definition.base_only = set(), base_only
    _refuse_shared_names(definition)
    return definition


def _read(folder: PackFolder) -> list[PackFile]:
    files = {path: read_yaml(path, PackFile) for path in folder.rule_files()}
    for path, file in files.items():
        if file.extends and path.name != MANIFEST:
            raise mistake(file.extends, f"'extends' belongs in {MANIFEST}")
    return list(files.values())


def _add_folder(definition: Definition, folder: PackFolder, files: list[PackFile]) -> None:
    _refuse_repeated_names(files)
    _add_rules(definition, folder, files)
    _add_lists(definition, folder, files)
    definition.files += folder.files()
    definition.surrogates |= {path.stem: path for path in folder.stock_files()}
    for file in files:
        if (misplaced := [*file.borrow, *file.sections]) and not definition.is_for_time:
            raise mistake(misplaced[0], f"'borrow' and 'sections' belong in the pack's folder '{TIME_FOLDER}'")
        for meaning, words in file.columns.items():
            definition.columns.setdefault(meaning, []).extend(words)
        for name, headings in file.sections.items():
            definition.sections.setdefault(name, []).extend(headings)
        definition.nicknames += file.nicknames
        definition.surrogates |= file.surrogates
        definition.number_formats |= file.number_formats
        definition.labels += file.labels
        definition.spellings |= file.spellings
        definition.misreadings |= file.misreadings
        if file.mend_words is not None:
            definition.mend_words = file.mend_words
        definition.values |= file.values
        definition.macros |= file.macros
        definition.kinds |= file.kinds
        definition.checks |= file.checks


def _refuse_repeated_names(files: list[PackFile]) -> None:
    """Within one pack nothing is defined twice, so the order of its files cannot matter."""
    seen: dict[tuple[str, str], str] = {}
    for file in files:
        names: dict[str, Iterable[str]] = {
            "macro": file.macros,
            "kind": file.kinds,
            "check": file.checks,
            "value": file.values,
            "list of surrogates": file.surrogates,
            "number format": file.number_formats,
        }
        named = [(what, name) for what, section in names.items() for name in section]
        for what, name in named + [("rule", rule.id) for rule in file.rules]:
            if first := seen.get((what, name)):
                raise mistake(name, f"the {what} '{name}' is already defined at {getattr(first, 'origin', '')}")
            seen[what, name] = name


def _refuse_shared_names(definition: Definition) -> None:
    for name in [*definition.macros, *definition.kinds]:
        if (name in definition.macros) + (name in definition.kinds) + (name in definition.lists) > 1:
            raise mistake(name, f"'{name}' names more than one of a macro, a list and a kind; rename one")


def _add_rules(definition: Definition, folder: PackFolder, files: list[PackFile]) -> None:
    rules, added = definition.rules, [rule for file in files for rule in file.rules]
    for rule in added:
        if rule.id in rules and not rule.override:
            raise mistake(rule.id, f"the rule '{rule.id}' is inherited; add 'override: true' to replace it")
        if rule.override and rule.id not in rules:
            raise mistake(rule.id, f"there is no rule '{rule.id}' to override{suggestion(rule.id, rules)}")
        rules[rule.id] = rule
    completed = definition.own_rules if definition.base_only else set()
    definition.own_rules = {rule.id for rule in added} | (completed if folder.is_built_in else set())
    definition.base_rules |= set() if folder.is_built_in else completed
    definition.base_only = any(file.base_only for file in files)
    known = list(rules)
    for unwanted in (name for file in files for name in file.disable):
        if not (matching := [name for name in known if fnmatchcase(name, unwanted)]):
            raise mistake(unwanted, f"there is no rule '{unwanted}' to disable{suggestion(unwanted, known)}")
        for name in matching:
            rules.pop(name, None)


def _add_lists(definition: Definition, folder: PackFolder, files: list[PackFile]) -> None:
    """A name that is already a list is added to. A text file that no list names is a list of its own."""
    named: set[Path] = set()
    inherited = set(definition.lists)
    for name, written in (item for file in files for item in file.lists.items()):
        spec = written if isinstance(written, ListSpec) else ListSpec(words=written)
        paths = [_list_file(folder, file) for file in spec.file]
        named.update(paths)
        merged = definition.lists.setdefault(name, ListSpec())
        merged.file += map(str, paths)
        merged.words += spec.words
        merged.from_ += spec.from_
        merged.minus += spec.minus
        merged.except_ += spec.except_
        merged.endings += spec.endings
        merged.compounds = spec.compounds or merged.compounds
    for path in folder.list_files():
        if path not in named:
            definition.lists.setdefault(located(_list_name(path), f"{path}:1"), ListSpec()).file.append(str(path))
    if not folder.is_built_in:
        definition.site_lists += [name for name in definition.lists if name not in inherited]
    for path in folder.table_files():
        if _list_name(path) in definition.lists and not definition.lists[_list_name(path)].file:
            raise mistake(None, f"{path}: a list must be a .txt file with one entry a line")


def _list_name(path: Path) -> str:
    return path.name.partition(".")[0].lower().replace(" ", "_")


def _list_file(folder: PackFolder, name: str) -> Path:
    present = {path.name: path for path in folder.list_files()}
    if (found := present.get(name.removeprefix("gazetteers/"))) is None:
        raise mistake(name, f"the pack has no list file '{name}' (a list file ends in .txt){suggestion(name, present)}")
    return found
