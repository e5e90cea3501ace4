"""A policy says which identifiers stay visible. It acts on candidates, before overlaps are resolved."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from deidrules.errors import suggestion
from deidrules.labels import CATEGORY_OF
from deidrules.matching.scan import Scan
from deidrules.model import Candidate, Fate
from deidrules.yaml_files import built_in_or_file, mistake, read_yaml

_BUILT_IN = Path(__file__).parent / "policies"


@dataclass(frozen=True)
class Policy:
    description: str = ""
    leave: list[str] = field(default_factory=list)
    leave_ages_under: int = 0
    leave_bare_years: bool = False

    def __call__(self, scan: Scan, candidates: list[Candidate], rejected: list[Candidate]) -> list[Candidate]:
        if not (self.leave or self.leave_ages_under or self.leave_bare_years):
            return candidates
        this_year = date.today().year
        years = [p.value for c in candidates if len(c.parts) > 1 for p in c.parts if p.name == "year" and p.value]
        latest = max([this_year, *years])
        has_old_age = any(c.label == "AGE" and not self._is_young(c) for c in candidates)
        hidden = []
        for candidate in candidates:
            if candidate.label in self.leave:
                cause = f"the policy leaves {candidate.label}"
            elif candidate.label == "AGE" and self._is_young(candidate):
                cause = f"the policy leaves ages under {self.leave_ages_under}"
            elif self._is_harmless_year(scan.text, candidate, latest, has_old_age):
                cause = "the policy leaves bare years"
            else:
                hidden.append(candidate)
                continue
            rejected.append(candidate._replace(fate=Fate.ALLOWED, cause=cause))
        return hidden

    def _is_young(self, age: Candidate) -> bool:
        """An age whose number cannot be read is not taken for young."""
        return bool(age.parts) and all(p.value is not None and p.value < self.leave_ages_under for p in age.parts)

    def _is_harmless_year(self, text: str, found: Candidate, latest: int, has_old_age: bool) -> bool:
        if not (self.leave_bare_years and CATEGORY_OF.get(found.label) == "DATE" and found.parts):
            return False
        in_years = sum(_length(text[part.start : part.end]) for part in found.parts if part.name == "year")
        if in_years < _length(text[found.start : found.end]):
            return False
        if not self.leave_ages_under:
            return True
        if found.label == "BIRTHDATE" and has_old_age:
            return False
        years = [part.value for part in found.parts]
        return all(
            y is not None and (latest - y if y > 99 else (latest - y) % 100) < self.leave_ages_under for y in years
        )


def _length(text: str) -> int:
    return sum(map(str.isalnum, text))


def load_policy(name: str | Path, labels: Collection[str]) -> Policy:
    policy = read_yaml(built_in_or_file(name, _BUILT_IN, "policy"), Policy)
    for label in policy.leave:
        if label not in labels:
            raise mistake(label, f"unknown label '{label}'{suggestion(label, labels)}")
    return policy
