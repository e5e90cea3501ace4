"""Frozen contextual embeddings from a transformer encoder."""

from bisect import bisect_right

import torch
from transformers import AutoModel, AutoTokenizer

from tools.neural.sequences import Tokenised

_WINDOW, _OVERLAP = 256, 32  # word pieces
_LAYERS = 4


class Embedder:
    def __init__(self, name: str, half_precision: bool) -> None:
        self._pieces = AutoTokenizer.from_pretrained(name)
        self._model = AutoModel.from_pretrained(name).eval().to(torch.bfloat16 if half_precision else torch.float32)
        self.size: int = self._model.config.hidden_size

    @torch.no_grad()
    def embed(self, note: Tokenised) -> None:
        """A token gets the mean of the last layers, over its pieces and the windows that hold them."""
        windows = self._pieces(
            note.document.text,
            max_length=_WINDOW,
            stride=_OVERLAP,
            truncation=True,
            return_overflowing_tokens=True,
            return_offsets_mapping=True,
        )
        sums, counts = torch.zeros(len(note.words) + 1, self.size), torch.zeros(len(note.words) + 1, 1)
        for ids, offsets in zip(windows["input_ids"], windows["offset_mapping"], strict=True):
            layers = self._model(torch.tensor([ids]), output_hidden_states=True).hidden_states[-_LAYERS:]
            owners = torch.tensor([bisect_right(note.ends, s) if e > s else len(note.words) for s, e in offsets])
            sums.index_add_(0, owners, torch.cat(layers).float().mean(0))
            counts.index_add_(0, owners, torch.ones(len(ids), 1))
        note.vectors = (sums / counts.clamp(min=1))[:-1].half()
