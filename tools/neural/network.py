"""A Bi-LSTM over character and word embeddings, with a CRF on top."""

import random
import re
from collections import Counter

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from tools.neural.crf import Crf
from tools.neural.sequences import GAPS, Sequence, Tokenised

_CHARACTER, _WORD, _GAP, _CONTEXT, _HIDDEN = 32, 100, 8, 256, 128  # sizes
_LONGEST_WORD = 24
_UNKNOWN = 1  # 0 pads


def _key(word: str) -> str:
    return re.sub(r"\d", "0", word.lower())


def _reversed(rows: Tensor, lengths: Tensor) -> Tensor:
    """Each row backward, with its padding still at the end."""
    places = (lengths[:, None] - 1 - torch.arange(rows.shape[1])) % rows.shape[1]
    return rows.gather(1, places[..., None].expand_as(rows))


class BiLstm(nn.Module):
    """Two plain LSTMs: on a CPU they are several times quicker than one over packed sequences."""

    def __init__(self, size: int, hidden: int) -> None:
        super().__init__()
        self.ahead, self.back = (nn.LSTM(size, hidden, batch_first=True) for _ in range(2))

    def forward(self, rows: Tensor, lengths: Tensor) -> tuple[Tensor, Tensor]:
        return self.ahead(rows)[0], _reversed(self.back(_reversed(rows, lengths))[0], lengths)


class Tagger(nn.Module):
    def __init__(self, training: list[Tokenised], context_size: int) -> None:
        super().__init__()
        self._counts = Counter(_key(word) for note in training for word in note.words)
        self._word_ids = {word: number for number, word in enumerate(self._counts, 2)}
        characters = sorted({character for note in training for character in note.document.text})
        self._character_ids = {character: number for number, character in enumerate(characters, 2)}
        self._tags = sorted({tag for note in training for tag in note.tags})
        self.characters = nn.Embedding(len(characters) + 2, _CHARACTER)
        self.spelling = BiLstm(_CHARACTER, _CHARACTER)
        self.words, self.gaps = nn.Embedding(len(self._counts) + 2, _WORD), nn.Embedding(GAPS, _GAP)
        nn.init.normal_(self.words.weight, std=0.1)
        self.context = nn.Linear(context_size, _CONTEXT) if context_size else None
        self.sentence = BiLstm(2 * _CHARACTER + _WORD + _GAP + _CONTEXT * bool(context_size), _HIDDEN)
        self.dropout, self.output = nn.Dropout(0.4), nn.Linear(2 * _HIDDEN, len(self._tags))
        self.crf = Crf(len(self._tags))

    def loss(self, batch: list[Sequence]) -> Tensor:
        scores, mask = self._scores(batch)
        numbers = {tag: number for number, tag in enumerate(self._tags)}
        tags = _padded([[numbers[tag] for tag in note.tags[part]] for note, part in batch])
        return self.crf.loss(scores, tags, mask) / len(batch)

    @torch.no_grad()
    def tag(self, batch: list[Sequence]) -> list[list[str]]:
        return [[self._tags[number] for number in row] for row in self.crf.best(*self._scores(batch))]

    def _word_id(self, word: str) -> int:
        """In training a rare word is often taken for unknown, as the names in new notes will be."""
        key = _key(word)
        if self.training and random.random() < 1 / (1 + self._counts[key]):
            return _UNKNOWN
        return self._word_ids.get(key, _UNKNOWN)

    def _scores(self, batch: list[Sequence]) -> tuple[Tensor, Tensor]:
        rows = [note.words[part] for note, part in batch]
        distinct = {word: number for number, word in enumerate(dict.fromkeys(word for row in rows for word in row))}
        spelt = [[self._character_ids.get(c, _UNKNOWN) for c in word[:_LONGEST_WORD]] for word in distinct]
        sizes, lengths = (torch.tensor(list(map(len, some))) for some in (spelt, rows))
        ahead, back = self.spelling(self.characters(_padded(spelt)), sizes)
        spellings = torch.cat([ahead[torch.arange(len(spelt)), sizes - 1], back[:, 0]], 1)
        parts = [
            spellings[_padded([[distinct[word] for word in row] for row in rows])],
            self.words(_padded([list(map(self._word_id, row)) for row in rows])),
            self.gaps(_padded([note.gaps[part] for note, part in batch])),
        ]
        if self.context:
            vectors = [note.vectors[part] for note, part in batch if note.vectors is not None]
            parts.append(self.context(pad_sequence(vectors, batch_first=True).float()))
        states = torch.cat(self.sentence(self.dropout(torch.cat(parts, 2)), lengths), 2)
        return self.output(self.dropout(states)), torch.arange(states.shape[1]) < lengths[:, None]


def _padded(rows: list[list[int]]) -> Tensor:
    longest = max(map(len, rows))
    return torch.tensor([row + [0] * (longest - len(row)) for row in rows])
