"""The likely cause of a miss, and what to change."""

from enum import Enum

from deidrules.matching.context import MISSING_CUE
from deidrules.matching.correcting import DROPPED
from deidrules.matching.replay import Replay
from deidrules.model import Fate, Span


class Cause(Enum):
    PROTECTED = "A keep rule protected it", "Narrow that keep rule, or disable it in your pack."
    VETOED = (
        "A veto or a check digit cancelled it",
        "Override the rule with a narrower veto, or add a rule for its caption.",
    )
    ALLOWED = "The policy or scheme leaves it visible", "Use the policy and scheme that match what your gold marks."
    MODEL = "The model drops it", "Review more notes like this one, and train again. `redact` would hide it."
    PARTLY = "Only part of it was found", "Add the whole name to a list, or add a rule that grows the find."
    ELSEWHERE = "The same text was found elsewhere in the note", "Set `remember: true` on the rule that found it there."
    NUMBER = "No rule knows this number or date", "Add a rule for its caption or its shape."
    ORDINARY = "It is made of ordinary words, with no cue that the pack knows", "Add the word before it to the cues."
    UNKNOWN = "It is a name with no cue that the pack knows", "Add it to a list, or the word before it to the cues."

    def __init__(self, title: str, advice: str) -> None:
        self.title, self.advice = title, advice


_OF_FATE = {Fate.PROTECTED: Cause.PROTECTED, Fate.VETOED: Cause.VETOED, Fate.ALLOWED: Cause.ALLOWED}


def cause_of_miss(replay: Replay, missed: Span) -> tuple[Cause, str]:
    """The cause, and the rule behind it."""
    scan = replay.analysis.scan
    inside = scan.text[missed.start : missed.end].casefold()
    for span in replay.spans:
        if span.start < missed.end and missed.start < span.end:
            return Cause.PARTLY, f"{span.rule} found {scan.text[span.start : span.end]!r}"
    for candidate in replay.rejected:
        if candidate.start < missed.end and missed.start < candidate.end and candidate.cause != MISSING_CUE:
            if candidate.fate is Fate.OUTRANKED and not replay.analysis.corrections:
                continue  # a time, by a longer one
            by_model = candidate.cause == DROPPED or candidate.fate is Fate.OUTRANKED
            return Cause.MODEL if by_model else _OF_FATE[candidate.fate], f"{candidate.rule}: {candidate.cause}"
    for span in replay.spans:
        if scan.text[span.start : span.end].casefold() == inside:
            return Cause.ELSEWHERE, span.rule
    if any(map(str.isdecimal, inside)):
        return Cause.NUMBER, ""
    known = scan.known_words.vocabulary.bits.get("known_words", 0)
    words = [scan.words[place] for place in scan.tokens_in(missed.start, missed.end) if scan.words[place].case]
    return Cause.ORDINARY if all(word.usual & known for word in words) else Cause.UNKNOWN, ""
