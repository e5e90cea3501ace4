"""Compiles a pack's lists and kinds of word into a vocabulary."""

import string
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import ahocorasick
import regex

from deidrules.decoding import read_text
from deidrules.errors import InputError, PackError, suggestion
from deidrules.matching import kinds as features
from deidrules.matching.inflections import Inflection, Inflections
from deidrules.matching.kinds import Condition, Kinds
from deidrules.matching.vocabulary import SOFT_MARKS, PhraseEntry, Vocabulary
from deidrules.matching.word_table import WordTable
from deidrules.packs.inheritance import Definition
from deidrules.packs.schema import KindSpec, ListSpec
from deidrules.text.broken_words import short_of_a_letter
from deidrules.text.cleaning import CleanText
from deidrules.text.misreadings import Misreadings
from deidrules.text.tokens import TOKEN, fold
from deidrules.yaml_files import mistake

_SHORT_LIST = 6000


def read_entries(path: Path) -> list[str]:
    """One entry a line. A line that starts with # is a comment, and so is what follows a tab."""
    try:
        lines = CleanText(read_text(path)).text.split("\n")
    except InputError as error:
        raise PackError(f"{path}: {error}") from None
    entries = (line.strip().partition("\t")[0].rstrip() for line in lines)
    return [entry for entry in entries if entry and entry[0] != "#"]


