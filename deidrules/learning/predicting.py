"""Tags documents with a trained model."""

import threading
from math import log
from typing import Any, NamedTuple

from deidrules.errors import require_extra
from deidrules.learning.features import Features, Knowledge, token_tags
from deidrules.learning.storage import Model
from deidrules.learning.tags import OUTSIDE, runs_of
from deidrules.matching.adding import beside
from deidrules.matching.analysis import Analysis
from deidrules.matching.rules import MODEL, Pack
from deidrules.model import Span, paint

_SURE_TO_CHANGE, _SURE_TO_DROP = 0.5, 0.9  # how sure the model must be of each token of a rule's find


class Prediction(NamedTuple):
    """In the offsets of the cleaned text, with the labels that the model learnt."""

    spans: list[Span]
    hesitant: list[Span]  # the text beyond the rules' finds, of spans that are too unsure to replace those
    dropped: list[Span]  # finds of the rules that it is sure are wrong
    doubt: float  # 0 where no other tagging is possible


class Predictor:
    """It can be pickled, and shared between threads."""

    def __init__(self, model: Model, pack: Pack) -> None:
        require_extra("learn", "a model", "pycrfsuite")
        self.model, self._pack, self._own = model, pack, threading.local()
        self._rules = frozenset(model.rules)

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
        by_rules, doubt = token_tags(scan, knowledge.spans), 0.0
        tags: list[str] = []
        chances: dict[int, float] = {}  # how sure it is of each token at which it contradicts a rule
        for rows in features.sequences(scan, knowledge):
            offset, own = len(tags), tagger.tag(rows)
            tags += own
            disputed = (n for n, tag in enumerate(own) if tag != by_rules[offset + n] != OUTSIDE)
            chances |= {offset + n: tagger.marginal(own[n], n) for n in disputed}
            doubt -= log(max(tagger.probability(own), 1e-300)) if with_doubt else 0
        places = {span: scan.tokens_in(span.start, span.end) for span in knowledge.spans}
        exact = {(tokens.start, tokens.stop - 1): span[:2] for span, tokens in places.items()}  # perhaps inside a token
        unknown = paint(scan.length, (span for span in knowledge.spans if span.rule not in self._rules))
        sure, hesitant = list[Span](), list[Span]()
        for first, last, label in runs_of(tags):
            span = Span(*exact.get((first, last), (scan.starts[first], scan.ends[last])), label, MODEL)
            is_sure = all(chances.get(n, 1) >= _SURE_TO_CHANGE for n in range(first, last + 1))
            stands = not self.model.with_pack or (is_sure and _is_apart_or_wider(span, unknown))
            (sure if stands else hesitant).append(span)
        outside = {n for n, chance in chances.items() if tags[n] == OUTSIDE and chance >= _SURE_TO_DROP}
        dropped = [span for span, tokens in places.items() if span.rule in self._rules and outside.issuperset(tokens)]
        return Prediction(sure, list(beside(scan.text, knowledge.spans, hesitant)), dropped, doubt)


def _is_apart_or_wider(span: Span, covered: bytearray) -> bool:
    """The find of a rule that the gold says nothing about stands, unless the model takes in more."""
    inside = covered[span.start : span.end]
    cuts = any(0 < edge < len(covered) and covered[edge - 1] and covered[edge] for edge in span[:2])
    return 1 not in inside or (0 in inside and not cuts)
