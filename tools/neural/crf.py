"""A linear-chain CRF layer. Scores are [batch, token, tag], and `mask` is true where a token is no padding."""

import torch
from torch import Tensor, nn


class Crf(nn.Module):
    def __init__(self, tags: int) -> None:
        super().__init__()
        self.moves = nn.Parameter(torch.zeros(tags, tags))

    def loss(self, scores: Tensor, tags: Tensor, mask: Tensor) -> Tensor:
        """The negative log-likelihood of the tags, summed over the batch."""
        gold = (scores.gather(2, tags[..., None])[..., 0] * mask).sum()
        gold = gold + (self.moves[tags[:, :-1], tags[:, 1:]] * mask[:, 1:]).sum()
        moves, steps = self.moves.exp(), scores.unbind(1)
        paths = steps[0]
        for place in range(1, len(steps)):
            top = paths.detach().amax(1, keepdim=True)
            paths = torch.where(mask[:, place, None], ((paths - top).exp() @ moves).log() + top + steps[place], paths)
        return paths.logsumexp(1).sum() - gold

    def best(self, scores: Tensor, mask: Tensor) -> list[list[int]]:
        paths, stay, pointers = scores[:, 0], torch.arange(scores.shape[2]), []
        for place in range(1, scores.shape[1]):
            best, before = (paths[:, :, None] + self.moves).max(1)
            paths = torch.where(mask[:, place, None], best + scores[:, place], paths)
            pointers.append(torch.where(mask[:, place, None], before, stay))
        tags = [paths.argmax(1, keepdim=True)]
        for before in reversed(pointers):
            tags.append(before.gather(1, tags[-1]))
        return [row[:length] for row, length in zip(torch.cat(tags[::-1], 1).tolist(), mask.sum(1), strict=True)]
