"""What is installed, and where each rule of a pack comes from."""

from deidrules.packs.folders import built_in_packs, find_pack, installed_packs, lineage
from deidrules.packs.inheritance import merge
from deidrules.packs.schema import DEFAULT_PRIORITY


def installed() -> list[dict[str, object]]:
    rows: list[dict[str, object]] = []
    for pack in *built_in_packs(), *installed_packs():
        manifest = pack.manifest()
        kind = "base" if manifest.base_only else "built in" if pack.is_built_in else "installed"
        facts = {"name": pack.name, "kind": kind, "extends": manifest.extends, "format": manifest.format}
        rows.append(facts | {"description": manifest.description, "folder": str(pack.path)})
    return rows


def rules_of(name: str) -> list[dict[str, object]]:
    chain = lineage(find_pack(name))
    files = {str(path): (pack.name, path.name) for pack in chain for path in pack.rule_files()}
    rows: list[dict[str, object]] = []
    for _, spec in sorted(merge(chain).rules.items()):
        path, _, line = getattr(spec.id, "origin", "").rpartition(":")
        priority = DEFAULT_PRIORITY[spec.action] if spec.priority is None else spec.priority
        remark = "overrides" * spec.override or "optional" * spec.optional
        facts = {"rule": spec.id, "action": spec.action, "label": spec.label, "priority": priority}
        rows.append(facts | {"pack": files[path][0], "where": f"{files[path][1]}:{line}", "remark": remark})
    return rows
