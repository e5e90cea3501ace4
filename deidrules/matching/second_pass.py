"""The second pass: what was found with confidence is found everywhere in the document, in its role."""

from collections import defaultdict
from collections.abc import Iterator

from rapidfuzz.distance import OSA

from deidrules.matching.finding import ran_away
from deidrules.matching.rules import Pack, RepeatRule
from deidrules.matching.scan import Scan
from deidrules.matching.timing import RuleClock
from deidrules.model import Candidate, Fate

_LONGEST_TARGET = 80
_MOST_NAMESAKES = 20  # finds with one word in common that a guess is compared with
_JOINING_MARKS = frozenset(".-'/,&")

# What to look for, as folded letters and digits with nothing between them, and the label to give it.
_Targets = dict[str, str]
_Edge = tuple[str, int, str]


class SecondPass:
    """Keeps what it has worked out for a document, so that a replay with other candidates is cheap."""

    def __init__(self, pack: Pack, scan: Scan, clock: RuleClock | None) -> None:
        self._pack, self._scan, self._clock = pack, scan, clock
        self._by_edges: dict[int, dict[_Edge, list[str]]] = {}  # the words of each kind
        self._forms: dict[tuple[str, int, int], list[str]] = {}
        self._mentions: dict[tuple[str, frozenset[tuple[str, str]]], list[Candidate]] = {}

    def run(self, finds: list[Candidate], disabled: frozenset[str]) -> tuple[list[Candidate], list[Candidate]]:
        """The finds with guessed labels settled, and the further mentions, vetoed ones too."""
        rules = self._pack.rules
        remembered = [find for find in finds if rules[find.rule].remember]
        mentions: list[Candidate] = []
        settled: set[tuple[str, ...]] = set()
        repeat_rules = self._pack.repeat_rules if remembered else []
        for rule in self._clock.each(repeat_rules) if self._clock else repeat_rules:
            if rule.id in disabled or not (sources := self._by_certainty(rule, remembered)):
                continue
            if rule.form == "words" and rule.labels not in settled:
                settled.add(rule.labels)
                finds = self._settle_guesses(rule, finds, sources)
                remembered = [find for find in finds if rules[find.rule].remember]
                sources = self._by_certainty(rule, remembered)
            targets = {form: source.label for source in reversed(sources) for form in self._forms_of(rule, source)}
            key = (rule.id, frozenset(targets.items()))
            if key not in self._mentions:
                self._mentions[key] = list(self._find(rule, targets))
            mentions += self._mentions[key]
        return finds, mentions

    def _by_certainty(self, rule: RepeatRule, finds: list[Candidate]) -> list[Candidate]:
        """A word that several finds share takes the label of the first."""
        rules, labels = self._pack.rules, rule.labels
        return sorted(
            (find for find in finds if find.label in labels),
            key=lambda find: (rules[find.rule].guess, labels.index(find.label)),
        )

    def _settle_guesses(self, rule: RepeatRule, finds: list[Candidate], sources: list[Candidate]) -> list[Candidate]:
        """A guess takes the label of the sure find that shares most of its words and contradicts none."""
        rules = self._pack.rules
        holders: dict[str, dict[frozenset[str], str]] = {}
        for source in sources:
            if not rules[source.rule].guess:
                words = frozenset(self._forms_of(rule, source))
                for word in words:
                    if len(holders.setdefault(word, {})) < _MOST_NAMESAKES:
                        holders[word].setdefault(words, source.label)
        settled = []
        for find in finds:
            if holders and rules[find.rule].guess and find.label in rule.labels:
                own = frozenset(self._forms_of(rule, find))
                fits = [
                    (-len(own & words), rule.labels.index(label))
                    for word in own
                    for words, label in holders.get(word, {}).items()
                    if own <= words or words <= own
                ]
                if fits and (label := rule.labels[min(fits)[1]]) != find.label:
                    find = find._replace(label=label)
            settled.append(find)
        return settled

    def _forms_of(self, rule: RepeatRule, source: Candidate) -> list[str]:
        key = (rule.id, source.start, source.end)
        if key not in self._forms:
            forms = self._spell(rule, self._scan.tokens_in(source.start, source.end))
            self._forms[key] = [form for form in forms if rule.min_length <= len(form) <= _LONGEST_TARGET]
        return self._forms[key]

    def _spell(self, rule: RepeatRule, places: range) -> list[str]:
        scan = self._scan
        every = [place for place in places if scan.tokens[place].isalnum()]
        taken = [scan.words[p].key for p in every if not rule.take or scan.has(scan.words[p], p, rule.take)]
        if not taken or rule.form == "words":
            return taken
        if rule.form == "whole":
            return ["".join(scan.words[place].key for place in every)]
        if rule.form == "misspelt":
            return [
                near
                for word in taken
                if len(word) >= max(4, rule.min_length)
                for near in self._one_edit_from(word, rule.find)
            ]
        initials = "".join(word[0] for word in taken)
        if "," in scan.tokens[places.start : places.stop]:  # SURNAME, Given
            initials = initials[1:] + initials[0]
        all_initials = "".join(scan.words[place].key[0] for place in every)
        return [initials, all_initials, initials[0] + initials[-1]] if len(taken) > 1 else []

    def _one_edit_from(self, word: str, kind: int) -> list[str]:
        if kind not in self._by_edges:
            index = self._by_edges[kind] = defaultdict[_Edge, list[str]](list)
            for key in {other.key for other in set(self._scan.words) if not kind or other.possible & kind}:
                for edge in _edges(key, len(key)):
                    index[edge].append(key)
        edges = [edge for length in range(len(word) - 1, len(word) + 2) for edge in _edges(word, length)]
        similar = {other for edge in edges for other in self._by_edges[kind].get(edge, ())}
        return sorted(other for other in similar if len(other) > 3 and OSA.distance(word, other, score_cutoff=1) == 1)

    def _find(self, rule: RepeatRule, targets: _Targets) -> Iterator[Candidate]:
        scan = self._scan
        targets = {form + ending: label for ending in rule.endings for form, label in targets.items()} | targets
        spread = rule.form in ("whole", "initials")  # these may stand in several tokens
        beginnings = {form[:length] for form in targets for length in range(1, len(form))} if spread else set()
        for first in scan.places_of(beginnings.union(targets)):
            for last, label in self._ends(rule, first, targets, beginnings):
                start, end = scan.starts[first], scan.ends[last]
                glued = scan.text[start - 1 : start].isalnum() or scan.text[end : end + 1].isalnum()
                if glued and (spread or len(scan.tokens[first]) < 4):
                    continue
                if rule.find and not scan.has(scan.words[first], first, rule.find):
                    continue
                try:
                    cause = rule.context.objection(scan, start, end)
                except TimeoutError:
                    raise ran_away(rule) from None
                fate = Fate.VETOED if cause else Fate.KEPT
                yield Candidate(start, end, label, rule.id, rule.priority, fate=fate, cause=cause)

    def _ends(self, rule: RepeatRule, last: int, targets: _Targets, beginnings: set[str]) -> Iterator[tuple[int, str]]:
        """The last token of each target that begins at this one."""
        scan = self._scan
        spelt = scan.words[last].key
        while True:
            if spelt in targets:
                yield last, targets[spelt]
            if spelt not in beginnings:
                return
            gap_start = scan.ends[last]
            last += 1
            if last < len(scan.tokens) and scan.tokens[last] in _JOINING_MARKS:
                last += 1
            if last >= len(scan.tokens) or scan.starts[last] - gap_start > 3:
                return
            if rule.form == "initials" and (len(scan.tokens[last]) > 1 or scan.text[gap_start] != "."):
                return
            spelt += scan.words[last].key


def _edges(word: str, length: int) -> tuple[_Edge, _Edge]:
    """One edit leaves either the first or the last two letters of a longer word as they were."""
    return (word[:2], length, ""), ("", length, word[-2:])
