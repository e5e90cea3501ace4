"""Writes a site pack from one part of the gold, and measures it on the other."""

import json
import os
import re
import tempfile
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import Any

from deidrules.corpus.splitting import patient_of, split
from deidrules.deidentifier import Deidentifier
from deidrules.errors import InputError
from deidrules.formats.destination import Destination
from deidrules.model import Document
from deidrules.packs.folders import MANIFEST, find_pack
from deidrules.pages import template
from deidrules.scoring.corpora import whole_corpus
from deidrules.scoring.evaluation import brief_scores
from deidrules.tuning.evidence import LEAST_PATIENTS, Evidence, Finding, shape_pattern
from deidrules.tuning.measuring import Tuning

_LEAST_FALSE_FINDS = 3  # before a rule is worth disabling
_SWITCHED_OFF = "switched_off.yaml"


def refuse_used_folder(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} is in use; name a new folder for the suggested pack")


def suggest(gold: list[Document], folder: Path, locale: str | Path, policy: str, scheme: str | None) -> dict[str, Any]:
    """Returns what was written, and the scores on the part that was held back."""
    refuse_used_folder(folder)
    parent = Deidentifier(locale, policy, scheme)
    gold = whole_corpus(gold, parent.scheme)
    if len(set(map(patient_of, gold))) <= LEAST_PATIENTS:
        raise InputError(f"suggestions need the notes of at least {LEAST_PATIENTS + 1} patients")
    learning, testing = split(gold, [2, 1])
    evidence = Evidence(parent, _in_our_labels(learning, parent), _in_our_labels(gold, parent))
    names, captions, exceptions = evidence.site_names(), evidence.captions(), evidence.exceptions()
    shapes = evidence.number_shapes()
    harmful = [
        row
        for row in Tuning(parent, learning).figures()["rules"]
        if row["action"] == "find" and row["false_finds"] >= _LEAST_FALSE_FINDS and row["change_without"]["f1"] > 0
    ]
    prefix = _free_prefix(folder, parent)

    def write(target: Path, switched_on: bool) -> None:
        destination = Destination(target)
        values = {"prefix": prefix, "names": _grouped(names), "captions": _grouped(captions), "quoted": _quoted}
        values |= {"shapes": shapes, "shape_pattern": shape_pattern}
        destination.put(MANIFEST, template("site_pack.yaml.jinja").render(parent=_reference(locale, target), **values))
        if exceptions or harmful:
            page = template("switched_off.yaml.jinja")
            off = "" if switched_on else "# "
            destination.put(_SWITCHED_OFF, page.render(exceptions=exceptions, rules=harmful, off=off, quoted=_quoted))

    def scores(pack: str | Path) -> dict[str, Any]:
        deidentifier = Deidentifier(pack, policy, scheme)
        return brief_scores(testing, [replace(d, spans=tuple(deidentifier.annotate(d.text))) for d in testing])

    write(folder, switched_on=False)
    held_back = {"before": scores(locale), "after": scores(folder)}
    if exceptions or harmful:
        with tempfile.TemporaryDirectory() as trial:
            write(Path(trial), switched_on=True)
            held_back["all_switched_on"] = scores(Path(trial))
    counts = {
        "names": names,
        "captions": captions,
        "shapes": shapes,
        "exceptions": exceptions,
        "rules_to_disable": harmful,
    }
    sizes = {"learnt_from": len(learning), "tested_on": len(testing)}
    return {
        "folder": str(folder),
        **sizes,
        **{name: len(found) for name, found in counts.items()},
        "held_back": held_back,
    }


def _in_our_labels(documents: list[Document], parent: Deidentifier) -> list[Document]:
    ours = [parent.scheme.to_ours(document) for document in documents] if parent.scheme else documents
    for label in {span.label for document in ours for span in document.spans}.difference(parent.pack.labels):
        raise InputError(f"the gold has the label '{label}', which the pack lacks; map it with --scheme")
    return ours


def _grouped(findings: list[Finding]) -> dict[tuple[str, str], list[Finding]]:
    groups = defaultdict(list)
    for finding in findings:
        groups[finding.label, finding.value].append(finding)
    return groups


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _free_prefix(folder: Path, parent: Deidentifier) -> str:
    prefix = re.sub(r"[^a-z0-9]+", "_", folder.resolve().name.lower()).strip("_") or "site"
    while any(
        name.startswith((f"{prefix}.", f"{prefix}_learnt"))
        for name in (*parent.pack.rules, *parent.pack.vocabulary.bits)
    ):
        prefix += "_new"
    return prefix


def _reference(locale: str | Path, folder: Path) -> str:
    """How a pack in `folder` names the pack that it extends."""
    if (pack := find_pack(locale)).is_built_in:
        return pack.name
    path = pack.path
    return (
        Path(os.path.relpath(path, folder.resolve())).as_posix() if path.drive == folder.resolve().drive else str(path)
    )
