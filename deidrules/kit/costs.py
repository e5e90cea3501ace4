"""Warns a rule's author of patterns that would slow a whole pack down."""

import time
from collections.abc import Iterator
from itertools import product

from deidrules.errors import DeidError
from deidrules.language.triggers import ANY_TOKEN
from deidrules.matching.finding import find
from deidrules.matching.rules import MatchRule, Pack
from deidrules.matching.scan import Scan
from deidrules.packs.examples import filled_in, unmark

_ANY_WORD = "xx"  # the trigger key of a word in lower case
_REPEATS = 4_000
_SLOW_SECONDS = 0.2  # a pattern whose time grows with the text takes a hundredth of this
_MOST_PIECES = 16


def cost_warnings(pack: Pack) -> Iterator[str]:
    """For the pack's own find and keep rules."""
    masks = [pack.triggers.by_key.get(key, (0, 0, 0)) for key in (ANY_TOKEN, _ANY_WORD)]
    first, second, third = (one | other for one, other in zip(*masks, strict=True))
    for number, rule in enumerate(pack.match_rules):
        if rule.id not in pack.own_rules:
            continue
        where = f"{rule.origin}: warning: {rule.id}"
        if first & second & third & pack.triggers.of_rule[number]:
            yield f"{where} has no trigger, so it is tried at every word; give its most telling step 'anchor: true'"
        if piece := _slow_piece(pack, number, rule):
            yield f"{where} backtracks badly where {piece!r} repeats; bound its repeats, as in {{1,20}}, and nest none"


def _slow_piece(pack: Pack, number: int, rule: MatchRule) -> str:
    """Stretches the rule's first example at each of its characters, and cuts it short."""
    try:
        example = unmark(filled_in(pack, rule.examples[0]))[0]
    except DeidError:
        return ""
    places = {char: place for place, char in enumerate(example)}
    for place in list(places.values())[:_MOST_PIECES]:
        for piece, end in product([example[place], example[max(0, place - 1) : place + 1]], ["\1", example[-1]]):
            scan = Scan(example[:place] + piece * _REPEATS + end, pack.words)
            attempts = [(token, (number,)) for token, rules in scan.triggered() if number in rules]
            started = time.process_time()
            try:
                for chunk in range(0, len(attempts), 50):
                    find(pack, scan, attempts[chunk : chunk + 50])
                    if time.process_time() - started > _SLOW_SECONDS:
                        return piece
            except DeidError:
                return piece
    return ""
