"""A compiled pack and its rules, as the matcher runs them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from deidrules.language.checks import Check, NumberFormat
from deidrules.language.formulas import Formula
from deidrules.language.pattern import Match, Pattern
from deidrules.matching.context import Context
from deidrules.matching.trigger_table import TriggerTable
from deidrules.matching.values import Values
from deidrules.matching.vocabulary import Vocabulary
from deidrules.matching.words import Sort, Words
from deidrules.text.tokens import fold

PART_NAMES = ("day", "month", "year", "number")
WHOLE_SPAN = "phi"  # the group that takes the rule's own label
MODEL, PROPOSED = "model", "spans"  # stand for the rules of finds that come from a model, or from another system
SIBLING = "another"  # in a grow rule, the group that becomes a find of its own


@dataclass(frozen=True, kw_only=True)
class Rule:
    id: str
    origin: str
    description: str
    priority: int
    labels: tuple[str, ...]  # the labels that a keep, grow or repeat rule applies to
    context: Context
    examples: tuple[str, ...]
    counter_examples: tuple[str, ...]
    remember: bool
    guess: bool
    grow: bool


@dataclass(frozen=True, kw_only=True)
class MatchRule(Rule):
    """A `find` rule, or a `keep` rule, whose label is KEEP."""

    pattern: Pattern
    before_anchor: Pattern | None  # the steps that are matched backward from where `pattern` starts
    label: str | None  # of the whole match, when no group marks a span
    group_labels: dict[str, str]
    keeps: bool
    glued: bool
    check: Check | None
    value: Formula | str | None  # of a time: how it is worked out, or the value itself


@dataclass(frozen=True, kw_only=True)
class LinkRule(Rule):
    """Types the link between an event and a time. Its `context` is the time's."""

    type: str
    at_event: Context
    between: Context
    event_stands: str | None
    nearest: bool | None


@dataclass(frozen=True, kw_only=True)
class GrowRule(Rule):
    left: Pattern | None
    right: Pattern | None
    times: int


@dataclass(frozen=True, kw_only=True)
class MentionRule(Rule):
    form: str
    take: int  # the kind of word to remember; 0 takes all
    find: int  # the kind that another mention must be; 0 finds all
    endings: tuple[str, ...]
    min_length: int


class RepeatRule(MentionRule):
    """Looks for what other rules have found."""


class KnownRule(MentionRule):
    """Looks for what the user or a message's header has told."""


@dataclass(frozen=True)
class Pack:
    name: str
    labels: tuple[str, ...]
    rules: dict[str, Rule]
    citations: dict[str, frozenset[str]]  # the lists and kinds that each rule cites
    base_only: bool  # it lacks the words of a language or a country, so it can only be extended
    own_rules: frozenset[str]
    base_rules: frozenset[str]
    optional_rules: frozenset[str]  # off, unless a scheme switches them on
    sample_words: dict[str, str]  # what stands for a list or macro that an example cites; empty for an empty list
    vocabulary: Vocabulary
    triggers: TriggerTable  # numbers the `match_rules`
    values: Values
    digest: str  # of the content of its files
    spellings: dict[str, str]
    columns: dict[str, list[str]]  # the words that name the columns of known values
    stock: dict[str, str]  # the lists for surrogates, and the nicknames, each as its lines
    number_formats: tuple[NumberFormat, ...]
    everyday: dict[str, Sort]
    sections: dict[str, list[str]]  # the headings of each

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name in self.__dataclass_fields__}

    @cached_property
    def words(self) -> Words:
        return Words(self.vocabulary, self.triggers, self.everyday)

    @cached_property
    def match_rules(self) -> list[MatchRule]:
        return [rule for rule in self.rules.values() if isinstance(rule, MatchRule)]

    @cached_property
    def matchers(self) -> list[Match]:
        return [rule.pattern.match for rule in self.match_rules]

    @cached_property
    def repeat_rules(self) -> list[RepeatRule]:
        return [rule for rule in self.rules.values() if isinstance(rule, RepeatRule)]

    @cached_property
    def known_rules(self) -> list[KnownRule]:
        return [rule for rule in self.rules.values() if isinstance(rule, KnownRule)]

    @cached_property
    def nicknames(self) -> dict[str, list[str]]:
        """From a name to its short forms, and from those back to it."""
        others: dict[str, list[str]] = {}
        for name, *shorts in map(str.split, fold(self.stock.get("nicknames", "")).splitlines()):
            others.setdefault(name, []).extend(shorts)
            for short in shorts:
                others.setdefault(short, []).append(name)
        return others

    @cached_property
    def grow_rules(self) -> dict[str, list[GrowRule]]:
        """By label, highest priority first. Labels with the same rules share one list."""
        rules = sorted((r for r in self.rules.values() if isinstance(r, GrowRule)), key=lambda r: (-r.priority, r.id))
        shared: dict[tuple[str, ...], list[GrowRule]] = {}
        own = {label: [rule for rule in rules if label in rule.labels] for label in self.labels}
        return {label: shared.setdefault(tuple(rule.id for rule in some), some) for label, some in own.items()}
