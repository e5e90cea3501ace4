"""The first pass: tries each rule where it is triggered, and turns its matches into candidates."""

from collections.abc import Iterable
from operator import attrgetter

from deidrules.errors import DocumentError
from deidrules.language.pattern import CITED, Marks
from deidrules.matching.rules import MatchRule, Pack, Rule
from deidrules.matching.scan import Attempt, Scan
from deidrules.model import KEPT, VETOED, Candidate, Entry, Part

FAILED_CHECK = "its check failed"
_START = attrgetter("start")


def ran_away(rule: Rule) -> DocumentError:
    return DocumentError(f"the pattern of rule {rule.id} ran too long")


def find(pack: Pack, scan: Scan, attempts: Iterable[Attempt]) -> list[Candidate]:
    """Every candidate; vetoed ones only if the scan `cites`, as they serve only to explain."""
    rules, matchers, starts, ends, tokens = pack.match_rules, pack.matchers, scan.starts, scan.ends, scan.tokens
    resume = [0] * len(rules)  # a rule does not start again inside what it has found
    found: list[Candidate] = []
    marks: Marks = []
    number = 0
    try:
        for place, numbers in attempts:
            start = starts[place]
            if ends[place - 1] == start and tokens[place].isalnum() and tokens[place - 1].isalnum():
                numbers = tuple([number for number in numbers if rules[number].glued])
            for number in numbers:
                if start >= resume[number] and (end := matchers[number](scan, start, place, marks)) >= 0:
                    rule = rules[number]
                    first = rule.before_anchor.match(scan, start, place, marks) if rule.before_anchor else start
                    if first >= 0 and (reach := _add_candidates(pack, scan, rule, first, end, marks, found)):
                        resume[number] = max(resume[number], reach)
                    marks = []
    except TimeoutError:
        raise ran_away(rules[number]) from None
    return found


def _add_candidates(
    pack: Pack, scan: Scan, rule: MatchRule, start: int, end: int, marks: Marks, found: list[Candidate]
) -> int:
    """Gives the furthest end of those that are not vetoed."""
    text = scan.text
    start, end = without_space(text, start, end)
    if (objection := rule.context.objection(scan, start, end)) and not scan.cites:
        return 0
    spans: list[tuple[int, int, str]] = []
    parts: list[Part] = []
    entries: list[Entry] = []
    for name, left, right in marks:
        if name in rule.group_labels:
            spans.append((*without_space(text, left, right), rule.group_labels[name]))
        elif name[0] == CITED:
            entries.append(Entry(name[1:], left, right))
        else:
            parts.append(Part(name, left, right, pack.values.of(text[left:right])))
    if not spans and rule.label:
        spans.append((start, end, rule.label))
    parts.sort(key=_START)
    reach = 0
    for left, right, label in spans:
        if left < right:
            own = tuple([part for part in parts if left <= part.start < part.end <= right]) if parts else ()
            cause = objection or (FAILED_CHECK if rule.check and not rule.check(text[left:right], own) else "")
            fate = VETOED if cause else KEPT
            found.append(Candidate(left, right, label, rule.id, rule.priority, own, tuple(entries), (), fate, cause))
            reach = reach if cause else max(reach, right)
    return reach


def without_space(text: str, start: int, end: int) -> tuple[int, int]:
    while start < end and text[start].isspace():
        start += 1
    while start < end and text[end - 1].isspace():
        end -= 1
    return start, end
