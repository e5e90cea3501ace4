"""Loads a pack, through a cache of compiled packs that rebuilds itself when stale or damaged."""

import hashlib
import os
import pickle
import sys
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import regex
from platformdirs import user_cache_path

from deidrules.files import whole_file
from deidrules.matching.rules import Pack
from deidrules.packs.folders import PackFolder, find_pack, lineage

_PACKAGE = Path(__file__).resolve().parent.parent
_MOST_CACHED = 24
_loaded: dict[Path, tuple[bytes, Pack]] = {}


def load_pack(locale: str | Path, on_compile: Callable[[str], None] | None = None, for_time: bool = False) -> Pack:
    """A built-in pack by name, or the pack in a folder. `on_compile` hears of the few seconds that a rebuild takes."""
    chain = lineage(find_pack(locale))
    folder, fingerprint = chain[-1], _fingerprint(chain + [one.time_folder() for one in chain if for_time])
    place = folder.time_folder().path if for_time else folder.path
    if place not in _loaded or _loaded[place][0] != fingerprint:
        path = _cache_folder() / f"{folder.name}-{_digest(f'{place} {_PACKAGE} {sys.prefix}').hex()[:16]}.pack"
        if (pack := _read(path, fingerprint)) is None:
            from deidrules.packs.compiler import compile_pack
            from deidrules.packs.inheritance import merge, merge_for_time

            if on_compile:
                on_compile(folder.name)
            pack = compile_pack(merge_for_time(chain) if for_time else merge(chain))
            _write(path, fingerprint, pack)
        _loaded[place] = fingerprint, pack
    return _loaded[place][1]


def _cache_folder() -> Path:
    return Path(os.environ.get("DEIDRULES_CACHE") or user_cache_path("deidrules", appauthor=False))


def _digest(text: str) -> bytes:
    return hashlib.sha256(text.encode(errors="replace")).digest()


def _fingerprint(chain: list[PackFolder]) -> bytes:
    """Changes with the content of any file of the packs, or of the code that compiles them."""
    paths = [path for folder in chain for path in folder.files() + folder.table_files()]
    paths += sorted(
        path for part in ("language", "matching", "packs", "text") for path in (_PACKAGE / part).glob("*.py")
    )
    paths += sorted(_PACKAGE.glob("*.py"))
    sums = [(str(path), zlib.crc32(path.read_bytes()), path.stat().st_size) for path in paths]
    return _digest(repr([sys.version, regex.__version__, sums]))


def _seal(fingerprint: bytes, body: bytes | memoryview) -> bytes:
    return fingerprint + zlib.crc32(body).to_bytes(4)


def _read(path: Path, fingerprint: bytes) -> Pack | None:
    """The cache is the user's own file, written by `_write`. Nothing in a pack's folder is ever unpickled."""
    with suppress(Exception):  # whatever is wrong with it, it is built again
        data = memoryview(path.read_bytes())
        seal, body = data[: len(fingerprint) + 4], data[len(fingerprint) + 4 :]
        if seal == _seal(fingerprint, body) and isinstance(pack := pickle.loads(body), Pack):
            return pack
    return None


def _write(path: Path, fingerprint: bytes, pack: Pack) -> None:
    body = pickle.dumps(pack, pickle.HIGHEST_PROTOCOL)
    with suppress(OSError):  # a read-only home costs only time
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with whole_file(path) as file:
            file.write(_seal(fingerprint, body) + body)
        for old in sorted(path.parent.glob("*.pack"), key=os.path.getmtime)[:-_MOST_CACHED]:
            old.unlink()
