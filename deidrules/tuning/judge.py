"""One document's gold, ready for many quick questions about candidates, spans and changes to them."""

from collections import Counter

from deidrules.matching.replay import Change, Replay
from deidrules.model import Candidate, Document, Span, paint
from deidrules.scoring import official
from deidrules.scoring.leaks import GoldTokens
from deidrules.tuning.tallies import Excerpt

_AROUND = 60  # characters on each side of an excerpt


class Judge:
    """Questions come in the offsets of the cleaned text, and are judged on the original, as `evaluate` does."""

    def __init__(self, document: Document, replay: Replay) -> None:
        self._document, clean = document, replay.analysis.scan.clean
        self._original = clean.original_span if clean.shifted else None
        self._marked = list({span[:3]: span for span in document.spans}.values())
        self.gold = [Span(*clean.clean_span(span.start, span.end), span.label) for span in self._marked]
        spans = replay.analysis.in_original(replay.spans)
        self._tokens = GoldTokens(document.text, self._marked)
        self._cover = paint(len(document.text), spans)
        self.token_counts = self._tokens.count(spans)
        self.strict_counts = official.compare(document.text, self._marked, spans, "strict")
        self._exact = {(s.start, s.end, s.label.upper()): number for number, s in enumerate(self._marked)}
        self._gold_of_token: dict[int, list[int]] = {}
        for number, span in enumerate(self._marked):
            for token in self._tokens.touching(span.start, span.end):
                self._gold_of_token.setdefault(token, []).append(number)
        self._label_of_token = {token: span.label for span in spans for token in self._tokens.touching(*span[:2])}

    def _place(self, item: Span | Candidate) -> tuple[int, int]:
        return self._original(item.start, item.end) if self._original else (item.start, item.end)

    def excerpt(self, span: Span, remark: str = "") -> Excerpt:
        text, (start, end) = self._document.text, self._place(span)
        before, after = text[max(0, start - _AROUND) : start], text[end : end + _AROUND]
        return Excerpt(self._document.id, span.label, before, text[start:end], after, remark)

    def gold_under(self, item: Span | Candidate) -> list[int]:
        tokens = self._tokens.touching(*self._place(item))
        return [number for token in tokens for number in self._gold_of_token.get(token, ())]

    def gold_equal_to(self, item: Span | Candidate) -> list[int]:
        number = self._exact.get((*self._place(item), item.label.upper()))
        return [] if number is None else [number]

    def is_hidden(self, number: int) -> bool:
        return all(
            self._tokens.is_hidden(token, self._cover) for token in self._tokens.touching(*self._marked[number][:2])
        )

    def label_over(self, gold: Span) -> str | None:
        """The label that covers most of its tokens."""
        labels = Counter(self._label_of_token.get(token) for token in self._tokens.touching(*self._place(gold)))
        return next((label for label, _ in labels.most_common() if label), None)

    def visible_tokens_under(self, candidate: Candidate) -> tuple[bool, bool]:
        """Whether it lies on an identifying token that stays visible, and whether on another visible token."""
        tokens = self._tokens
        visible = [
            token for token in tokens.touching(*self._place(candidate)) if not tokens.is_hidden(token, self._cover)
        ]
        return any(t in tokens.identifying for t in visible), any(t not in tokens.identifying for t in visible)

    def effect_of(self, change: Change) -> tuple[int, int, int, int]:
        """The change in hidden tokens, lost tokens and exact spans, and the gold spans that it exposes."""
        gone, come = ([self._place(span) for span in side] for side in change)
        cover, tokens = self._cover, self._tokens
        touched = {token for start, end in gone + come for token in tokens.touching(start, end)}
        was_hidden = [n for n in {n for t in touched for n in self._gold_of_token.get(t, ())} if self.is_hidden(n)]
        before = tokens.tally(touched, cover)
        saved = [(start, end, cover[start:end]) for start, end in gone + come]
        for places, byte in (gone, b"\0"), (come, b"\1"):
            for start, end in places:
                cover[start:end] = byte * (end - start)
        after, exposed = tokens.tally(touched, cover), sum(not self.is_hidden(number) for number in was_hidden)
        for start, end, painted in saved:
            cover[start:end] = painted
        exact_gone, exact_come = (sum(bool(self.gold_equal_to(span)) for span in side) for side in change)
        return after[0] - before[0], after[1] - before[1], exact_come - exact_gone, exposed
