"""Times one document of each shape at a tenth of its size and whole. Linear time gives a ratio of ten."""

import gc
import random
import time
from collections.abc import Callable, Iterator
from itertools import repeat

from deidrules import Deidentifier
from tools.benchmark.texts import texts_of


def _shapes(locale: str) -> dict[str, Callable[[], Iterator[str]]]:
    chance = random.Random(1)

    def name() -> str:
        return "".join(chance.choice("bdgklmnrstvz") + chance.choice("aeiou") for _ in range(4)).capitalize()

    def each(piece: Callable[[], str]) -> Callable[[], Iterator[str]]:
        return lambda: (piece() for _ in repeat(None))

    return {
        "prose": lambda: (text + "\n" for text in texts_of("prose", locale)),
        "dense notes": lambda: (text + "\n" for text in texts_of("dense", locale)),
        "one endless line": lambda: (text.replace("\n", " ") for text in texts_of("prose", locale)),
        "only digits": each(lambda: str(chance.randrange(10**9))),
        "only numbers": each(lambda: f"{chance.randrange(10 ** chance.randrange(1, 6))}{chance.choice(' -./')}"),
        "only capitalised words": each(lambda: name() + " "),
        "distinct names": each(lambda: f"Dr. {name()} {name()}, "),
        "one endless word": each(lambda: name().lower()),
        "spaces": each(lambda: "Dr." + " " * 30_000),
        "dots": each(lambda: "DOB" + "." * 30_000),
        "line breaks": each(lambda: "Name:" + "\n" * 30_000),
    }


def time_shapes(locale: str, megabytes: float) -> None:
    gc.set_threshold(100_000)  # as the command line does
    deidentifier = Deidentifier(locale)
    for name, shape in _shapes(locale).items():
        seconds, pieces = [], shape()
        for size in 1e5 * megabytes, 1e6 * megabytes:
            taken: list[str] = []
            while size > 0:
                taken.append(next(pieces))
                size -= len(taken[-1])
            started = time.process_time()
            deidentifier.redact("".join(taken), "numbered")
            seconds.append(time.process_time() - started)
        print(f"{name:24}{seconds[0]:7.2f} s{seconds[1]:8.2f} s{seconds[1] / seconds[0]:6.1f}x", flush=True)
