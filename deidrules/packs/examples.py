"""Runs the examples and counter-examples inside a pack's rules."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from deidrules.errors import DeidError, PackError, suggestion
from deidrules.matching.analysis import Analysis
from deidrules.matching.known_values import Sought
from deidrules.matching.rules import KnownRule, MatchRule, Pack, Rule
from deidrules.model import Candidate, Fate, KnownValue

_MARK = re.compile(r"\[\[(?:([A-Z][A-Z_-]*)\|)?(.+?)\]\](?!\])", re.DOTALL)
_CITATION = re.compile(r"\{\{(\w+)\}\}")

_KNOWN_THEN_TEXT = " => "

_Mark = tuple[int, int, str | None]


@dataclass(frozen=True)
class Problem:
    origin: str
    rule: str
    cause: str
    inherited: bool  # the pack has changed how a parent's rule behaves, which may be what its author wants

    def __str__(self) -> str:
        return f"{self.origin}: {'note: inherited rule ' * self.inherited}{self.rule}: {self.cause}"


def unmark(example: str) -> tuple[str, list[_Mark]]:
    """The text of an example, and its [[marked]] or [[LABEL|marked]] stretches."""
    text, *rest = _MARK.split(example)
    marks = []
    for label, marked, after in zip(rest[0::3], rest[1::3], rest[2::3], strict=True):
        marks.append((len(text), len(text) + len(marked), label))
        text += marked + after
    return text, marks


def check_examples(pack: Pack) -> Iterator[Problem]:
    """The examples of a pack's own rules must match exactly. Those of a complete parent must only come out
    right: what they mark is hidden, or kept."""
    for rule in () if pack.base_only else pack.rules.values():
        own = rule.id in pack.own_rules
        tests = [(example, _example_fault) for example in rule.examples if _applies(pack, rule, example)]
        tests += [(example, _counter_example_fault) for example in rule.counter_examples if own]
        for example, fault_of in tests:
            try:
                text = filled_in(pack, example)
                fault = fault_of(pack, rule, text) if text else ""
            except DeidError as error:
                fault = str(error)
            if fault:
                yield Problem(getattr(example, "origin", rule.origin), rule.id, fault, inherited=not own)


def _applies(pack: Pack, rule: Rule, example: str) -> bool:
    """An example of a base pack says something of a user's language only if it is made of that language's words."""
    return rule.id not in pack.base_rules or bool(_CITATION.search(example))


def filled_in(pack: Pack, example: str) -> str:
    """An example may cite a list, to work in any language. With an empty list there is nothing to test."""
    for name in _CITATION.findall(example):
        if name not in pack.sample_words:
            raise PackError(f"there is no list '{name}'{suggestion(name, pack.sample_words)}")
        if not pack.sample_words[name]:
            return ""
    return _CITATION.sub(lambda cited: pack.sample_words[cited[1]], example)


def _analysed(pack: Pack, rule: Rule, text: str) -> Analysis:
    """The example of a known rule begins with the known value, which is blanked so that offsets hold."""
    if not isinstance(rule, KnownRule):
        return Analysis(pack, text, switched_on=frozenset([rule.id]))
    value, arrow, note = text.partition(_KNOWN_THEN_TEXT)
    if not arrow:
        raise PackError(f"an example must read 'known value{_KNOWN_THEN_TEXT}text'")
    sought = [Sought(pack, [KnownValue(rule.labels[0], value)])]
    return Analysis(pack, note.rjust(len(text)), known=lambda _: sought)


def _work_of(rule: Rule, analysis: Analysis) -> list[Candidate]:
    """What the rule itself finds; for a grow rule, the finds that it grew."""
    if isinstance(rule, MatchRule):
        return analysis.in_original([c for c in analysis.found if c.rule == rule.id and c.fate is Fate.KEPT])
    contenders = analysis.contenders([])
    return analysis.in_original([c for c in contenders if rule.id == c.rule or rule.id in c.grown_by])


def _quote(text: str, stretches: list[tuple[int, int]]) -> str:
    return ", ".join(repr(text[start:end]) for start, end in sorted(set(stretches))) or "nothing"


def _example_fault(pack: Pack, rule: Rule, example: str) -> str:
    text, marks = unmark(example)
    if not marks:
        return "an example must mark what the rule finds with [[ and ]]"
    analysis = _analysed(pack, rule, text)
    if rule.id in pack.own_rules:
        found = _work_of(rule, analysis)
        wanted, got = [mark[:2] for mark in marks], [(c.start, c.end) for c in found]
        # Growing and the second pass also touch the finds that they start from.
        if set(wanted) - set(got) or (isinstance(rule, MatchRule) and set(got) - set(wanted)):
            return f"should find {_quote(text, wanted)} but finds {_quote(text, got)}"
        for start, end, label in marks:
            if label and (start, end, label) not in [(c.start, c.end, c.label) for c in found]:
                return f"does not label {text[start:end]!r} as {label}"
    protects = isinstance(rule, MatchRule) and rule.keeps
    spans = [span for span in analysis.spans() if not (protects and rule.labels) or span.label in rule.labels]
    for start, end, _ in marks:
        covering = [span for span in spans if span.start < end and start < span.end]
        if protects and covering:
            return f"{text[start:end]!r} should stay, but {covering[0].rule} hides it"
        hidden = {place for span in covering for place in range(span.start, span.end)}
        if not protects and any(text[place].isalnum() and place not in hidden for place in range(start, end)):
            return f"{text[start:end]!r} is not wholly hidden when the whole pack runs"
    return ""


def _counter_example_fault(pack: Pack, rule: Rule, example: str) -> str:
    found = _work_of(rule, _analysed(pack, rule, example))
    return f"should find nothing but finds {_quote(example, [(c.start, c.end) for c in found])}" if found else ""
