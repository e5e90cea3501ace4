"""Trains the network, keeping the epoch that does best on notes that are held back, and tags notes with it."""

import random
import sys
from copy import deepcopy
from dataclasses import replace

import torch

from deidrules.learning.tags import runs_of
from deidrules.model import Document, Span
from deidrules.scoring import official
from tools.neural.network import Tagger
from tools.neural.sequences import Sequence, Tokenised

_BATCH = 32
_RATE = 3e-3


def _batches(notes: list[Tokenised], size: int) -> list[list[Sequence]]:
    """Of sequences of like length, so that little is padding."""
    sequences = [sequence for note in notes for sequence in note.sequences()]
    sequences.sort(key=lambda sequence: sequence[1].stop - sequence[1].start + 8 * random.random())
    return [sequences[start : start + size] for start in range(0, len(sequences), size)]


def train(training: list[Tokenised], held_back: list[Tokenised], context_size: int, epochs: int) -> Tagger:
    tagger = Tagger(training, context_size)
    optimiser = torch.optim.Adam(tagger.parameters(), _RATE, fused=True)
    best, best_state = -1.0, tagger.state_dict()
    for epoch in range(epochs):
        optimiser.param_groups[0]["lr"] = _RATE * min(1, 2 - 2 * epoch / epochs)
        batches = _batches(training, _BATCH)
        random.shuffle(batches)
        tagger.train()
        for batch in batches:
            optimiser.zero_grad()
            torch.autograd.backward(tagger.loss(batch))
            torch.nn.utils.clip_grad_norm_(tagger.parameters(), 5)
            optimiser.step()
        pairs = zip(held_back, tagged(tagger, held_back), strict=True)
        counts = official.total(official.compare(d.text, n.document.spans, d.spans, "strict") for n, d in pairs)
        print(f"epoch {epoch + 1}: strict F1 {(score := counts.scores()['f1']):.4f} held back", file=sys.stderr)
        if score >= best:
            best, best_state = score, deepcopy(tagger.state_dict())
    tagger.load_state_dict(best_state)
    return tagger


def tagged(tagger: Tagger, notes: list[Tokenised]) -> list[Document]:
    tagger.eval()
    tags = {id(note): note.tags.copy() for note in notes}
    for batch in _batches(notes, 4 * _BATCH):
        for (note, part), row in zip(batch, tagger.tag(batch), strict=True):
            tags[id(note)][part] = row

    def spans(note: Tokenised) -> tuple[Span, ...]:
        return tuple(Span(note.starts[a], note.ends[b], label, "bilstm") for a, b, label in runs_of(tags[id(note)]))

    return [replace(note.document, spans=spans(note)) for note in notes]
