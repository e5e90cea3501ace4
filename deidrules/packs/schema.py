"""What a pack's YAML files may hold. docs/rules.md explains each key."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from deidrules.language.checks import WeightedSum

FORMAT_VERSION = 1
DEFAULT_PRIORITY = {"find": 70, "keep": 60, "grow": 50, "repeat": 55, "known": 59, "link": 50}

Case = Literal["title", "opening", "upper", "lower", "upper_line", "lower_line"]
Action = Literal["find", "keep", "grow", "repeat", "known", "link"]
RepeatForm = Literal["words", "whole", "misspelt", "initials"]
Form = Literal[RepeatForm, "pairs", "neighbours", "initial_and_word", "nicknames", "split", "digits", "date"]
Words = list[str]


@dataclass
class StepSpec:
    any: list[PatternSpec] = field(default_factory=list)
    pattern: str | None = None
    as_: str | None = None
    optional: bool = False
    repeat: bool = False
    anchor: bool = False
    list_: str | None = None


PatternSpec = str | list[str | StepSpec] | StepSpec


@dataclass
class CompoundSpec:
    starting_with: Words = field(default_factory=list)
    joints: Words = field(default_factory=list)
    shortest_part: int = 4


@dataclass
class ListSpec:
    words: Words = field(default_factory=list)
    file: Words = field(default_factory=list)
    from_: Words = field(default_factory=list)
    minus: Words = field(default_factory=list)
    except_: Words = field(default_factory=list)
    endings: Words = field(default_factory=list)
    compounds: CompoundSpec | None = None


@dataclass
class KindSpec:
    in_: Words = field(default_factory=list)
    also_in: Words = field(default_factory=list)
    not_in: Words = field(default_factory=list)
    case: list[Case] = field(default_factory=list)
    like: str | None = None
    min_length: int = 0
    max_length: int = 0


@dataclass
class ContextSpec:
    left: Words = field(default_factory=list)
    right: Words = field(default_factory=list)
    within: int = 1
    across_lines: bool = False
    contains: Words = field(default_factory=list)
    preceded_by: PatternSpec | None = None
    followed_by: PatternSpec | None = None
    is_: PatternSpec | None = None


@dataclass
class RuleSpec:
    id: str
    examples: Words
    counter_examples: Words
    description: str = ""
    action: Action = "find"
    override: bool = False
    optional: bool = False
    priority: int | None = None
    match: PatternSpec | None = None
    label: str | None = None
    labels: Words = field(default_factory=list)
    ignore_case: bool = False
    one_line: bool = False
    glued: bool = False
    check: str | None = None
    require: list[ContextSpec] = field(default_factory=list)
    veto: list[ContextSpec] = field(default_factory=list)
    remember: bool = False
    guess: bool = False
    grow: bool = True
    left: PatternSpec | None = None
    right: PatternSpec | None = None
    times: int = 4
    form: Form | None = None
    take: str | None = None
    find: str | None = None
    endings: Words = field(default_factory=list)
    min_length: int = 2
    value: str | None = None
    at_event: list[ContextSpec] = field(default_factory=list)
    require_between: Words = field(default_factory=list)
    veto_between: Words = field(default_factory=list)
    event_stands: Literal["before", "after"] | None = None
    nearest: bool | None = None


@dataclass
class StockSpec:
    from_: str  # a list of the pack


@dataclass
class NumberFormatSpec:
    like: str
    check: str | None = None
    keep: int = 0


@dataclass
class PackFile:
    format: int = FORMAT_VERSION
    description: str = ""
    extends: str | None = None
    aliases: Words = field(default_factory=list)
    base_only: bool = False
    labels: Words = field(default_factory=list)
    disable: Words = field(default_factory=list)
    spellings: dict[str, str] = field(default_factory=dict)
    misreadings: dict[str, Words] = field(default_factory=dict)
    mend_words: bool | None = None
    values: dict[str, int] = field(default_factory=dict)
    macros: dict[str, str | Words | StepSpec] = field(default_factory=dict)
    lists: dict[str, Words | ListSpec] = field(default_factory=dict)
    kinds: dict[str, list[KindSpec]] = field(default_factory=dict)
    checks: dict[str, WeightedSum] = field(default_factory=dict)
    columns: dict[str, Words] = field(default_factory=dict)
    nicknames: Words = field(default_factory=list)
    surrogates: dict[str, Words | StockSpec] = field(default_factory=dict)
    number_formats: dict[str, NumberFormatSpec] = field(default_factory=dict)
    borrow: Words = field(default_factory=list)
    sections: dict[str, Words] = field(default_factory=dict)
    rules: list[RuleSpec] = field(default_factory=list)
