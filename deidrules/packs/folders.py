"""Finds a pack's folders from a name or a path, and the packs that it extends."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from deidrules.errors import InputError, suggestion
from deidrules.packs.schema import FORMAT_VERSION, PackFile
from deidrules.yaml_files import mistake, read_yaml

MANIFEST = "pack.yaml"
TIME_FOLDER = "time"
NO_PARENT = "none"
ENTRY_POINTS = "deidrules.packs"
_ABOUT_THE_PACK = re.compile(r"readme|licen[cs]e|notice|changelog|notes", re.IGNORECASE)
_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the packs inside the package; a checkout has them beside it.
BUILT_IN = (_PACKAGE if (_PACKAGE / "patterns").is_dir() else _PACKAGE.parent) / "patterns"


@dataclass(frozen=True)
class PackFolder:
    path: Path
    installed_as: str = field(default="", compare=False)
    built_in_part: bool = False

    @property
    def name(self) -> str:
        return self.installed_as or self.path.name

    @property
    def is_named(self) -> bool:
        return self.is_built_in or bool(self.installed_as)

    @property
    def list_folders(self) -> list[Path]:
        folders = [self.path, self.path / "gazetteers"]
        if self.path.parent.name == "patterns":
            folders.append(self.path.parent.parent / "gazetteers" / self.name)
        return folders

    def rule_files(self) -> list[Path]:
        return _files([self.path], ".yaml", ".yml")

    def list_files(self) -> list[Path]:
        return [path for path in _files(self.list_folders, ".txt") if not _ABOUT_THE_PACK.match(path.name)]

    def stock_files(self) -> list[Path]:
        return _files([folder / "surrogates" for folder in self.list_folders], ".txt")

    def files(self) -> list[Path]:
        return self.rule_files() + self.list_files() + self.stock_files()

    def time_folder(self) -> "PackFolder":
        """Its rules for time expressions, which only `timeline` loads."""
        return PackFolder(self.path / TIME_FOLDER, built_in_part=self.is_built_in)

    def table_files(self) -> list[Path]:
        return _files(self.list_folders, ".csv", ".tsv", ".xls", ".xlsx", ".doc", ".docx")

    @property
    def is_built_in(self) -> bool:
        return self.built_in_part or self.path.parent == BUILT_IN

    def manifest(self) -> PackFile:
        manifest = read_yaml(self.path / MANIFEST, PackFile)
        if manifest.format != FORMAT_VERSION:
            cause = f"pack format {manifest.format} needs another release; this one reads format {FORMAT_VERSION}"
            raise mistake(None, f"{self.path / MANIFEST}: {cause}")
        if manifest.extends is None:  # a pack that forgot its parent would hide almost nothing
            cause = f"'extends' is missing; name the pack that this one builds on, such as us, or write {NO_PARENT}"
            raise mistake(None, f"{self.path / MANIFEST}:1: {cause}")
        return manifest


def _files(folders: list[Path], *suffixes: str) -> list[Path]:
    paths = (path for folder in folders if folder.is_dir() for path in sorted(folder.iterdir()))
    return [path for path in paths if path.suffix.lower() in suffixes and not path.name.startswith(".")]


def built_in_packs() -> list[PackFolder]:
    return [PackFolder(path.parent) for path in sorted(BUILT_IN.glob(f"*/{MANIFEST}"))]


def installed_packs() -> list[PackFolder]:
    """Those that Python packages declare. Their folders are looked up, and never imported."""
    from importlib.machinery import PathFinder
    from importlib.metadata import entry_points

    packs = []
    for entry in entry_points(group=ENTRY_POINTS):
        top, *inside = entry.module.split(".")
        spec = PathFinder.find_spec(top)
        folders = [Path(folder, *inside) for folder in (spec.submodule_search_locations or () if spec else ())]
        packs += [PackFolder(path.resolve(), entry.name.lower()) for path in folders if (path / MANIFEST).is_file()][:1]
    return packs


def locale_names() -> list[str]:
    return [pack.name for pack in built_in_packs() if not pack.manifest().base_only]


def find_pack(locale: str | Path, beside: Path = Path()) -> PackFolder:
    """A built-in pack by its name or an alias in any case, else the pack in a folder, else an installed one."""
    if isinstance(locale, str):
        name, packs = locale.lower().replace("_", "-"), built_in_packs()
        named = [pack for pack in packs if pack.name == name]
        if named := named or [pack for pack in packs if name in map(str.lower, pack.manifest().aliases)]:
            if (own := beside / locale / MANIFEST).is_file() and own.resolve().parent != named[0].path:
                raise InputError(
                    f"'{locale}' is both a built-in pack and a folder here; write ./{locale} for the folder"
                )
            return named[0]
    path = (beside / locale).resolve()
    path = path.parent if path.name == MANIFEST else path
    nested = sorted(path.glob(f"patterns/*/{MANIFEST}"))
    if (path / MANIFEST).is_file():
        return PackFolder(path)
    if len(nested) == 1:
        return PackFolder(nested[0].parent)
    if installed := [pack for pack in installed_packs() if pack.name == str(locale).lower()]:
        return installed[0]
    if path.is_dir() and str(locale):
        raise InputError(f"{locale} is no pack: the folder has no {MANIFEST}")
    raise InputError(
        f"unknown locale '{locale}'{suggestion(str(locale), [*locale_names(), *(p.name for p in installed_packs())])}"
    )


def lineage(pack: PackFolder) -> list[PackFolder]:
    """The pack and its ancestors, oldest first."""
    chain = [pack]
    while (parent := chain[0].manifest().extends) and parent != NO_PARENT:
        try:
            folder = find_pack(parent, beside=chain[0].path)
        except InputError as error:
            raise mistake(parent, str(error)) from None
        if folder in chain:
            raise mistake(parent, "packs extend each other in a circle")
        chain.insert(0, folder)
    return chain
