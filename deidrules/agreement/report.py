"""The page of `agree --report`, with its plots as inline SVG."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor, log10
from typing import Any

from deidrules.agreement.comparing import QUANTITIES
from deidrules.formats.destination import Destination
from deidrules.pages import write_page

_TOP, _BOTTOM = 12, 190  # of a plot's area, in pixels


@dataclass
class Axis:
    """An upright axis with round ticks that span these values."""

    ticks: list[float]

    @classmethod
    def over(cls, values: Sequence[float]) -> "Axis":
        low, high = min(values), max(values)
        rough = (high - low or abs(high) / 10 or 1) / 4
        step = next(size for n in (1, 2, 5, 10) if (size := n * 10.0 ** floor(log10(rough))) >= rough)
        first, last = floor(low / step + 1e-9), ceil(high / step - 1e-9)
        return cls([round(number * step, 10) for number in range(first - (first == last), last + 1)])

    def y(self, value: float) -> float:
        return round(_BOTTOM - (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]) * (_BOTTOM - _TOP), 1)


def write_report(figures: dict[str, Any], destination: Destination) -> None:
    write_page("agreement.html", destination, figures=figures, titles=QUANTITIES, axis_over=Axis.over)
