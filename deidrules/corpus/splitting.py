"""Seeded orders and splits that are the same on every machine, whatever the order of the input."""

import hashlib
from collections import defaultdict
from collections.abc import Iterable, Sequence

from deidrules.model import Document


def patient_of(document: Document) -> str:
    """A document that names no patient counts as the only one of its own."""
    return document.patient or document.id


def lot(seed: int, name: str) -> bytes:
    """Sorting by this shuffles."""
    return hashlib.sha256(f"{seed} {name}".encode(errors="replace")).digest()


def split(documents: Iterable[Document], shares: Sequence[float], seed: int = 0) -> list[list[Document]]:
    """Parts with these shares of the documents, as nearly as keeping each patient's together allows."""
    documents = list(documents)
    sizes: dict[str, int] = defaultdict(int)
    for document in documents:
        sizes[patient_of(document)] += 1
    room = [len(documents) * share / sum(shares) for share in shares]
    wanted, part_of = room.copy(), {}
    large = max(2, min(filter(None, wanted), default=0) / 4)  # placed first, or they would overfill a small part
    for patient in sorted(sizes, key=lambda name: (-sizes[name] * (sizes[name] >= large), lot(seed, name))):
        parts = [number for number, share in enumerate(shares) if share]
        fitting = [number for number in parts if room[number] >= sizes[patient]]
        # The emptiest part that has room, so that all fill evenly; failing that, the one with the most room.
        part = (
            max(fitting, key=lambda n: (room[n] / wanted[n], wanted[n]))
            if fitting
            else max(parts, key=room.__getitem__)
        )
        part_of[patient] = part
        room[part] -= sizes[patient]
    return [[d for d in documents if part_of[patient_of(d)] == number] for number in range(len(shares))]
