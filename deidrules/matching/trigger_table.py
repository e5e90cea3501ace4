"""The triggers of all rules side by side, one bit each, so that a few ANDs test them all at a token."""

from collections.abc import Iterable

from deidrules.language.triggers import ANY_TOKEN, DEPTH, Gaps, Key, Trigger

Masks = tuple[int, int, int]  # the triggers that allow a token as their first, second and third
_MOST_REMEMBERED = 5_000


class TriggerTable:
    def __init__(self, rules: Iterable[list[Trigger]]) -> None:
        by_key: dict[Key, list[int]] = {}
        self.by_gaps: dict[Gaps, int] = {}
        self.rule_of: list[int] = []  # for each trigger, the number of its rule
        self.of_rule: list[int] = []  # for each rule, the bits of its triggers
        for number, triggers in enumerate(rules):
            self.of_rule.append((1 << len(triggers)) - 1 << len(self.rule_of))
            for trigger in triggers:
                bit = 1 << len(self.rule_of)
                self.rule_of.append(number)
                for gaps in trigger.gaps:
                    self.by_gaps[gaps] = self.by_gaps.get(gaps, 0) | bit
                for place, keys in enumerate(trigger.keys):
                    for key in keys:
                        by_key.setdefault(key, [0] * DEPTH)[place] |= bit
        self.by_key: dict[Key, Masks] = {key: (first, second, third) for key, (first, second, third) in by_key.items()}
        self._lists = sum(key for key in self.by_key if isinstance(key, int))
        self._known: dict[tuple[int, Key], Masks] = {}

    def masks_for(self, bits: int, general_key: Key) -> Masks:
        """For a word with these lists and kinds. The answers are cached with the pack."""
        lists = bits & self._lists
        if (masks := self._known.get(asked := (lists, general_key))) is None:
            keys = [general_key, ANY_TOKEN] if general_key else []
            while lists:
                keys.append(bit := lists & -lists)
                lists ^= bit
            first = second = third = 0
            for row in filter(None, map(self.by_key.get, keys)):
                first, second, third = first | row[0], second | row[1], third | row[2]
            masks = first, second, third
            if len(self._known) < 10 * _MOST_REMEMBERED:
                self._known[asked] = masks
        return masks


class GapMasks(dict[tuple[str, str, str], int]):
    """From the white space before three tokens to the triggers that allow it."""

    def __init__(self, table: TriggerTable) -> None:
        self._table = table

    def __missing__(self, gaps: tuple[str, str, str]) -> int:
        mask = self._table.by_gaps.get(("\n" in gaps[0], bool(gaps[1]), bool(gaps[2])), 0)
        if len(self) < _MOST_REMEMBERED and sum(map(len, gaps)) < 100:
            self[gaps] = mask
        return mask


class RuleNumbers(dict[int, tuple[int, ...]]):
    """From the bits of triggers to the numbers of their rules."""

    def __init__(self, table: TriggerTable) -> None:
        self._table = table

    def __missing__(self, bits: int) -> tuple[int, ...]:
        numbers, left = [], bits
        while left:
            numbers.append(number := self._table.rule_of[left.bit_length() - 1])
            left &= ~self._table.of_rule[number]
        if len(self) > 4 * _MOST_REMEMBERED:
            self.clear()
        self[bits] = result = tuple(numbers)
        return result
