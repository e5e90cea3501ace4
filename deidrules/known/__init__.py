"""What a site already knows of its patients and staff, to be sought in their notes."""

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from deidrules.errors import InputError
from deidrules.known.patients import Patients
from deidrules.matching.known_values import Sought
from deidrules.matching.rules import Pack
from deidrules.matching.scan import Scan
from deidrules.model import Document, KnownValue

KnownInput = str | Path | Iterable[str | Path] | Iterable[Mapping[str, object]]


class Known:
    """Staff apply to every note, a patient's values to that patient's, and a document's own to itself."""

    def __init__(self, pack: Pack, tables: KnownInput = ()) -> None:
        self._pack = pack
        self.patients: list[Patients] = []
        self.staff: list[KnownValue] = []
        if tables:
            from deidrules.known.tables import read_tables

            if not pack.known_rules:
                raise InputError(f"the pack {pack.name} has no rules for known values; extend a built-in pack")
            self.patients, self.staff = read_tables(pack, tables)

    def __getstate__(self) -> dict[str, Any]:
        return {name: vars(self)[name] for name in ("_pack", "patients", "staff")}

    @cached_property
    def _sought(self) -> Any:
        return lru_cache(maxsize=500)(lambda values: Sought(self._pack, values))

    @cached_property
    def _sought_everywhere(self) -> list[Sought]:
        return [Sought(self._pack, self.staff)] if self.staff else []

    def lacks(self, patient: str | None) -> bool:
        """Whether there are tables of patients, and none has this one."""
        return bool(self.patients) and not (patient and any(table.rows_of(patient) for table in self.patients))

    def sought_in(self, document: Document, scan: Scan) -> list[Sought]:
        """Where the document does not say whose it is, a number or a full name in its text does."""
        values = list(document.known)
        if document.patient:
            values.append(KnownValue("MEDICALRECORD", document.patient.partition("^")[0]))
        for table in self.patients:
            rows = table.rows_of(document.patient) if document.patient else []
            values += (value for row in rows or table.rows_named_in(scan) for value in table.values_of(row))
        return [self._sought(tuple(values)), *self._sought_everywhere] if values else self._sought_everywhere
