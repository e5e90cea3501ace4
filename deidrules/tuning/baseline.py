"""Compares a pack's figures with those of an earlier `tune --json` on the same gold."""

from pathlib import Path
from typing import Any

from deidrules.decoding import read_text
from deidrules.errors import InputError
from deidrules.formats.records import parse_json

_WATCHED = {"recall": "token recall", "precision": "token precision", "strict_f1": "strict F1"}
_ROUNDING = 1e-9


def _watched(figures: dict[str, Any]) -> dict[str, float]:
    scores = {title: float(figures["scores"][name]) for name, title in _WATCHED.items()}
    if time := figures.get("time"):
        scores["value accuracy"] = time["times"]["value_accuracy"] or 0
        scores["link accuracy"] = time["links"]["type_accuracy"] or 0
    return scores


class Baseline:
    def __init__(self, path: Path) -> None:
        self._path = path
        try:
            saved = parse_json(read_text(path))
            self._gold, self._leaking = saved["gold"], int(saved["label_blind"]["leaking_documents"])
            self._scores = _watched(saved)
        except InputError as error:
            raise InputError(f"{path}: {error}") from None
        except (KeyError, TypeError, ValueError):
            raise InputError(f"{path}: is not the output of `deidrules tune --json`") from None

    def regressions(self, figures: dict[str, Any]) -> list[str]:
        if figures["gold"] != self._gold:
            raise InputError(f"{self._path} was measured on other gold or with another scheme; save a new baseline")
        worse = [
            f"{title} fell from {self._scores[title]:.4f} to {score:.4f}"
            for title, score in _watched(figures).items()
            if score < self._scores.get(title, 0) - _ROUNDING
        ]
        if (leaking := figures["label_blind"]["leaking_documents"]) > self._leaking:
            worse.append(f"documents that leak rose from {self._leaking} to {leaking}")
        return worse
