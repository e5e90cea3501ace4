"""The second pass: what was found with confidence is found everywhere in the document, in its role."""

from deidrules.matching.mentions import LONGEST_TARGET, NearWords, Targets, all_beginnings, mentions
from deidrules.matching.rules import Pack, RepeatRule
from deidrules.matching.scan import Scan
from deidrules.matching.timing import RuleClock
from deidrules.model import Candidate

_MOST_NAMESAKES = 20  # finds with one word in common that a guess is compared with


class SecondPass:
    """Keeps what it has worked out for a document, so that a replay with other candidates is cheap."""

    def __init__(self, pack: Pack, scan: Scan, clock: RuleClock | None) -> None:
        self._pack, self._scan, self._clock = pack, scan, clock
        self._near: dict[int, NearWords] = {}  # the words of each kind
        self._forms: dict[tuple[str, int, int], list[str]] = {}
        self._mentions: dict[tuple[str, frozenset[tuple[str, str]]], list[Candidate]] = {}

    def run(self, finds: list[Candidate], disabled: frozenset[str]) -> tuple[list[Candidate], list[Candidate]]:
        """The finds with guessed labels settled, and the further mentions, vetoed ones too."""
        rules = self._pack.rules
        remembered = [find for find in finds if rules[find.rule].remember]
        sought: list[tuple[RepeatRule, dict[str, str]]] = []
        settled: set[tuple[str, ...]] = set()
        sources_for: dict[tuple[str, ...], list[Candidate]] = {}
        repeat_rules = self._pack.repeat_rules if remembered else []
        for rule in self._clock.each(repeat_rules) if self._clock else repeat_rules:
            if rule.labels not in sources_for:
                sources_for[rule.labels] = self._by_certainty(rule, remembered)
            if rule.id in disabled or not (sources := sources_for[rule.labels]):
                continue
            if rule.form == "words" and rule.labels not in settled:
                settled.add(rule.labels)
                finds = self._settle_guesses(rule, finds, sources)
                remembered = [find for find in finds if rules[find.rule].remember]
                sources_for = {rule.labels: (sources := self._by_certainty(rule, remembered))}
            labels = {form: source.label for source in reversed(sources) for form in self._forms_of(rule, source)}
            if labels:
                sought.append((rule, labels))
        return finds, self._mentions_of(sought) if sought else []

    def _mentions_of(self, sought: list[tuple[RepeatRule, dict[str, str]]]) -> list[Candidate]:
        keys = {rule.id: (rule.id, frozenset(labels.items())) for rule, labels in sought}
        new = {rule.id: _targets(rule, labels) for rule, labels in sought if keys[rule.id] not in self._mentions}
        self._scan.note_places(set[str]().union(*(targets.firsts for targets in new.values())))
        rules = [rule for rule, _ in sought if rule.id in new]
        for rule in self._clock.each(rules) if self._clock else rules:
            self._mentions[keys[rule.id]] = list(mentions(self._scan, rule, new[rule.id]))
        return [mention for key in keys.values() for mention in self._mentions[key]]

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
            self._forms[key] = [form for form in forms if rule.min_length <= len(form) <= LONGEST_TARGET]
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
        if kind not in self._near:
            self._near[kind] = NearWords(
                sorted({w.key for w in self._scan.distinct_words if not kind or w.possible & kind})
            )
        return self._near[kind].one_edit_from(word)


def _targets(rule: RepeatRule, labels: dict[str, str]) -> Targets:
    spread = rule.form in ("whole", "initials")  # these may stand in several tokens
    endings = ("", *rule.endings)
    return Targets(rule, labels, all_beginnings(form + end for form in labels for end in endings) if spread else ())
