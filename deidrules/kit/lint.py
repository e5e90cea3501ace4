"""Finds what in a pack does nothing: rules that repeat, are shadowed or can never fire, and unused names and labels."""

import dataclasses
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from deidrules.errors import DeidError
from deidrules.labels import LABELS
from deidrules.language import syntax
from deidrules.matching.analysis import Analysis
from deidrules.matching.rules import MatchRule, Pack
from deidrules.model import Fate
from deidrules.packs.examples import filled_in, unmark
from deidrules.packs.folders import PackFolder, lineage
from deidrules.packs.inheritance import merge
from deidrules.packs.lists import read_entries
from deidrules.packs.schema import RuleSpec, StockSpec
from deidrules.packs.steps import as_pattern, macro_pattern

_CITED = re.compile(r"\{\{ *([^{} ]+) *\}\}")
_ONLY_ABOUT_THE_RULE = {
    "id": "",
    "description": "",
    "override": False,
    "priority": None,
    "examples": [],
    "counter_examples": [],
}
_MOST_NAMED = 12


class Lint:
    """Warnings are about what the pack's own files define."""

    def __init__(self, folder: PackFolder, pack: Pack) -> None:
        self._pack, self._definition = pack, merge(lineage(folder))
        self._files = tuple(f"{path}:" for path in folder.files())
        self._own_rules = [spec for spec in self._definition.rules.values() if self._is_own(spec.id)]
        self._trees: dict[str, syntax.Node] = {}
        self._is_empty = cache(self._is_empty_uncached)

    def _is_own(self, name: str) -> bool:
        return getattr(name, "origin", "").startswith(self._files)

    def warnings(self) -> Iterator[str]:
        for name, cause in (*self._duplicates(), *self._shadowed(), *self._unreachable(), *self._unused()):
            yield f"{getattr(name, 'origin', '')}: warning: {name} {cause}"

    def notes(self) -> Iterator[str]:
        """What the pack inherits, and could fill in."""
        waiting = {
            name: self._empty_lists_of(spec) for name, spec in self._definition.rules.items() if not self._is_own(name)
        }
        if idle := [lists for lists in waiting.values() if lists]:
            names = list(dict.fromkeys(name for lists in idle for name in lists))
            shown = ", ".join(names[:_MOST_NAMED]) + " and more" * (len(names) > _MOST_NAMED)
            yield f"note: {len(idle)} inherited rules cannot fire while lists are empty: {shown}"
        if missing := [label for label in LABELS if label not in self._yielded()]:
            yield f"note: no rule yields {', '.join(missing)}"

    def _duplicates(self) -> Iterator[tuple[str, str]]:
        first: dict[str, str] = {}
        for spec in sorted(self._definition.rules.values(), key=lambda spec: self._is_own(spec.id)):
            essence = repr(dataclasses.replace(spec, **_ONLY_ABOUT_THE_RULE))  # type: ignore[arg-type]
            if first.setdefault(essence, spec.id) != spec.id and self._is_own(spec.id):
                yield spec.id, f"is a duplicate of {first[essence]}"

    def _shadowed(self) -> Iterator[tuple[str, str]]:
        for spec in self._own_rules:
            fates = []
            for example in spec.examples if spec.action == "find" else ():
                try:
                    analysis = Analysis(
                        self._pack, unmark(filled_in(self._pack, example))[0], switched_on=frozenset([spec.id])
                    )
                    fates += [c for c in analysis.candidates() if c.rule == spec.id and c.fate is not Fate.VETOED]
                except DeidError:
                    continue  # the run of the examples reports it
            if fates and all(c.fate is Fate.OUTRANKED and self._is_rival(spec, c.cause) for c in fates):
                yield (
                    spec.id,
                    f"is shadowed by {fates[0].cause} in all its examples; add one that only it finds, or delete it",
                )

    def _is_rival(self, spec: RuleSpec, other: str) -> bool:
        """A second mention is none, as it needs a first."""
        return other != spec.id and self._definition.rules[other].action == "find"

    def _unreachable(self) -> Iterator[tuple[str, str]]:
        yielded = self._yielded()
        for spec in self._own_rules:
            if spec.match and not self._can_match(self._tree(spec)):
                empty = ", ".join(self._empty_lists_of(spec))
                yield (
                    spec.id,
                    "is unreachable: " + (f"it needs the empty list {empty}" if empty else "nothing can match it"),
                )
            elif spec.labels and spec.action != "known" and yielded.isdisjoint(spec.labels):
                yield spec.id, "is unreachable: no rule yields its labels"

    def _unused(self) -> Iterator[tuple[str, str]]:
        definition = self._definition
        waiting = [name for spec in definition.rules.values() for name in (*self._cited_in(spec), spec.take, spec.find)]
        waiting += [spec.from_ for spec in definition.surrogates.values() if isinstance(spec, StockSpec)]
        used: set[str] = set()
        while waiting:
            if (name := waiting.pop()) and name not in used:
                used.add(name)
                waiting += self._cited_in(definition.macros.get(name))
                waiting += (
                    other
                    for kind in definition.kinds.get(name, ())
                    for other in (*kind.in_, *kind.also_in, *kind.not_in)
                )
                if spec := definition.lists.get(name):
                    waiting += (*spec.from_, *spec.minus, *(spec.compounds.starting_with if spec.compounds else ()))
        for what, names in ("macro", definition.macros), ("kind", definition.kinds), ("list", definition.lists):
            yield from (
                (name, f"is a {what} that no rule uses") for name in names if self._is_own(name) and name not in used
            )
        yielded = self._yielded()
        yield from (
            (name, "is a label that no rule yields")
            for name in definition.labels
            if self._is_own(name) and name not in yielded
        )

    @staticmethod
    def _cited_in(spec: object) -> list[str]:
        written = repr(spec)
        return _CITED.findall(written) + re.findall(r"list_='([^']+)'", written)

    def _yielded(self) -> set[str]:
        rules = (
            (self._pack.rules[name], spec) for name, spec in self._definition.rules.items() if spec.action == "find"
        )
        live = (rule for rule, spec in rules if isinstance(rule, MatchRule) and self._can_match(self._tree(spec)))
        return {label for rule in live for label in (rule.label, *rule.group_labels.values()) if label}

    def _tree(self, spec: RuleSpec) -> syntax.Node:
        def resolve(name: str) -> str | syntax.Citation:
            macro = self._definition.macros.get(name)
            return syntax.Citation(name, 0) if macro is None else macro_pattern(macro)

        assert spec.match
        if spec.id not in self._trees:
            self._trees[spec.id] = syntax.parse(as_pattern(spec.match), resolve)
        return self._trees[spec.id]

    def _can_match(self, node: syntax.Node) -> bool:
        match node:
            case syntax.Citation(name):
                return not self._is_empty(name)
            case syntax.Series(items):
                return all(map(self._can_match, items))
            case syntax.Choice(items):
                return any(map(self._can_match, items))
            case syntax.Repeat(item, least):
                return not least or self._can_match(item)
            case syntax.Group(item) | syntax.Look(item, negative=False):
                return self._can_match(item)
        return node != syntax.NEVER

    def _empty_lists_of(self, spec: RuleSpec) -> list[str]:
        """Those that keep it from matching."""
        if not spec.match or self._can_match(tree := self._tree(spec)):
            return []
        needed = [
            item for item in (tree.items if isinstance(tree, syntax.Series) else [tree]) if not self._can_match(item)
        ]
        cited = (node.name for item in needed for node in syntax.walk(item) if isinstance(node, syntax.Citation))
        return [name for name in dict.fromkeys(cited) if self._is_empty(name) and name in self._definition.lists][:2]

    def _is_empty_uncached(self, name: str) -> bool:
        if spec := self._definition.lists.get(name):
            in_files = any(Path(path).stat().st_size > 10_000 or read_entries(Path(path)) for path in spec.file)
            return not (spec.words or in_files) and all(map(self._is_empty, spec.from_))
        sides = ((kind.in_, kind.also_in) for kind in self._definition.kinds[name])
        return all(any(side and all(map(self._is_empty, side)) for side in both) for both in sides)
