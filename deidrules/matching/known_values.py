"""Finds values that are known before the text is read, in each form that the pack's `known` rules ask for."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise, permutations, product

from deidrules.matching.known_numbers import dates_in, number_key, numbers_in, read_date
from deidrules.matching.mentions import LONGEST_TARGET, NearWords, Targets, all_beginnings, candidate, mentions
from deidrules.matching.rules import KnownRule, Pack
from deidrules.matching.scan import Scan
from deidrules.model import Candidate, KnownValue
from deidrules.text.cleaning import CleanText
from deidrules.text.tokens import TOKEN

_MOST_WORDS = 8  # of one value, in the forms that combine them
_APOSTROPHE_IN_WORD = re.compile(r"(?<=\b\w)'(?=\w\w)")


class Sought:
    """Known values, spelt out once for all the texts that they are sought in."""

    def __init__(self, pack: Pack, values: Iterable[KnownValue]) -> None:
        self._pack = pack
        spelt: dict[str, list[list[str]]] = {}
        for label, value in values:
            spelt.setdefault(label, []).extend(self._spellings(value))
        self._targets: list[tuple[KnownRule, Targets]] = []
        self._near: dict[str, NearWords] = {}
        for rule in pack.known_rules:
            labels: dict[str, str] = {}
            beginnings: set[str] = set()
            for label in filter(spelt.__contains__, rule.labels):  # a form that two values share takes the first label
                for pieces in (pieces for tokens in spelt[label] for pieces in self._forms(rule, tokens)):
                    if rule.min_length <= len(form := "".join(pieces)) <= LONGEST_TARGET:
                        labels.setdefault(form, label)
                        beginnings.update(accumulate(pieces[:-1]))
            if labels:
                spread = all_beginnings(labels) if rule.form in ("whole", "initials", "split") else beginnings
                self._targets.append((rule, Targets(rule, labels, spread)))
                if rule.form == "misspelt":
                    self._near[rule.id] = NearWords(labels)

    def _spellings(self, value: str) -> Iterator[list[str]]:
        """The tokens of a value: as written, in the pack's other spellings, and with O'Neil as one word."""
        forms = [written := unicodedata.normalize("NFC", CleanText(value[:400]).text).lower()]
        for ways in self._pack.spellings.items(), [pair[::-1] for pair in self._pack.spellings.items()]:
            forms.append(written)
            for old, new in ways:
                forms[-1] = forms[-1].replace(old, new)
        for form in dict.fromkeys([*forms, _APOSTROPHE_IN_WORD.sub("", written)]):
            if tokens := [token for token in TOKEN.findall(form) if token.isalnum()]:
                yield tokens

    def _forms(self, rule: KnownRule, tokens: list[str]) -> Iterable[tuple[str, ...]]:
        """Each as the pieces that can be tokens of their own."""
        words = [self._pack.words[token.capitalize()] for token in tokens]
        every = [word.key for word in words]
        if rule.form == "whole":
            return [tuple(every)]
        if rule.form == "digits":
            return [(number_key("".join(filter(str.isdecimal, tokens))),)]
        if rule.form == "date":
            return [(date,) for date in read_date(self._pack.values, tokens)]
        taken = [word.key for word in words if not rule.take or word.possible & rule.take][:_MOST_WORDS]
        nicknames = [self._pack.nicknames.get(word, ()) for word in taken]
        match rule.form:
            case "nicknames":
                return [(name,) for names in nicknames for name in names]
            case "neighbours":
                return pairwise(every)
            case "pairs":
                every = every[:_MOST_WORDS]
                short = [
                    pair
                    for word, names in zip(taken, nicknames, strict=True)
                    for pair in product(names, set(taken) - {word})
                ]
                return [pair for pair in permutations(every, 2) if not set(pair).isdisjoint(taken)] + short
            case "initial_and_word":
                ordered = [(one[0], other) for one, other in permutations(taken, 2)]
                return [*ordered, *(pair[::-1] for pair in ordered)]
            case "initials":
                firsts = [word[0] for word in taken]
                orders = firsts, firsts[1:] + firsts[:1]  # the family name may have come first
                return [tuple(form) for order in orders if len(order) > 1 for form in (order, [order[0], order[-1]])]
        return [(word,) for word in taken]

    def find_in(self, scan: Scan) -> Iterator[Candidate]:
        for rule, targets in self._targets:
            if rule.form == "digits":
                found = ((start, end, targets.labels.get(key)) for key, start, end in numbers_in(scan))
                yield from (candidate(scan, rule, start, end, label) for start, end, label in found if label)
            elif rule.form == "date":
                for date, label in targets.labels.items():
                    for parts in dates_in(scan, self._pack.values, date):
                        yield candidate(scan, rule, parts[0].start, parts[-1].end, label, parts)
            elif rule.form == "misspelt":
                unusual = {word.key for word in scan.distinct_words if not rule.find or word.possible & rule.find}
                near = ((key, self._near[rule.id].one_edit_from(key)) for key in unusual if len(key) > 3)
                yield from mentions(scan, rule, Targets(rule, {key: targets.labels[to[0]] for key, to in near if to}))
            else:
                yield from mentions(scan, rule, targets)
