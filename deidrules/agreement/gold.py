"""Keeps a folder of gold up to date as reviewers go on. Decisions stay for as long as their conflicts do."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from deidrules.agreement.adjudication import ADJUDICATOR
from deidrules.errors import InputError
from deidrules.reviewing.record import Record
from deidrules.reviewing.work import Settings, Work, is_work


def open_gold(folder: Path, reviewers: list[str], labels: dict[str, str]) -> Work:
    earlier = Work(folder).settings if is_work(folder) else None
    if earlier and (earlier.reviewer != ADJUDICATOR or not set(earlier.merges) <= set(reviewers)):
        whose = ", ".join(earlier.merges) or earlier.reviewer
        raise InputError(f"{folder} holds other work, by {whose}; choose another output")
    return Work.begun(folder, Settings(ADJUDICATOR, labels, reviewers))


def update(gold: Work, records: Iterable[Record], losses: Counter[str]) -> list[Record]:
    """Gives the records as they now are."""
    earlier, updated = {record.id: (number, record) for number, record in gold}, []
    for record in records:
        if gold.holds(record.id, record.text):
            number, old = earlier[record.id]
            record = _carried_over(old, record)
            losses[f"{record.id} is open again, as its reviewers have changed it"] += old.done and not record.done
            gold.save(number, record, durable=False)
        else:
            gold.add(record)
        updated.append(record)
    return updated


def _carried_over(old: Record, new: Record) -> Record:
    """Where the reviewers have changed something, or a conflict is still open, the new merge holds."""
    earlier = {conflict[:3]: conflict for conflict in old.conflicts if conflict.settled}
    fresh = [conflict for conflict in new.conflicts if conflict[:3] not in earlier]
    agreed_before, agreed = ({(start, end, label) for start, end, label in one.agreed} for one in (old, new))
    dropped = {one[:2] for one in old.conflicts} - {one[:2] for one in new.conflicts}
    changed = [*(one[:2] for one in fresh), *(span[:2] for span in agreed ^ agreed_before), *dropped]

    def is_changed(start: int, end: int) -> bool:
        return any(start < right and left < end for left, right in changed)

    spans = [mark for mark in old.spans if not is_changed(*mark[:2])]
    spans = sorted(spans + [mark for mark in new.spans if is_changed(*mark[:2])])
    conflicts = [one if is_changed(*one[:2]) else earlier[one[:3]] for one in new.conflicts]
    if (spans, conflicts) == (old.spans, old.conflicts):
        return replace(old, agreed=new.agreed)
    done = all(conflict.settled for conflict in conflicts)
    return replace(new, spans=spans, conflicts=conflicts, done=done, seconds=old.seconds, revision=old.revision + 1)
