"""Compiles a merged pack definition into the rules that the matcher runs."""

import dataclasses
import re
from hashlib import sha256
from typing import Any, get_args

from deidrules.errors import suggestion
from deidrules.labels import CATEGORIES, KEEP, LINK_TYPES
from deidrules.language import syntax, triggers
from deidrules.language.checks import WeightedSum
from deidrules.language.formulas import TIME_PARTS, Formula, parse_value
from deidrules.language.next_token import ANY_NEXT, NextToken
from deidrules.language.pattern import Pattern
from deidrules.matching.context import Context, Cues
from deidrules.matching.rules import (
    PART_NAMES,
    SIBLING,
    WHOLE_SPAN,
    GrowRule,
    KnownRule,
    LinkRule,
    MatchRule,
    Pack,
    RepeatRule,
    Rule,
)
from deidrules.matching.trigger_table import TriggerTable
from deidrules.matching.values import Values
from deidrules.packs import stock
from deidrules.packs.folders import TIME_FOLDER
from deidrules.packs.inheritance import Definition
from deidrules.packs.lists import VocabularyBuilder
from deidrules.packs.schema import DEFAULT_PRIORITY, ContextSpec, PatternSpec, RepeatForm, RuleSpec, StepSpec
from deidrules.packs.steps import as_pattern, macro_pattern
from deidrules.yaml_files import Located, mistake

_PATTERN_KEYS = {"ignore_case", "one_line", "glued"}
_KEYS_OF_EVERY_RULE = {"id", "description", "action", "override", "priority", "require", "veto"}
_KEYS_OF_EVERY_RULE |= {"examples", "counter_examples"}
_KEYS_BY_ACTION = {
    "find": _PATTERN_KEYS | {"match", "label", "check", "remember", "guess", "grow", "optional", "value"},
    "keep": _PATTERN_KEYS | {"match", "labels", "check", "optional"},
    "grow": _PATTERN_KEYS | {"labels", "left", "right", "times"},
    "repeat": {"labels", "form", "take", "find", "endings", "min_length", "grow"},
    "known": {"labels", "form", "take", "find", "endings", "min_length", "grow", "remember"},
    "link": {
        "label",
        "labels",
        "at_event",
        "require_between",
        "veto_between",
        "event_stands",
        "nearest",
        "ignore_case",
    },
}
_NEEDED_BY_ACTION = {"find": ["match"], "keep": ["match"], "grow": ["labels"], "repeat": ["labels", "form"]}
_NEEDED_BY_ACTION |= {"known": _NEEDED_BY_ACTION["repeat"], "link": ["label"]}
_CITED_CUE = re.compile(r"\{\{ *(\S+?) *\}\}")


def compile_pack(definition: Definition) -> Pack:
    compiler = _Compiler(definition)
    rules: dict[str, Rule] = {}
    citations: dict[str, frozenset[str]] = {}
    used = compiler.lists.take_cited()
    for name in map(str, sorted(definition.rules)):
        rules[name] = compiler.rule(definition.rules[name])
        citations[name] = compiler.lists.take_cited()
        used |= citations[name]
    for name in definition.site_lists:  # a misnamed list would silently hide nothing
        if name not in used:
            raise mistake(name, f"no rule uses the list '{name}'{suggestion(name, used)}")
    if definition.is_for_time:
        compiler.lists.forget_kinds_beside(frozenset().union(*citations.values()))
    pack = Pack(
        name=definition.name,
        labels=tuple(dict.fromkeys(map(str, definition.labels))),
        rules=rules,
        citations=citations,
        optional_rules=frozenset(str(name) for name, spec in definition.rules.items() if spec.optional),
        base_rules=frozenset(map(str, definition.base_rules)),
        base_only=definition.base_only,
        sample_words=compiler.lists.samples
        | {str(name): str(*words[:1]) for name, words in definition.macros.items() if isinstance(words, list)},
        own_rules=frozenset(rules.keys() & definition.own_rules),
        vocabulary=compiler.lists.finish(),
        triggers=TriggerTable(compiler.triggers),
        values=Values(definition.values),
        digest=sha256(b"".join(sha256(path.read_bytes()).digest() for path in definition.files)).hexdigest(),
        spellings={str(old): str(new) for old, new in definition.spellings.items()},
        columns=stock.columns(definition),
        stock=stock.lists(definition),
        number_formats=stock.number_formats(definition),
        everyday={},
        sections={str(name): list(map(str, headings)) for name, headings in definition.sections.items()},
    )
    pack.words.learn(compiler.lists.everyday_tokens())
    return pack


def _first_located(spec: object) -> Located | None:
    if isinstance(spec, StepSpec):
        spec = [spec.pattern, spec.list_, spec.any]
    if isinstance(spec, list):
        return next(filter(None, map(_first_located, spec)), None)
    return spec if isinstance(spec, Located) else None


