"""The first pass: tries each rule where it is triggered, and turns its matches into candidates."""

from collections.abc import Iterable

from deidrules.errors import DocumentError
from deidrules.language.pattern import CITED, Marks
from deidrules.matching.rules import PART_NAMES, MatchRule, Pack, Rule
from deidrules.matching.scan import Attempt, Scan
from deidrules.model import Candidate, Entry, Fate, Part


def ran_away(rule: Rule) -> DocumentError:
    return DocumentError(f"the pattern of rule {rule.id} ran too long")


def find(pack: Pack, scan: Scan, attempts: Iterable[Attempt]) -> list[Candidate]:
    """Every candidate, vetoed ones too."""
    rules, text, starts = pack.match_rules, scan.text, scan.starts
    resume = [0] * len(rules)  # a rule does not start again inside what it has found
    found: list[Candidate] = []
    marks: Marks = []
    for place, numbers in attempts:
        start = starts[place]
        inside_word = start > 0 and text[start - 1 : start + 1].isalnum()
        for number in numbers:
            rule = rules[number]
            if start < resume[number] or (inside_word and not rule.glued):
                continue
            try:
                if (end := rule.pattern.match(scan, start, marks)) < 0:
                    continue
                first = rule.before_anchor.match(scan, start, marks) if rule.before_anchor else start
                candidates = _candidates(pack, scan, rule, first, end, marks) if first >= 0 else []
            except TimeoutError:
                raise ran_away(rule) from None
            marks = []
            for candidate in candidates:
                found.append(candidate)
                if candidate.fate is Fate.KEPT and candidate.end > resume[number]:
                    resume[number] = candidate.end
    return found


def _candidates(pack: Pack, scan: Scan, rule: MatchRule, start: int, end: int, marks: Marks) -> list[Candidate]:
    text = scan.text
    spans: list[tuple[int, int, str]] = []
    parts: list[Part] = []
    entries: list[Entry] = []
    for name, left, right in marks:
        if name[0] == CITED:
            entries.append(Entry(name[1:], left, right))
        elif name in PART_NAMES:
            parts.append(Part(name, left, right, pack.values.of(text[left:right])))
        elif name in rule.group_labels:
            spans.append((left, right, rule.group_labels[name]))
    if not spans and rule.label:
        spans.append((start, end, rule.label))
    parts.sort(key=lambda part: part.start)
    objection = rule.context.objection(scan, *without_space(text, start, end))
    candidates = []
    for left, right, label in spans:
        left, right = without_space(text, left, right)
        if left == right:
            continue
        own_parts = tuple(part for part in parts if left <= part.start < part.end <= right) if parts else ()
        cause = objection or ("its check failed" if rule.check and not rule.check(text[left:right], own_parts) else "")
        fate = Fate.VETOED if cause else Fate.KEPT
        candidates.append(
            Candidate(left, right, label, rule.id, rule.priority, own_parts, tuple(entries), (), fate, cause)
        )
    return candidates


def without_space(text: str, start: int, end: int) -> tuple[int, int]:
    while start < end and text[start].isspace():
        start += 1
    while start < end and text[end - 1].isspace():
        end -= 1
    return start, end
