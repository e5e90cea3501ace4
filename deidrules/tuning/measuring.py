"""Runs a pack over gold once, and credits or blames each rule and gazetteer."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import partial
from typing import Any

from deidrules.deidentifier import Deidentifier
from deidrules.errors import DocumentError, InputError
from deidrules.labels import KEEP
from deidrules.matching.context import MISSING_CUE
from deidrules.matching.correcting import DROPPED
from deidrules.matching.replay import Change, Replay
from deidrules.matching.rules import GrowRule, KnownRule, LinkRule, MatchRule, RepeatRule, Rule
from deidrules.matching.timing import RuleClock
from deidrules.model import Candidate, Document, Fate
from deidrules.scoring import leaks, official
from deidrules.timeline.tagger import TimeTagger
from deidrules.tuning.causes import Cause, cause_of_miss
from deidrules.tuning.judge import Judge
from deidrules.tuning.tallies import MOST_EXCERPTS, Excerpt, Guard, Tally, pack_scores

MISSED, NOT_MARKED = "(missed)", "(not marked)"
_Entries = list[tuple[str, tuple[str, ...]]]  # each list entry that a pattern matched, with the gazetteers that hold it


class Tuning:
    """The gold has the labels that the de-identifier gives.

    `figures()` holds numbers, rule ids and list entries. The excerpts in the attributes quote notes.
    """

    def __init__(
        self, deidentifier: Deidentifier | TimeTagger, gold: Iterable[Document], outside_rules: Iterable[str] = ()
    ) -> None:
        self.deidentifier, self.pack = deidentifier, deidentifier.pack
        self.rules = {rule: Tally() for rule in self.pack.rules if not isinstance(self.pack.rules[rule], LinkRule)}
        self.rules |= {rule: Tally() for rule in outside_rules}
        self.gazetteers: defaultdict[str, Tally] = defaultdict(Tally)
        self.misses: defaultdict[Cause, list[Excerpt]] = defaultdict(list)
        self.confusion: Counter[tuple[str, str]] = Counter()  # gold label, our label
        self.clock = RuleClock()
        self._tokens: list[leaks.LeakCounts] = []
        self._strict: list[official.Counts] = []
        self._gazetteers_of: dict[int, tuple[str, ...]] = {}
        self._gold_digest = 0
        for document in gold:
            try:
                self._measure(document)
            except DocumentError as error:
                raise InputError(f"{document.id}: {error}") from None
        if not official.total(self._strict).gold:
            raise InputError("the gold marks no identifiers")

    def _measure(self, document: Document) -> None:
        self.clock.running = True
        replay = Replay(self.deidentifier.analyse(document, self.clock))
        self.clock.running = False
        judge = Judge(document, replay)
        self._tokens.append(judge.token_counts)
        self._strict.append(judge.strict_counts)
        marks = repr((document.text, [span[:3] for span in document.spans])).encode(errors="replace")
        self._gold_digest += int.from_bytes(hashlib.sha256(marks).digest()[:8])
        lists_of = {candidate: self._lists_behind(replay, candidate) for candidate in replay.contenders}
        self._count_finds(replay, judge, lists_of)
        self._count_spans(replay, judge, lists_of)
        self._count_guards(replay, judge)
        self._count_gold(replay, judge)
        for rule in replay.active_rules():
            self._apply(self.rules[rule], judge, replay.without_rule(rule))
        resting: defaultdict[str, set[tuple[str, object]]] = defaultdict(set)
        for candidate, entries in lists_of.items():
            for name in (names[0] for _, names in entries if len(names) == 1):
                resting[name].add((candidate.rule, candidate.entries))
        for name, finds in resting.items():
            self._apply(self.gazetteers[name], judge, replay.without_finds(partial(_is_among, finds)))

    def _lists_behind(self, replay: Replay, candidate: Candidate) -> _Entries:
        scan, vocabulary = replay.analysis.scan, self.pack.vocabulary
        behind = []
        for cited, start, end in candidate.entries:
            places = scan.tokens_in(start, end)
            phrases = (phrase for last, phrase in scan.phrases_from.get(places.start, ()) if last == places.stop - 1)
            if bits := next(phrases, scan.words[places.start]).lists & vocabulary.sources[cited]:
                if bits not in self._gazetteers_of:
                    self._gazetteers_of[bits] = tuple(str(n) for n, bit in vocabulary.gazetteers.items() if bit & bits)
                behind.append((" ".join(scan.text[start:end].lower().split()), self._gazetteers_of[bits]))
        return behind

    def _tallies(self, candidate: Candidate, entries: _Entries) -> list[Tally]:
        tallies = [self.rules[rule] for rule in {candidate.rule, *candidate.grown_by}]
        return tallies + [self.gazetteers[name] for name in {name for _, names in entries for name in names}]

    def _count_finds(self, replay: Replay, judge: Judge, lists_of: dict[Candidate, _Entries]) -> None:
        touched: defaultdict[int, tuple[set[int], set[int]]] = defaultdict(lambda: (set(), set()))
        tallies: dict[int, Tally] = {}
        for candidate, entries in lists_of.items():
            overlapping, exact = judge.gold_under(candidate), judge.gold_equal_to(candidate)
            for tally in self._tallies(candidate, entries):
                tally.fired += 1
                tallies[id(tally)] = tally
                touched[id(tally)][0].update(overlapping)
                touched[id(tally)][1].update(exact)
        for key, (under, equal) in touched.items():
            tallies[key].gold_touched += len(under)
            tallies[key].gold_exact += len(equal)
        for candidate in replay.rejected:
            self.rules[candidate.rule].fired += candidate.fate is not Fate.VETOED
        for candidate in replay.analysis.found:
            if candidate.label == KEEP and candidate.fate is Fate.KEPT:
                self.rules[candidate.rule].fired += 1
                for name in {name for _, names in self._lists_behind(replay, candidate) for name in names}:
                    self.gazetteers[name].fired += 1

    def _count_spans(self, replay: Replay, judge: Judge, lists_of: dict[Candidate, _Entries]) -> None:
        for span, winner in replay.winners():
            entries = lists_of[winner]
            overlapping, exact = bool(judge.gold_under(span)), bool(judge.gold_equal_to(span))
            for tally in self._tallies(winner._replace(grown_by=()), entries):
                tally.kept += 1
                tally.overlapping += overlapping
                tally.exact += exact
            if not overlapping:
                self.confusion[NOT_MARKED, span.label] += 1
                tally = self.rules[span.rule]
                if len(tally.false_finds) < MOST_EXCERPTS:
                    tally.false_finds.append(judge.excerpt(span))
                for entry, names in entries:
                    for name in names:
                        self.gazetteers[name].false_entries[entry] += 1
                        tally.false_entries[f"{name}: {entry}"] += 1

    def _count_guards(self, replay: Replay, judge: Judge) -> None:
        stopped = [
            c
            for c in replay.rejected
            if c.cause != DROPPED
            and c.fate in (Fate.VETOED, Fate.PROTECTED)
            and c.cause != MISSING_CUE
            and c.label != KEEP
        ]
        vetoed = replay.protection.filter([c for c in stopped if c.fate is Fate.VETOED], [])
        seen = set()
        for candidate in replay.analysis.choose(vetoed + [c for c in stopped if c.fate is Fate.PROTECTED], []):
            owner, name = (
                (candidate.rule, candidate.cause) if candidate.fate is Fate.VETOED else (candidate.cause, "keep")
            )
            if (key := (owner, name, candidate.start, candidate.end)) not in seen:
                seen.add(key)
                guard = self.rules[owner].guards.setdefault(name, Guard())
                identifying, innocent = judge.visible_tokens_under(candidate)
                guard.cost += identifying
                guard.prevented += innocent and not identifying

    def _count_gold(self, replay: Replay, judge: Judge) -> None:
        for number, span in enumerate(judge.gold):
            self.confusion[span.label, judge.label_over(span) or MISSED] += 1
            if not judge.is_hidden(number):
                cause, remark = cause_of_miss(replay, span)
                self.misses[cause].append(judge.excerpt(span, remark))

    def _apply(self, tally: Tally, judge: Judge, change: Change) -> None:
        if change[0] or change[1]:
            hidden, lost, exact, exposed = judge.effect_of(change)
            tally.without.hidden += hidden
            tally.without.lost += lost
            tally.without.exact += exact
            tally.without.spans += len(change[1]) - len(change[0])
            tally.only += exposed

    def _seconds_using(self, gazetteer: int) -> float:
        """All lists share one look-up, so a gazetteer is charged with the rules that draw on it."""
        sources = self.pack.vocabulary.sources
        return sum(
            self.clock.seconds[rule]
            for rule, cited in self.pack.citations.items()
            if any(sources[name] & gazetteer for name in cited)
        )

    def figures(self) -> dict[str, Any]:
        """What `deidrules tune --json` prints. Rules and gazetteers come worst first."""
        tokens, strict = leaks.add_up(self._tokens), official.total(self._strict)

        def row(tally: Tally) -> dict[str, Any]:
            entries = [{"entry": entry, "count": count} for entry, count in tally.false_entries.most_common(20)]
            return tally.figures(tokens, strict) | {"false_entries": entries}

        rules = [
            {"id": name, "action": _action(self.pack.rules.get(name))}
            | row(tally)
            | {"guards": [{"name": guard, **vars(counts)} for guard, counts in sorted(tally.guards.items())]}
            | {"cpu_seconds": self.clock.seconds[name]}
            for name, tally in self.rules.items()
        ]
        known = getattr(self.deidentifier, "known", None)
        unused = set() if known and (known.patients or known.staff) else {rule.id for rule in self.pack.known_rules}
        unused |= self.pack.optional_rules - self.deidentifier.switched_on
        gazetteers = [
            {"id": str(name)} | row(self.gazetteers[name]) | {"cpu_seconds": self._seconds_using(bit)}
            for name, bit in self.pack.vocabulary.gazetteers.items()
        ]
        return {
            "pack": self.pack.name,
            "documents": len(self._tokens),
            "gold": f"{self._gold_digest % 2**64:016x}",
            "scores": pack_scores(tokens, strict),
            "label_blind": leaks.summarise(self._tokens),
            "strict": strict.scores() | strict._asdict(),
            "rules": sorted(rules, key=_worst_first),
            "gazetteers": sorted(gazetteers, key=_worst_first),
            "never_fired": [name for name, tally in self.rules.items() if not (tally.fired or name in unused)],
            "misses": {cause.title: len(self.misses[cause]) for cause in Cause if self.misses.get(cause)},
            "confusion": [{"gold": g, "found": f, "count": n} for (g, f), n in sorted(self.confusion.items())],
        }


def _is_among(finds: set[tuple[str, object]], find: Candidate) -> bool:
    return (find.rule, find.entries) in finds


def mistakes(row: dict[str, Any]) -> int:
    """False finds, and identifiers that its vetoes or its protection cost."""
    return int(row["false_finds"] + sum(guard["cost"] for guard in row.get("guards", ())))


def _worst_first(row: dict[str, Any]) -> tuple[float, int, int, str]:
    return -max(0, round(row["change_without"]["f1"], 9)), -mistakes(row), -row["kept"], row["id"]


def _action(rule: Rule | None) -> str:
    if rule is None:
        return "correct"
    if isinstance(rule, MatchRule):
        return "keep" if rule.keeps else "find"
    return {GrowRule: "grow", RepeatRule: "repeat", KnownRule: "known"}[type(rule)]
