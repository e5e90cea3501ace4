"""How a model's scores grow with the gold, with and without the pack's features."""

import time
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from typing import Annotated

import typer

from deidrules import Deidentifier, Document
from deidrules.cli import options
from deidrules.cli.corpora import read_corpus
from deidrules.corpus.splitting import lot
from deidrules.learning.predicting import Predictor
from deidrules.learning.storage import Model
from deidrules.learning.training import fit
from deidrules.scoring.corpora import whole_corpus
from deidrules.scoring.evaluation import evaluate


def _tagged(rules: Deidentifier, model: Model | None, notes: list[Document]) -> list[Document]:
    """A model without the pack's features works alone."""
    finder = replace(rules.finder, predictor=Predictor(model, rules.pack) if model else None, may_uncover=True)
    if not (finder.predictor and model and not model.with_pack):
        return [replace(note, spans=tuple(finder.analyse(note, in_detail=False).spans())) for note in notes]
    analyses = ((note, rules.analyse(note, in_detail=False)) for note in notes)
    return [replace(n, spans=tuple(a.in_original(finder.predictor.predict(a).spans))) for n, a in analyses]


def _figures(
    rules: Deidentifier, gold: list[Document], test: list[Document], seed: int, with_pack: bool
) -> list[float]:
    started = time.process_time()
    model = fit(rules, gold, seed=seed, with_pack=with_pack) if gold else None
    trained = time.process_time()
    tagged = _tagged(rules, model, test)
    rate = sum(len(note.text.encode()) for note in test) / 1000 / (time.process_time() - trained)
    result = evaluate(test, tagged)
    scores = [result[m][score] for m in ("strict", "binary_token") for score in ("precision", "recall", "f1")]
    return [*scores, trained - started, rate]


def main(
    gold: options.Gold,
    test: Annotated[Path, typer.Argument(help="Other reviewed notes, to score on.")],
    locale: Annotated[str, typer.Option()],
    scheme: options.Scheme = None,
    sizes: str = "25,50,100,250,500",
    seeds: int = 3,
) -> None:
    """Each row is the mean over the seeds, which draw the training notes."""
    rules = Deidentifier(locale, scheme=scheme)
    learning, testing = (whole_corpus(read_corpus(path, None, None), rules.scheme) for path in (gold, test))
    print("notes  way             strict P, R, F1        binary token P, R, F1  seconds  kB/s  strict F1 by seed")
    for size, with_pack in [(0, True), *((int(n), way) for n in sizes.split(",") for way in (False, True))]:
        orders = (sorted(learning, key=lambda note: lot(seed, note.id)) for seed in range(seeds if size else 1))
        runs = [_figures(rules, order[:size], testing, seed, with_pack) for seed, order in enumerate(orders)]
        *scores, seconds, rate = map(fmean, zip(*runs, strict=True))
        way = "rules" if not size else "rules with CRF" if with_pack else "CRF alone"
        shown, each = (" ".join(f"{score:.4f}" for score in some) for some in (scores, [run[2] for run in runs]))
        print(f"{size:5}  {way:15} {shown}  {seconds:7.0f} {rate:5.0f}  {each}", flush=True)


if __name__ == "__main__":
    typer.run(main)
