"""Whether a model helps: the rules alone beside the rules with it, on notes that it has not seen."""

from collections.abc import Sequence
from dataclasses import replace

from deidrules.deidentifier import Deidentifier
from deidrules.learning.predicting import Predictor
from deidrules.learning.storage import Model
from deidrules.model import Document
from deidrules.scoring.evaluation import brief_scores


def compared(rules: Deidentifier, model: Model, gold: Sequence[Document]) -> dict[str, dict[str, float]]:
    """All under the model's scheme, so that `redact` differs only in that the model uncovers nothing."""
    adding = replace(rules.finder, predictor=Predictor(model, rules.pack))
    finders = {"rules": rules.finder, "annotate": replace(adding, may_uncover=True), "redact": adding}
    return {
        way: brief_scores(gold, [replace(d, spans=tuple(finder.analyse(d).spans())) for d in gold])
        for way, finder in finders.items()
    }
