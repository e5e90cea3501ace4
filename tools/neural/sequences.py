"""Cuts documents into tokens, and the tokens into sequences of a length that trains well."""

from dataclasses import dataclass
from itertools import pairwise

import torch

from deidrules.learning.tags import tags_of
from deidrules.model import Document
from deidrules.text.tokens import TOKEN

GAPS = 3  # what stands before a token: nothing, a space or a line break
_SHORTEST, _LONGEST = 40, 100  # tokens


@dataclass
class Tokenised:
    document: Document
    starts: list[int]
    ends: list[int]
    words: list[str]
    gaps: list[int]
    tags: list[str]
    vectors: torch.Tensor | None = None  # contextual embeddings, one for each token

    def sequences(self) -> list["Sequence"]:
        """Each ends at a line's or a sentence's end, where there is one."""
        cuts = [0]
        for place in range(1, len(self.words)):
            at_end = self.gaps[place] == 2 or (self.gaps[place] == 1 and self.words[place - 1] == ".")
            if place - cuts[-1] >= (_SHORTEST if at_end else _LONGEST):
                cuts.append(place)
        return [(self, slice(*edges)) for edges in pairwise([*cuts, len(self.words)]) if self.words]


Sequence = tuple[Tokenised, slice]


def tokenised(document: Document) -> Tokenised:
    tokens = [token for token in TOKEN.finditer(document.text) if token[0] != "\ufeff"]
    starts, ends = [token.start() for token in tokens], [token.end() for token in tokens]
    between = (document.text[end:start] for end, start in zip([0, *ends], starts, strict=False))
    gaps = [2 if "\n" in gap or "\r" in gap else int(bool(gap)) for gap in between]
    return Tokenised(document, starts, ends, [t[0] for t in tokens], gaps, tags_of(starts, ends, document.spans))
