"""The [**...**] marks of PhysioNet deid, which MIMIC's readers know."""

from collections.abc import Sequence

from deidrules.dates.shifting import OLDEST_AGE, ShiftedDates
from deidrules.labels import CATEGORY_OF
from deidrules.model import Span
from deidrules.redaction.numbering import number_spans

_TYPES = {
    "PATIENT": "Known patient name",
    "DOCTOR": "Doctor Name",
    "HOSPITAL": "Hospital",
    "DEPARTMENT": "Hospital Ward Name",
    "ORGANIZATION": "Company",
    "STREET": "Street Address",
    "STATE": "State",
    "COUNTRY": "Country",
    "EMAIL": "E-mail address",
    "URL": "URL",
    "SSN": "Social Security Number",
    "MEDICALRECORD": "Medical Record Number",
    "PHONE": "Telephone/Fax",
    "FAX": "Telephone/Fax",
    "ID": "Numeric Identifier",
}


def physionet_marks(text: str, spans: Sequence[Span], dates: ShiftedDates | None) -> list[str]:
    """With no shift, a date is hidden like the rest."""
    numbers = number_spans(text, spans)
    seen: dict[tuple[str, int], int] = {}
    marks = []
    for place, (span, number) in enumerate(zip(spans, numbers, strict=True)):
        shifted = _shifted(dates, place) if dates else []
        marks.append(
            "-".join(shifted) or f"[**{_type_of(span)} {seen.setdefault((span.label, number), len(seen) + 1)}**]"
        )
    return marks


def _type_of(span: Span) -> str:
    category = CATEGORY_OF.get(span.label, span.label)
    if span.label == "AGE" and any((part.value or 0) >= OLDEST_AGE for part in span.parts):
        return f"Age over {OLDEST_AGE}"
    return _TYPES.get(span.label) or _TYPES.get(category) or category.capitalize()


def _shifted(dates: ShiftedDates, place: int) -> list[str]:
    marks = []
    for written in dates.in_span.get(place, ()):
        names = [name for name in ("year", "month", "day") if written.value(name) is not None]
        new, old = dates.new[written], written.on_calendar(None)
        if not (new and old) or all(getattr(new, name) == getattr(old, name) for name in names):
            return []
        marks.append("[**" + "-".join(f"{getattr(new, name):02}" for name in names) + "**]")
    return marks
