"""Writes batches into a folder that holds each reviewer's work."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from deidrules.corpus.batching import SHARED, Batch, Design, Setting
from deidrules.errors import InputError
from deidrules.model import Document
from deidrules.reviewing.preparing import Preparation
from deidrules.reviewing.work import Settings, Work, folder_for, reviewers_in


def deal(
    preparation: Preparation,
    design: Design,
    folder: Path,
    round_name: str,
    progress: Callable[[Iterable[Document]], Iterable[Document]],
) -> list[Batch]:
    """Documents that the study already has stay as they are. A document has one number in every folder."""
    if Setting.PRE_ANNOTATED in design.settings:
        preparation.check_can_preannotate()
    if preparation.is_second_phase and set(design.settings) != {Setting.PRE_ANNOTATED}:
        raise InputError("a second phase starts from the spans of the first, so its setting must be pre-annotated")
    folders = {name: folder_for(name, folder) for name in design.reviewers}
    earlier = [Work(path) for path in reviewers_in(folder)]
    fresh = [d for d in preparation.documents if not any(work.holds(d.id, d.text) for work in earlier)]
    preparation.losses[f"documents that {folder} already has were passed over"] += len(preparation.documents) - len(
        fresh
    )
    if not fresh:
        raise InputError(f"{folder} already has all these notes; a later reviewer can get only new ones")
    texts = {hash(record.text) for work in earlier for _, record in work}
    preparation.losses[f"new documents whose text {folder} has under another id"] += sum(
        hash(d.text) in texts for d in fresh
    )
    if design.shared > len(fresh):
        raise InputError(f"--shared asks for {design.shared} documents, and there are {len(fresh)}")
    dealt = max((int(r.batch) for work in earlier for _, r in work if r.batch.isdecimal()), default=0)
    batches = list(design.batches(fresh, dealt))
    idle = set(design.reviewers).difference(*(batch.reviewers for batch in batches if batch.name != SHARED))
    preparation.losses["reviewers who got no batch of their own; a smaller --size makes more"] += len(idle) * (
        design.shared < len(fresh)
    )
    blank = (d for batch in batches if batch.setting is not Setting.PRE_ANNOTATED for d in batch.documents)
    preparation.losses["documents whose spans are not shown, as their setting starts from nothing"] += sum(
        bool(d.spans) for d in blank
    )
    works = {name: Work.begun(path, Settings(name, preparation.labels)) for name, path in folders.items()}
    batch_of = {document.id: batch for batch in batches for document in batch.documents}
    first_number = max((work.last_number for work in earlier), default=0) + 1
    for number, document in enumerate(progress(d for batch in batches for d in batch.documents), first_number):
        batch = batch_of[document.id]
        prepare = preparation.preannotated if batch.setting is Setting.PRE_ANNOTATED else preparation.blank
        record = replace(prepare(document), batch=batch.name, setting=batch.setting.value, round=round_name)
        record.readers = ",".join(works[name].settings.reviewer for name in batch.reviewers)
        for name in batch.reviewers:
            works[name].add(record, number)
            record.waits_for = folders[name].name if batch.setting is Setting.SERIAL else ""
    return batches
