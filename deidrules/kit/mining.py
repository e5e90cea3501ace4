"""Ranks what a pack probably misses in notes that nobody has labelled."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from deidrules.corpus.splitting import patient_of
from deidrules.deidentifier import Deidentifier
from deidrules.matching.kinds import LOWER
from deidrules.matching.scan import Scan
from deidrules.matching.suspects import Suspects
from deidrules.model import Document
from deidrules.packs.schema import DEFAULT_PRIORITY
from deidrules.tuning.evidence import shape_of, shape_pattern

_WORDS_BEFORE = re.compile(r"((?:[^\W\d_]+\.?[ -])?[^\W\d_]+)[.º°]{0,2}[ \t]*[:#=]?[ \t]*\Z")
LEAST_PATIENTS_FOR_A_WORD = 5


@dataclass
class Lead:
    count: int = 0
    visible: int = 0  # how often nothing hid it
    patients: set[str] = field(default_factory=set)
    seen: Counter[str] = field(default_factory=Counter)  # what stood with it

    def add(self, patient: str, beside: str, hidden: bool) -> None:
        self.count, self.visible = self.count + 1, self.visible + (not hidden)
        self.patients.add(patient)
        self.seen[beside] += 1


class Mine:
    """Its results quote words and numbers of the notes."""

    def __init__(self, deidentifier: Deidentifier) -> None:
        self._deidentifier = deidentifier
        self._leads = {kind: defaultdict[str, Lead](Lead) for kind in ("words", "cues", "captions", "shapes")}
        self._lower_case: defaultdict[str, set[str]] = defaultdict(set)

    def read(self, note: Document) -> Document:
        analysis, patient = self._deidentifier.analyse(note, in_detail=False), patient_of(note)
        scan, suspects, leads = analysis.scan, Suspects(analysis, DEFAULT_PRIORITY["keep"]), self._leads
        last = -2
        for place in suspects.words():
            word, hidden = scan.tokens[place], suspects.is_hidden(scan.starts[place])
            before = _before(scan, scan.starts[place]).rpartition(" ")[2]
            if not hidden:
                leads["words"][word].add(patient, before, hidden)
            if before and place != last + 1:
                leads["cues"][before].add(patient, word, hidden)
            last = place
        for start, end in suspects.numbers():
            shape, caption, hidden = shape_of(scan.text[start:end]), _before(scan, start), suspects.is_hidden(start)
            leads["shapes"][shape].add(patient, caption, hidden)
            if caption:
                leads["captions"][caption].add(patient, shape, hidden)
        for token in {
            scan.tokens[p]
            for p, word in enumerate(scan.words)
            if word.case == LOWER and not suspects.is_hidden(scan.starts[p])
        }:
            if len(self._lower_case[token]) < LEAST_PATIENTS_FOR_A_WORD:
                self._lower_case[token].add(patient)
        return note

    def ranked(self, most: int) -> dict[str, list[dict[str, object]]]:
        """First what stayed visible in most notes. A cue counts by the different words that follow it."""

        def weight(kind: str, lead: Lead) -> float:
            spread = min(len(lead.seen), len(lead.patients)) if kind == "cues" else len(lead.patients)
            return spread * (1 + 2 * lead.visible / lead.count)

        def row(kind: str, text: str, lead: Lead) -> dict[str, object]:
            beside = [one for one, _ in lead.seen.most_common(3) if one]
            facts = {"text": text, "times": lead.count, "visible": lead.visible, "patients": len(lead.patients)}
            return facts | {"beside": beside} | ({"pattern": shape_pattern(text)} if kind == "shapes" else {})

        return {
            kind: [
                row(kind, text, leads[text])
                for text in sorted(leads, key=lambda t: (-weight(kind, leads[t]), t))[:most]
            ]
            for kind, leads in self._leads.items()
        }

    def ordinary_words(self) -> list[str]:
        """Those in lower case in the notes of several patients, so that no one's name is likely among them."""
        return sorted(word for word, patients in self._lower_case.items() if len(patients) >= LEAST_PATIENTS_FOR_A_WORD)


def _before(scan: Scan, start: int) -> str:
    found = _WORDS_BEFORE.search(scan.text[max(0, start - 40) : start].rpartition("\n")[2])
    return found[1].lower() if found else ""
