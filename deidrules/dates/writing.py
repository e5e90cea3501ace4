"""Writes a new date in the form and language of the old one."""

import re
from datetime import date

from deidrules.dates.reading import WrittenDate
from deidrules.model import Edit
from deidrules.surrogates.stock import Stock, in_case_of
from deidrules.text.tokens import fold

ROMAN_MONTHS = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII")
_LETTERS = re.compile(r" ?([^\W\d_]+)")
_YEAR = re.compile(r"\d\d(?:\d\d)?")


def edits_for(stock: Stock, text: str, old_date: WrittenDate, new: date) -> list[Edit] | None:
    """One for each part, or None if a part cannot be written."""
    style = old_date.lenders.get("month", old_date).parts | old_date.parts
    written = {name: text[part.start : part.end] for name, part in style.items()}
    numbers = [written[name].replace(" ", "") for name in ("day", "month") if written.get(name, "a")[0].isdecimal()]
    # 12/25/2021 does not show whether its writer pads; most who write only digits do.
    padded = any(number[0] == "0" for number in numbers) or (
        all(len(number) > 1 for number in numbers) and written.get("month", "a")[0].isdecimal()
    )
    edits = []
    for name, part in old_date.parts.items():
        old, end, value = written[name], part.end, getattr(new, name)
        if name == "year":
            form = str(value)[-len(digits) :] if _YEAR.fullmatch(digits := old.replace(" ", "")) else None
        elif old[0].isdecimal():
            pads = old[0] == "0" or (padded and len(old) > 1)
            form, endings = f"{value:0{1 + pads}}", stock.lists["day_endings"]
            if name == "day" and (ending := _LETTERS.match(text, end)) and ending[1].lower() in endings:
                form, end = str(value) + in_case_of(ending[1], endings[value - 1]), ending.end()
        elif name == "day":
            form = in_case_of(old, days[value - 1]) if (days := stock.lists["days_in_words"]) else f"{value}."
            form = form.capitalize() if old.istitle() else form
        else:
            form = _month(stock, old, value, text[part.end : part.end + 2])
        if form is None:
            return None
        edits.append((part.start, end, form))
    return edits


def _month(stock: Stock, old: str, value: int, after: str) -> str | None:
    if old.upper() in ROMAN_MONTHS:
        return ROMAN_MONTHS[value - 1].lower() if old.islower() else ROMAN_MONTHS[value - 1]
    is_full, is_short = fold(old) in stock.folded["months"], fold(old) in stock.folded["short_months"]
    if is_full and is_short:  # May
        is_short = after[:1] in ("-", "/") or after[:1].isdecimal()
    names = stock.lists["short_months" if is_short or (not is_full and len(old) <= 4) else "months"]
    return in_case_of(old, names[value - 1]) if names else None
