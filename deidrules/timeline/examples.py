"""Runs the examples inside time rules. They are read as of Wednesday, 10 March 2021."""

from collections.abc import Iterator

from deidrules.errors import DeidError
from deidrules.matching.rules import LinkRule, Rule
from deidrules.model import Span
from deidrules.packs.examples import Problem, filled_in, unmark
from deidrules.timeline.tagger import TimeTagger

ANCHOR = "2021-03-10"
_EVENT = "EVENT"


def check_time_examples(tagger: TimeTagger) -> Iterator[Problem]:
    """An example reads `[[text]] => value`; a link rule's marks its `[[EVENT|event]]` and its `[[time]]`."""
    for rule in (rule for rule in tagger.pack.rules.values() if rule.id in tagger.pack.own_rules):
        for example in *rule.examples, *rule.counter_examples:
            try:
                text = filled_in(tagger.pack, example)
                fault = text and _fault(tagger, rule, text, example in rule.examples)
            except DeidError as error:
                fault = str(error)
            if fault:
                yield Problem(getattr(example, "origin", rule.origin), rule.id, fault, inherited=False)


def _fault(tagger: TimeTagger, rule: Rule, example: str, should_fit: bool) -> str:
    marked, _, values = example.partition(" => ")
    text, marks = unmark(marked)
    events = [Span(start, end, _EVENT) for start, end, label in marks if label == _EVENT]
    wanted = [(start, end) for start, end, label in marks if label != _EVENT]
    result = tagger.annotate(text, ANCHOR, events)
    if isinstance(rule, LinkRule):
        if not (rules := [link.rule for link in result.links if link.time in wanted]):
            return "must mark an [[EVENT|event]] and a [[time]] that the pack finds, in one sentence"
        return "" if (rule.id in rules) == should_fit else f"the link is typed by {rules[0] or 'no rule'}"
    own = [span for span in result.spans if span.rule == rule.id]
    if getattr(rule, "keeps", False):
        exposed = any(span.start < end and start < span.end for span in result.spans for start, end in wanted)
        return "what it marks is still taken for a time" * exposed
    if [span[:2] for span in own] != wanted:
        others = ", ".join(f"{text[span.start : span.end]!r} by {span.rule}" for span in result.spans)
        return f"should find {', '.join(repr(text[a:b]) for a, b in wanted) or 'nothing'}; found {others or 'nothing'}"
    got = ", ".join(span.value for span in own)
    return f"should give {values} but gives {got}" if values and values != got else ""
