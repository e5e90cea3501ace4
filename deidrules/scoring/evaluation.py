"""All the measures of predictions against gold."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from deidrules.errors import InputError
from deidrules.labels import CATEGORY_OF
from deidrules.model import Document, Failure, Span
from deidrules.schemes import Scheme
from deidrules.scoring import leaks, official
from deidrules.scoring.corpora import pair, whole_corpus
from deidrules.scoring.times import is_about_time, time_scores


def evaluate(
    gold: Iterable[Document | Failure], predicted: Iterable[Document | Failure], scheme: Scheme | None = None
) -> dict[str, Any]:
    """The figures that `deidrules evaluate --json` prints. A scheme brings both sides to its labels."""
    pairing = pair(whole_corpus(gold, scheme), whole_corpus(predicted, scheme))
    if not pairing.pairs:
        raise InputError("the gold holds no documents")
    documents = [(document.text, document.spans, found.spans) for document, found in pairing.pairs]
    ours = scheme.ours if scheme else {}

    def hipaa(spans: Iterable[Span]) -> list[Span]:
        return [span for span in spans if ours.get(span.label, span.label).upper() in official.HIPAA_LABELS]

    def measures(rows: Iterable[tuple[str, Iterable[Span], Iterable[Span]]]) -> dict[str, Any]:
        rows = list(rows)
        return {m: official.summarise([official.compare(*row, m) for row in rows]) for m in official.MEASURES}

    return {
        "documents": len(documents),
        "missing": pairing.missing,
        "extra": pairing.extra,
        **measures(documents),
        "hipaa": measures((text, hipaa(wanted), hipaa(found)) for text, wanted, found in documents),
        "label_blind": _label_blind(documents),
        "by_category": official.by_group(documents, scheme.category_of if scheme else CATEGORY_OF),
        "by_label": official.by_group(documents, {label: label for label in ours}),
        **({"time": time_scores(pairing.pairs)} if is_about_time(d for both in pairing.pairs for d in both) else {}),
    }


def _label_blind(documents: Iterable[tuple[str, Sequence[Span], Sequence[Span]]]) -> dict[str, Any]:
    counts = []
    outcomes: Counter[tuple[str, bool]] = Counter()
    for text, wanted, found in documents:
        tokens = leaks.GoldTokens(text, wanted)
        counts.append(tokens.count(found))
        outcomes.update(tokens.hidden_by_label(wanted, found))
    labels = sorted({label for label, _ in outcomes})
    recall = {label: outcomes[label, True] / (outcomes[label, True] + outcomes[label, False]) for label in labels}
    return leaks.summarise(counts) | {"recall_by_label": recall}


def brief_scores(gold: Iterable[Document], predicted: Iterable[Document]) -> dict[str, float]:
    result = evaluate(gold, predicted)
    blind = result["label_blind"]
    scores = {"recall": blind["recall"], "precision": blind["precision"], "strict_f1": result["strict"]["f1"]}
    return scores | {"leaking_documents": blind["leaking_documents"]}