class _Compiler:
    def __init__(self, definition: Definition) -> None:
        self.definition = definition
        self.lists = VocabularyBuilder(definition)
        self.part_names = (*PART_NAMES, *(TIME_PARTS if definition.is_for_time else ()))
        self.triggers: list[list[triggers.Trigger]] = []
        for name, check in definition.checks.items():
            if isinstance(check, WeightedSum) and (check.modulus < 1 or not check.weights or check.equals_digit == 0):
                raise mistake(
                    name, f"the check '{name}' needs weights, a modulus above 0, and places that count from 1"
                )
        for name, macro in definition.macros.items():  # so that a mistake is reported in its macro
            self.tree("{{" + name + "}}", False, _first_located(macro) or name)

    def resolve(self, name: str) -> str | syntax.Citation:
        definition = self.definition
        if (macro := definition.macros.get(name)) is None:
            if name not in definition.lists and name not in definition.kinds:
                known = [*definition.macros, *definition.lists, *definition.kinds]
                raise syntax.PatternSyntaxError(f"there is no macro, list or kind '{name}'{suggestion(name, known)}")
            return syntax.Citation(name, self.lists.bits_of([name]))
        return macro_pattern(macro)

    def tree(self, spec: PatternSpec, ignore_case: bool, where: object) -> syntax.Node:
        try:
            return syntax.parse(as_pattern(spec), self.resolve, ignore_case)
        except syntax.PatternSyntaxError as error:
            raise mistake(_first_located(spec) or where, str(error)) from None

    def pattern(
        self, spec: PatternSpec | None, rule: RuleSpec, backward: bool = False, to_the_end: bool = False
    ) -> Pattern | None:
        if spec is None:
            return None
        tree = self.tree(spec, rule.ignore_case, rule.id)
        if to_the_end:
            tree = syntax.Series(
                (*(tree.items if isinstance(tree, syntax.Series) else [tree]), syntax.Assertion(r"\Z"))
            )
        if rule.action == "grow":
            self.group_names(tree, spec, [SIBLING, *self.part_names])
        return self.planned(tree, spec, rule, backward)

    def planned(
        self, tree: syntax.Node, spec: PatternSpec, rule: RuleSpec, backward: bool, behind: NextToken = ANY_NEXT
    ) -> Pattern:
        try:
            return Pattern(tree, rule.one_line, backward, rule.glued, behind)
        except syntax.PatternSyntaxError as error:
            raise mistake(_first_located(spec), f"the pattern is not valid: {error}") from None

    def group_names(self, tree: syntax.Node, spec: PatternSpec, allowed: list[str]) -> set[str]:
        names = {node.name for node in syntax.walk(tree) if isinstance(node, syntax.Group)}
        for name in sorted(names.difference(allowed)):
            alike = [other for other in allowed if other.islower() == name.islower()]
            hint = suggestion(name, allowed if name.upper() in allowed else alike)
            raise mistake(_first_located(spec), f"a group cannot be named '{name}'{hint}")
        return names

    def label(self, label: str) -> str:
        if label not in self.definition.labels and label in CATEGORIES:
            raise mistake(label, f"'{label}' is a category; choose from its labels: {', '.join(CATEGORIES[label])}")
        if label not in self.definition.labels:
            raise mistake(label, f"unknown label '{label}'{suggestion(label, self.definition.labels)}")
        return str(label)

    def cue_bits(self, cues: list[str]) -> int:
        bits, words = 0, []
        for cue in cues:
            if not (cited := _CITED_CUE.fullmatch(cue)):
                words.append(cue)
            elif isinstance(macro := self.definition.macros.get(cited[1]), list):
                words += macro
            elif macro is not None:
                raise mistake(cue, f"the macro '{cited[1]}' is a pattern: cite it in preceded_by or followed_by")
            elif isinstance(citation := self.tree(cue, False, cue), syntax.Citation):
                bits |= citation.bit
        return bits | self.lists.bit_for_words(words)

    def cues(self, spec: ContextSpec, rule: RuleSpec) -> Cues:
        plain = dataclasses.replace(rule, action="find", glued=True)
        cues = Cues(
            left=self.cue_bits(spec.left),
            right=self.cue_bits(spec.right),
            within=max(1, spec.within),
            across_lines=spec.across_lines,
            contains=self.cue_bits(spec.contains),
            preceded_by=self.pattern(spec.preceded_by, plain, backward=True),
            followed_by=self.pattern(spec.followed_by, plain),
            is_=self.pattern(spec.is_, plain, to_the_end=True),
        )
        if not (cues.left or cues.right or cues.contains or cues.preceded_by or cues.followed_by or cues.is_):
            raise mistake(rule.id, f"a 'require' or 'veto' of {rule.id} names no cue")
        return cues

    def rule(self, spec: RuleSpec) -> Rule:
        _check_keys(spec)
        if (spec.value or spec.action == "link") and not self.definition.is_for_time:
            raise mistake(spec.id, f"{spec.id} is a rule for time, and belongs in the pack's folder '{TIME_FOLDER}'")
        shared: dict[str, Any] = {
            "id": str(spec.id),
            "origin": getattr(spec.id, "origin", ""),
            "description": str(spec.description),
            "priority": DEFAULT_PRIORITY[spec.action] if spec.priority is None else spec.priority,
            "labels": tuple(map(self.label, spec.labels)),
            "context": Context(*(tuple(self.cues(c, spec) for c in side) for side in (spec.require, spec.veto))),
            "examples": tuple(spec.examples),
            "counter_examples": tuple(spec.counter_examples),
            "remember": spec.remember,
            "guess": spec.guess,
            "grow": spec.grow,
        }
        if spec.action == "grow":
            left, right = self.pattern(spec.left, spec, backward=True), self.pattern(spec.right, spec)
            return GrowRule(**shared, left=left, right=right, times=spec.times)
        if spec.action == "link":
            if spec.label not in LINK_TYPES:
                raise mistake(spec.label, f"'{spec.label}' is no type of link{suggestion(str(spec.label), LINK_TYPES)}")
            at_event = Context(tuple(self.cues(cues, spec) for cues in spec.at_event))
            words = spec.require_between, spec.veto_between
            gap = Context(*((self.cues(ContextSpec(contains=some), spec),) if some else () for some in words))
            place: dict[str, Any] = {
                "event_stands": spec.event_stands and str(spec.event_stands),
                "nearest": spec.nearest,
            }
            return LinkRule(**shared, **place, type=str(spec.label), at_event=at_event, between=gap)
        if spec.action in ("repeat", "known"):
            take, find = (self.lists.bits_of([name] if name else []) for name in (spec.take, spec.find))
            endings = tuple(map(str.lower, spec.endings))
            form, kind = str(spec.form), RepeatRule if spec.action == "repeat" else KnownRule
            if kind is RepeatRule and form not in get_args(RepeatForm):
                raise mistake(spec.form, f"only a known rule can have the form '{form}'")
            return kind(**shared, form=form, take=take, find=find, endings=endings, min_length=spec.min_length)
        return self.match_rule(spec, shared)

    def match_rule(self, spec: RuleSpec, shared: dict[str, Any]) -> MatchRule:
        assert spec.match is not None
        tree = self.tree(spec.match, spec.ignore_case, spec.id)
        label = KEEP if spec.action == "keep" else self.label(spec.label) if spec.label else None
        group_labels = {WHOLE_SPAN: label} if label else {}
        if spec.action == "find":
            group_labels |= {name: str(own) for own in self.definition.labels for name in (own, own.replace("-", "_"))}
        if not label and any(isinstance(n, syntax.Group) and n.name == WHOLE_SPAN for n in syntax.walk(tree)):
            raise mistake(spec.id, f"{spec.id} needs a 'label' for its group '{WHOLE_SPAN}'")
        names = self.group_names(tree, spec.match, [*group_labels, *self.part_names])
        group_labels = {str(name): own for name, own in group_labels.items() if name in names}
        if not (label or group_labels):
            raise mistake(spec.id, f"{spec.id} needs a 'label', or groups that are named after labels")
        before_anchor = None
        steps = spec.match if isinstance(spec.match, list) else []
        if anchor := next((n for n, step in enumerate(steps) if isinstance(step, StepSpec) and step.anchor), 0):
            leading = self.tree([*steps[:anchor], "(?:)"], spec.ignore_case, spec.id)
            before_anchor = self.planned(leading, spec.match, spec, backward=True)
            tree = self.tree(steps[anchor:], spec.ignore_case, spec.id)
        pattern = self.planned(tree, spec.match, spec, False, before_anchor.needs if before_anchor else ANY_NEXT)
        self.triggers.append(triggers.derive(tree))
        return MatchRule(
            **shared,
            pattern=pattern,
            before_anchor=before_anchor,
            label=None if WHOLE_SPAN in group_labels else label,
            group_labels=group_labels,
            keeps=spec.action == "keep",
            glued=spec.glued,
            check=self.definition.check_named(spec.check),
            value=_value(spec.value),
        )


def _value(written: str | None) -> Formula | str | None:
    try:
        return parse_value(written) if written else None
    except ValueError as error:
        raise mistake(written, str(error)) from None


def _check_keys(spec: RuleSpec) -> None:
    blank = RuleSpec(spec.id, [], [])
    given = {
        field.name for field in dataclasses.fields(spec) if getattr(spec, field.name) != getattr(blank, field.name)
    }
    for key in sorted(given - _KEYS_OF_EVERY_RULE - _KEYS_BY_ACTION[spec.action]):
        raise mistake(spec.id, f"'{key}' has no meaning in a {spec.action} rule such as {spec.id}")
    for key in [*_NEEDED_BY_ACTION[spec.action], "examples", "counter_examples"]:
        if key not in given:
            raise mistake(spec.id, f"{spec.id} needs '{key}'")
    if spec.action == "grow" and not given & {"left", "right"}:
        raise mistake(spec.id, f"{spec.id} needs 'left' or 'right'")
