"""Fits a CRF to reviewed notes."""

import random
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from deidrules.deidentifier import Deidentifier
from deidrules.errors import DocumentError, InputError, require_extra
from deidrules.learning.features import Features, Knowledge, token_tags
from deidrules.learning.storage import Model, note_digest
from deidrules.learning.tags import OUTSIDE
from deidrules.model import Document, Span

PASSES = 60
# In this share of the notes half of the rules' finds are withheld. A pack is often tuned on the same gold, and the
# model would otherwise see too few of its misses to learn from.
_WITH_FAILING_RULES = 0.3
_SETTINGS = {"c1": 0.05, "c2": 0.05, "max_iterations": PASSES, "feature.possible_transitions": True}


def fit(
    rules: Deidentifier,
    gold: Sequence[Document],
    scheme_name: str | None = None,
    seed: int = 0,
    on_pass: Callable[[int], None] | None = None,
    with_pack: bool = True,
) -> Model:
    """`rules` has the pack and scheme to learn on top of. The same gold and seed give the same model, in any order."""
    require_extra("learn", "training", "pycrfsuite")
    import pycrfsuite

    class Trainer(pycrfsuite.Trainer):  # type: ignore[misc]
        def message(self, line: str) -> None:
            if on_pass and line.startswith("***** Iteration #"):
                on_pass(int(line.split("#")[1].split()[0]))

    trainer: Any = Trainer("lbfgs", _SETTINGS)
    features, labels, chance = Features(rules.pack, with_pack), set[str](), random.Random(seed)
    seen: set[str] = set()  # the rules that gave a span
    for document in sorted(gold, key=lambda document: (document.text, document.id)):
        try:
            analysis = rules.analyse(document)
        except DocumentError as error:
            raise InputError(f"{document.id}: {error}") from None
        clean = analysis.scan.clean
        tags = token_tags(analysis.scan, [Span(*clean.clean_span(s.start, s.end), s.label) for s in document.spans])
        labels.update(tag[2:] for tag in tags if tag != OUTSIDE)
        knowledge = Knowledge.of(analysis)
        seen.update(span.rule for span in knowledge.spans)
        if chance.random() < _WITH_FAILING_RULES:
            knowledge = Knowledge([span for span in knowledge.spans if chance.random() < 0.5], [])
        for rows in features.sequences(analysis.scan, knowledge):
            trainer.append(rows, tags[: len(rows)])
            del tags[: len(rows)]
    if not labels:
        raise InputError("the gold marks no identifiers")
    with tempfile.TemporaryDirectory() as folder:  # only its owner can enter it
        trainer.train(str(path := Path(folder, "weights")))
        weights = path.read_bytes()
    notes, pack = sorted(note_digest(document.text) for document in gold), rules.pack
    origin = pack.name, pack.digest, scheme_name, rules.scheme
    return Model(weights, sorted(labels), *origin, len(gold), seed, with_pack, sorted(seen), notes)
