"""Says what the matcher knew about a stretch of text, to show why no rule found it."""

from collections.abc import Iterator
from dataclasses import dataclass

from deidrules.matching.analysis import Analysis
from deidrules.matching.kinds import CASE_BITS
from deidrules.matching.words import Word


@dataclass(frozen=True)
class WordFacts:
    start: int
    end: int
    case: str
    lists: list[str]  # the gazetteers that hold it
    kinds: list[str]  # the derived lists and the kinds that it is in, in this place
    tried: list[str]  # the rules that could start at it, and did not match


def word_facts(analysis: Analysis, start: int, end: int) -> Iterator[WordFacts]:
    """For each token and listed phrase that overlaps these offsets of the original text."""
    scan, pack = analysis.scan, analysis.pack
    triggered = dict(scan.triggered())

    def names(word: Word, place: int, bits: dict[str, int]) -> list[str]:
        return sorted(name for name, bit in bits.items() if scan.has(word, place, bit))

    for first, word in enumerate(scan.words):
        rules = [pack.match_rules[number] for number in sorted(triggered.get(first, ()))]
        for last, entry in [*scan.phrases_from.get(first, ()), (first, word)]:
            left, right = scan.clean.original_span(scan.starts[first], scan.ends[last])
            if left < end and start < right:
                failed = [
                    r.id for r in rules if entry is word and r.pattern.match(scan, scan.starts[first], first, []) < 0
                ]
                case = "".join(names(entry, first, CASE_BITS))
                lists = names(entry, first, pack.vocabulary.gazetteers)
                kinds = [name for name in names(entry, first, pack.vocabulary.bits) if name not in lists]
                yield WordFacts(left, right, case, lists, kinds, failed)
