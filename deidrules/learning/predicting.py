"""Tags documents with a trained model."""

import threading
from math import log
from typing import Any, NamedTuple

from deidrules.errors import require_extra
from deidrules.learning.features import Features, Knowledge, token_tags
from deidrules.learning.storage import Model
from deidrules.learning.tags import OUTSIDE, runs_of
from deidrules.matching.analysis import Analysis
from deidrules.matching.rules import MODEL, Pack
from deidrules.model import Span

_SURE_OUTSIDE = 0.9  # how sure of each token the model must be to drop a rule's find


class Prediction(NamedTuple):
    """In the offsets of the cleaned text, with the labels that the model learnt."""

    spans: list[Span]
    dropped: list[Span]  # finds of the rules that it is sure are wrong
    doubt: float  # 0 where no other tagging is possible


class Predictor:
    """It can be pickled, and shared between threads."""

    def __init__(self, model: Model, pack: Pack) -> None:
        require_extra("learn", "a model", "pycrfsuite")
        self.model, self._pack, self._own = model, pack, threading.local()

    def __reduce__(self) -> tuple[Any, ...]:
        return Predictor, (self.model, self._pack)

    def _tools(self) -> tuple[Any, Features]:
        """A tagger holds the sequence that it works on, so each thread has its own."""
        if not hasattr(self._own, "tools"):
            import pycrfsuite

            tagger = pycrfsuite.Tagger()
            tagger.open_inmemory(self.model.weights)
            self._own.tools = tagger, Features(self._pack, self.model.with_pack)
        tools: tuple[Any, Features] = self._own.tools
        return tools

    def predict(self, analysis: Analysis, with_doubt: bool = False) -> Prediction:
        """The analysis must be under the scheme that the model was trained with."""
        (tagger, features), scan, knowledge = self._tools(), analysis.scan, Knowledge.of(analysis)
        by_rules, can_drop = token_tags(scan, knowledge.spans), OUTSIDE in tagger.labels()
        tags: list[str] = []
        sure, doubt = set(), 0.0
        for rows in features.sequences(scan, knowledge):
            offset, own = len(tags), tagger.tag(rows)
            tags += own
            disputed = (n for n, tag in enumerate(own) if tag == OUTSIDE != by_rules[offset + n])
            sure |= {offset + n for n in disputed if can_drop and tagger.marginal(OUTSIDE, n) >= _SURE_OUTSIDE}
            doubt -= log(max(tagger.probability(own), 1e-300)) if with_doubt else 0
        exact = {}  # a rule's span may begin or end inside a token
        for span in knowledge.spans:
            tokens = scan.tokens_in(span.start, span.end)
            exact[tokens.start, tokens.stop - 1] = span[:2]
        spans = [
            Span(*exact.get((first, last), (scan.starts[first], scan.ends[last])), label, MODEL)
            for first, last, label in runs_of(tags)
        ]
        dropped = [span for span in knowledge.spans if sure.issuperset(scan.tokens_in(span.start, span.end))]
        return Prediction(spans, dropped, doubt)
