"""The packs must not get worse on the notes in tests/notes."""

import pytest
from conftest import ROOT, deidentifier

from deidrules.formats.inputs import Inputs
from deidrules.scoring.evaluation import evaluate

# Token recall, token precision and strict F1, a little under what the packs reach.
FLOORS = {
    "us": (0.945, 0.975, 0.86),
    "au": (0.955, 0.975, 0.865),
    "de": (0.965, 0.978, 0.90),
    "es": (0.93, 0.97, 0.79),
}


@pytest.mark.parametrize("locale", FLOORS)
def test_scores_hold(locale):
    gold = list(Inputs(sorted((ROOT / "tests/notes").glob(f"{locale}-*.jsonl"))))
    result = evaluate(gold, deidentifier(locale).annotate_many(gold))
    scores = result["label_blind"]["recall"], result["label_blind"]["precision"], result["strict"]["f1"]
    assert all(score >= floor for score, floor in zip(scores, FLOORS[locale], strict=True)), scores
