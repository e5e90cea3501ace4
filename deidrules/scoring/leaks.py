"""What a release turns on, whatever the labels: which identifying tokens stay visible, and which others are lost."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from deidrules.model import Span, paint
from deidrules.scoring.intervals import clustered_interval, exact_interval
from deidrules.scoring.official import f1
from deidrules.text.tokens import WORD


class LeakCounts(NamedTuple):
    hidden: int  # identifying tokens of which every marked character is covered
    identifying: int
    lost: int  # other tokens of which any character is covered
    others: int

    def scores(self) -> dict[str, float]:
        recall = self.hidden / self.identifying if self.identifying else 1.0
        precision = self.hidden / (self.hidden + self.lost) if self.hidden + self.lost else 0.0
        return {"precision": precision, "recall": recall, "f1": f1(precision, recall)}


class GoldTokens:
    """The runs of letters and digits in a text, in any script, and which of them identify."""

    def __init__(self, text: str, gold: Iterable[Span]) -> None:
        self.length = len(text)
        places = [token.span() for token in WORD.finditer(text)]
        self.starts, self.ends = [start for start, _ in places], [end for _, end in places]
        self._marked = marked = paint(len(text), gold)
        self.identifying = {n for span in gold for n in self.touching(span.start, span.end)}
        self._partly = {n for n in self.identifying if 0 in marked[self.starts[n] : self.ends[n]]}

    def touching(self, start: int, end: int) -> range:
        return range(bisect_right(self.ends, start), bisect_left(self.starts, end))

    def is_hidden(self, number: int, cover: bytearray) -> bool:
        start, end = self.starts[number], self.ends[number]
        if number in self._partly:
            return all(cover[place] for place in range(start, end) if self._marked[place])
        return cover.find(0, start, end) < 0

    def tally(self, numbers: set[int], cover: bytearray) -> tuple[int, int]:
        """How many of these tokens are rightly hidden, and how many are lost."""
        hidden = sum(self.is_hidden(number, cover) for number in numbers & self.identifying)
        return hidden, sum(cover.find(1, self.starts[n], self.ends[n]) >= 0 for n in numbers - self.identifying)

    def count(self, predicted: Sequence[Span]) -> LeakCounts:
        touched = {number for span in predicted for number in self.touching(span.start, span.end)}
        hidden, lost = self.tally(touched, paint(self.length, predicted))
        return LeakCounts(hidden, len(self.identifying), lost, len(self.starts) - len(self.identifying))

    def hidden_by_label(self, gold: Iterable[Span], predicted: Iterable[Span]) -> Iterator[tuple[str, bool]]:
        """For each identifying token, its gold label and whether it is hidden."""
        cover = paint(self.length, predicted)
        labels = {number: span.label for span in gold for number in self.touching(span.start, span.end)}
        return ((label, self.is_hidden(number, cover)) for number, label in labels.items())


def add_up(counts: Iterable[LeakCounts]) -> LeakCounts:
    return LeakCounts(*map(sum, zip((0, 0, 0, 0), *counts, strict=True)))


def summarise(counts: Sequence[LeakCounts]) -> dict[str, Any]:
    """With 95% intervals."""
    whole, leaking = add_up(counts), sum(c.hidden < c.identifying for c in counts)
    return {
        **whole.scores(),
        "recall_interval": clustered_interval([(c.hidden, c.identifying) for c in counts]),
        "precision_interval": clustered_interval([(c.hidden, c.hidden + c.lost) for c in counts]),
        "text_lost": whole.lost / max(1, whole.others),
        "text_lost_interval": clustered_interval([(c.lost, c.others) for c in counts]),
        "leak_free_documents": 1 - leaking / max(1, len(counts)),
        "leaking_documents": leaking,
        "leaking_documents_interval": exact_interval(leaking, len(counts)),
        "tokens": whole._asdict(),
    }
