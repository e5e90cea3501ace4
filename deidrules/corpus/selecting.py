"""Chooses the notes of a corpus from an archive. Of a sample, only the chosen are held in memory."""

import heapq
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator

from deidrules.corpus.counting import token_count
from deidrules.corpus.splitting import lot
from deidrules.model import Document


def select(
    documents: Iterable[Document], tokens: range, sample: int | None, seed: int, dropped: Counter[str]
) -> Iterator[Document]:
    """In the input's order. Texts that differ only in spacing or letter case are duplicates, and the first stays."""

    def eligible() -> Iterator[tuple[bytes, int, Document]]:
        seen = set()
        for place, document in enumerate(documents):
            if (count := token_count(document.text)) not in tokens:
                dropped[f"notes with too {'few' if count < tokens.start else 'many'} tokens were dropped"] += 1
                continue
            plain = unicodedata.normalize("NFC", document.text.replace("\ufeff", "")).casefold()
            if (own := lot(seed, "".join(plain.split()))) in seen:
                dropped["duplicates were dropped"] += 1
                continue
            seen.add(own)
            yield own, place, document

    chosen = eligible() if sample is None else sorted(heapq.nsmallest(sample, eligible()), key=lambda one: one[1])
    return (document for _, _, document in chosen)
