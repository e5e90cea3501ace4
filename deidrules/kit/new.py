"""Writes a pack to start from: for a site on top of a country, or for a language on top of `common`."""

import json
import os
import re
from pathlib import Path

from deidrules.errors import InputError
from deidrules.kit.json_schema import pack_schema
from deidrules.packs.folders import MANIFEST, find_pack, lineage
from deidrules.packs.schema import FORMAT_VERSION
from deidrules.pages import template

SCHEMA_FILE = "pack.schema.json"


def new_pack(folder: Path, extends: str) -> list[str]:
    """Gives the names of its files."""
    if folder.exists() and (not folder.is_dir() or any(not path.name.startswith(".") for path in folder.iterdir())):
        raise InputError(f"{folder} exists and is not empty; choose another folder")
    parent = find_pack(extends)
    is_site = not (len(lineage(parent)) == 1 and parent.manifest().base_only)
    name = re.sub(r"\W+", "_", folder.resolve().name).lower()
    cited = extends if parent.is_named else Path(os.path.relpath(parent.path, folder.resolve())).as_posix()
    facts = {"folder": str(folder), "name": name, "format": FORMAT_VERSION, "is_site": is_site}
    facts |= {"extends": json.dumps(cited), "description": json.dumps(f"The {name} pack.")}
    files = {MANIFEST: template("new_pack/pack.yaml.jinja").render(facts)}
    files |= {} if is_site else {"words.yaml": template("new_pack/words.yaml.jinja").render()}
    files[SCHEMA_FILE] = json.dumps(pack_schema()) + "\n"
    folder.mkdir(parents=True, exist_ok=True)
    for file, content in files.items():
        (folder / file).write_text(content, encoding="utf-8")
    return list(files)
