"""Writes batches into a folder that holds each reviewer's work."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

from deidrules.corpus.batching import Batch, Design, Setting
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
    folders = {name: folder_for(name, folder) for name in design.reviewers}
    earlier = [Work(path) for path in reviewers_in(folder)]
    fresh = [d for d in preparation.documents if not any(work.holds(d.id, d.text) for work in earlier)]
    preparation.losses[f"documents that {folder} already has were passed over"] += len(preparation.documents) - len(
        fresh
    )
    if design.shared > len(fresh) > 0:
        raise InputError(f"--shared asks for {design.shared} documents, and there are {len(fresh)}")
    dealt = max((int(r.batch) for work in earlier for _, r in work if r.batch.isdecimal()), default=0)
    batches = list(design.batches(fresh, dealt))
    works = {name: Work.begun(path, Settings(name, preparation.labels)) for name, path in folders.items()}
    batch_of = {document.id: batch for batch in batches for document in batch.documents}
    first_number = max((work.last_number for work in earlier), default=0) + 1
    for number, document in enumerate(progress(d for batch in batches for d in batch.documents), first_number):
        batch = batch_of[document.id]
        prepare = preparation.preannotated if batch.setting is Setting.PRE_ANNOTATED else preparation.blank
        record = replace(prepare(document), batch=batch.name, setting=batch.setting.value, round=round_name)
        for name in batch.reviewers:
            works[name].add(record, number)
            record.waits_for = folders[name].name if batch.setting is Setting.SERIAL else ""
    return batches
