"""One page that lays out each note's times in their order, with the events that are linked to them."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from deidrules.formats.destination import Destination
from deidrules.formats.offsets import pieces_of
from deidrules.labels import TIME_TYPES
from deidrules.language.formulas import SEASON_MONTHS
from deidrules.model import Document, Span

_POINT = re.compile(r"(\d{4})(?:-W(\d\d)|-(\d\d)(?:-(\d\d))?|-(SP|SU|FA|WI))?(?![\d-]|\B[^T])")


class _Row(NamedTuple):
    day: date | None  # on which it begins
    time: Span
    events: list[tuple[Span, str]]  # with the type of each link


def _day(value: str, anchor: str | None) -> date | None:
    if not (found := _POINT.match((anchor or "") if value == "PRESENT_REF" else value.removesuffix("-WE"))):
        return None
    year, week, month, day = (int(digits or 0) for digits in found.groups()[:4])
    try:
        return (
            date.fromisocalendar(year, week, 1)
            if week
            else date(year, month or SEASON_MONTHS.get(found[5], 1), day or 1)
        )
    except ValueError:
        return None


def _rows(document: Document) -> list[_Row]:
    events = {span[:2]: span for span in document.spans if span.label not in TIME_TYPES}
    linked = defaultdict(list)
    for link in document.links:
        linked[link.time].append((events[link.event], link.type))
    times = (span for span in document.spans if span.label in TIME_TYPES)
    rows = [_Row(_day(span.value, document.anchor), span, linked[span[:2]]) for span in times]
    return sorted(rows, key=lambda row: (row.day or date.max, row.time.value * bool(row.day)))


def write(documents: Iterable[Document], destination: Destination) -> None:
    from deidrules.pages import write_page

    def pieces(document: Document) -> Iterable[tuple[str, Span | None]]:
        return pieces_of(document, Counter())  # the rows show each span whole

    write_page(
        "timeline.html",
        destination,
        documents=documents,
        rows_of=_rows,
        day_of=_day,
        pieces=pieces,
        time_types=TIME_TYPES,
    )