class VocabularyBuilder:
    def __init__(self, definition: Definition) -> None:
        self._definition = definition
        self._inflections: list[Inflection] = []
        self._conditions: list[Condition] = []
        self._gazetteers: dict[str, int] = {}
        self._sources: dict[str, int] = {}
        self._next_bit = features.FIRST_FREE_BIT
        self._words: dict[str, int] = {}
        self._phrases: dict[str, tuple[int, int]] = {}
        self._everyday_words: set[str] = set()  # those of the short lists
        self._cited: set[str] = set()
        self.samples: dict[str, str] = {}  # the first entry of each list
        self._cue_bits: dict[frozenset[str], int] = {}
        self._spellings = str.maketrans({k: v for k, v in definition.spellings.items() if len(k) == 1})
        self._bits = {str(name): self._new_bit() for name in [*definition.lists, *definition.kinds]}
        for name in self._in_order_of_citation():
            if name in definition.lists:
                self._add_list(name, definition.lists[name])
            else:
                self._add_kind(name, definition.kinds[name])

    def bits_of(self, names: Iterable[str]) -> int:
        bits, known = 0, self._bits
        for name in names:
            if name not in known:
                raise mistake(name, f"there is no list or kind '{name}'{suggestion(name, known)}")
            bits |= known[name]
            self._cited.add(name)
        return bits

    def take_cited(self) -> frozenset[str]:
        """The lists and kinds that were cited since the last call."""
        cited, self._cited = self._cited, set()
        return frozenset(map(str, cited))

    def bit_for_words(self, words: list[str]) -> int:
        """A list with no name, for the cue words written inside a rule."""
        key = frozenset(words)
        if key not in self._cue_bits:
            self._cue_bits[key] = self._add_entries(words)
        return self._cue_bits[key]

    def forget_kinds_beside(self, wanted: Iterable[str]) -> None:
        """Every new word is tested for every kind, so those that no rule draws on only cost time."""
        kinds = self.bits_of(self._definition.kinds)
        needed, kept = ~kinds | self.bits_of(wanted), []
        for condition in reversed(self._conditions):
            if condition.bit & needed:
                needed |= condition.needs | condition.also_needs | condition.excludes
                kept.append(condition)
        self._conditions = kept[::-1]

    def finish(self) -> Vocabulary:
        table, automaton = WordTable(self._words), None
        entries: dict[PhraseEntry, int] = {}
        if self._phrases:
            automaton = ahocorasick.Automaton(ahocorasick.STORE_INTS)
            for key, (lists, dotted) in self._phrases.items():
                automaton.add_word(key, entries.setdefault(PhraseEntry(len(key), lists, dotted), len(entries)))
            automaton.make_automaton()
        inflections = Inflections(self._inflections, self._words, table)
        shown_as = {true: list(filter(None, wrongs)) for true, wrongs in self._definition.misreadings.items() if true}
        often_mistyped = self._sources.get("often_mistyped", 0)
        return Vocabulary(
            self._bits,
            table,
            inflections,
            automaton,
            list(entries),
            Kinds(self._conditions),
            self._gazetteers,
            self._sources,
            Misreadings(shown_as, table.lists_of) if shown_as else None,
            self._definition.mend_words,
            short_of_a_letter(word for word, lists in self._words.items() if lists & often_mistyped),
        )

    def everyday_tokens(self) -> Iterator[str]:
        yield from (form for word in sorted(self._everyday_words) for form in (word, word.capitalize()))
        yield from (*map(str, range(300)), *string.punctuation)

    def _new_bit(self) -> int:
        self._next_bit <<= 1
        return self._next_bit >> 1

    def _in_order_of_citation(self) -> list[str]:
        cited = {
            name: [*spec.from_, *spec.minus, *(spec.compounds.starting_with if spec.compounds else ())]
            for name, spec in self._definition.lists.items()
        }
        for name, options in self._definition.kinds.items():
            cited[name] = [other for spec in options for other in (*spec.in_, *spec.also_in, *spec.not_in)]
        for name, others in cited.items():
            self.bits_of(others)
            if name in self._definition.lists:  # a list may start its own compounds
                cited[name] = [other for other in others if other != name]
        try:
            return list(TopologicalSorter(cited).static_order())
        except CycleError as error:
            raise mistake(error.args[1][0], "lists cite each other in a circle: " + ", ".join(error.args[1])) from None

    def _sources_of(self, names: Iterable[str]) -> int:
        bits = 0
        for name in names:
            bits |= self._sources[name]
        return bits

    def _add_list(self, name: str, spec: ListSpec) -> None:
        entries = spec.words + [entry for path in spec.file for entry in read_entries(Path(path))]
        is_plain = not (spec.from_ or spec.minus or spec.except_ or spec.endings or spec.compounds)
        members = own = self._add_entries(entries, self._bits[name] if is_plain else 0)
        if len(entries) <= _SHORT_LIST:
            self._everyday_words.update(entry.lower() for entry in entries if entry.isalpha())
        firsts = [*entries[:1], *(self.samples.get(other, "") for other in spec.from_)]
        self.samples[str(name)] = str(next(filter(None, firsts), ""))
        if entries:
            self._gazetteers[str(name)] = own
        self._sources[str(name)] = own | self._sources_of(spec.from_)
        if spec.endings or spec.compounds:
            members |= (inflected := self._new_bit())
            compounds = spec.compounds
            self._inflections.append(
                Inflection(
                    inflected,
                    entries=self._sources[name],
                    endings=("", *map(fold, spec.endings)),
                    compounds=compounds is not None,
                    starts=self._sources_of(compounds.starting_with) if compounds else 0,
                    joints=("", *map(fold, compounds.joints if compounds else ())),
                    shortest_part=compounds.shortest_part if compounds else 0,
                )
            )
        excluded = self.bits_of(spec.minus) | self._add_entries(spec.except_)
        if not is_plain:
            self._conditions.append(Condition(self._bits[name], members | self.bits_of(spec.from_), excluded))

    def _add_kind(self, name: str, options: list[KindSpec]) -> None:
        for spec in options:
            try:
                like = regex.compile(str(spec.like)) if spec.like else None
            except regex.error as error:
                raise mistake(spec.like, f"'like' is no valid pattern: {error}") from None
            lengths = range(spec.min_length, spec.max_length + 1 if spec.max_length else sys.maxsize)
            if not lengths:
                raise mistake(name, f"in the kind '{name}', min_length is greater than max_length")
            condition = Condition(
                self._bits[name],
                needs=self.bits_of(spec.in_) or features.ONE_WORD,
                excludes=self.bits_of(spec.not_in),
                also_needs=self.bits_of(spec.also_in),
                cases=sum(features.CASE_BITS[case] for case in set(spec.case)),
                lengths=lengths if spec.min_length or spec.max_length else None,
                like=like,
            )
            self._conditions.append(condition)
        self._sources[str(name)] = self._sources_of(other for spec in options for other in spec.in_)

    def _add_entries(self, entries: list[str], bit: int = 0) -> int:
        if not entries:
            return 0
        bit, words = bit or self._new_bit(), self._words
        merged: dict[int, int] = {}  # words with the same lists share one integer
        for entry in entries:
            for keys in ([entry.lower()],) if entry.isascii() and entry.isalpha() else self._spell(entry):
                if len(keys) == 1:
                    before = words.get(keys[0], 0)
                    words[keys[0]] = merged.get(before) or merged.setdefault(before, before | bit)
                elif keys:
                    lists, dotted = self._phrases.get(key := f" {' '.join(keys)} ", (0, 0))
                    self._phrases[key] = lists | bit, dotted | bit * ("." in entry)
                    for word in keys:
                        words[word] = words.get(word, 0) | features.IN_PHRASE
        return bit

    def _spell(self, entry: str) -> Iterator[list[str]]:
        """The folded tokens of an entry as written, without apostrophes, in the pack's other spellings, and with
        "Surname, Given" turned round."""
        entry = unicodedata.normalize("NFC", CleanText(entry).text).lower()
        turned = " ".join(reversed(entry.split(", "))) if entry.count(", ") == 1 else entry
        for form in dict.fromkeys([entry, entry.replace("'", ""), entry.translate(self._spellings), turned]):
            tokens = TOKEN.findall(form)
            yield [fold(token) for token in tokens if token not in SOFT_MARKS or len(tokens) == 1]
