"""What a corpus holds."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from deidrules.model import Document
from deidrules.text.tokens import WORD


def token_count(text: str) -> int:
    """A token is a run of letters and digits, as in the scores of `evaluate`."""
    return len(WORD.findall(text))


def statistics(documents: Iterable[Document], category_of: Mapping[str, str]) -> dict[str, Any]:
    sizes, patients, unnamed = [], set(), 0
    by_label: Counter[str] = Counter()
    by_category: Counter[str] = Counter()
    for document in documents:
        sizes.append(token_count(document.text))
        patients.add(document.patient or None)
        unnamed += not document.patient
        by_label.update(span.label for span in document.spans)
        by_category.update(category_of.get(span.label, span.label) for span in document.spans)
    return {
        "documents": len(sizes),
        "patients": len(patients - {None}),
        "documents_without_patient": unnamed,
        "tokens": sum(sizes),
        "tokens_per_document": {
            "least": min(sizes, default=0),
            "mean": sum(sizes) / max(1, len(sizes)),
            "most": max(sizes, default=0),
        },
        "identifiers": by_label.total(),
        "by_category": dict(by_category.most_common()),
        "by_label": dict(by_label.most_common()),
    }
