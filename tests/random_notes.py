"""Seeded, awkward text for property tests: the packs' own examples, shuffled and damaged."""

import random
import unicodedata

from deidrules.packs.examples import filled_in, unmark

ODDITIES = [
    *("\r\n", "\n", "\r", "\n\n", " ", "  ", "\t", ", ", ". ", "-", "/", ":", "(", ")", "'", "]]>", "<b>", "&", '"'),
    *(
        "😀",
        "👩🏽‍⚕️",
        "\ufeff",
        "\u00ad",
        "\u00a0",
        "\u2028",
        "\x0c",
        "ß",
        "İ",
        "ﬁ",
        "Ã¼",
        "e\u0301",
        "\u0301",
        "Ж",
        "李",
        "٣",
        "²",
    ),
]
DAMAGE = [
    *[lambda text: text] * 4,
    str.upper,
    str.lower,
    lambda text: unicodedata.normalize("NFD", text),
    lambda text: text.replace(" ", "\r\n", 1),
    lambda text: text.replace(" ", ""),
    lambda text: text.replace("0", "O").replace("l", "1").replace("m", "rn"),
]


def example_texts(pack):
    examples = (example for rule in pack.rules.values() for example in rule.examples + rule.counter_examples)
    return [text for example in examples if (text := unmark(filled_in(pack, example))[0])]


def random_notes(pack, count, seed, pieces=8):
    rng, examples = random.Random(seed), example_texts(pack)
    for _ in range(count):
        text = "".join(rng.choice(DAMAGE)(rng.choice(examples)) + rng.choice(ODDITIES) for _ in range(pieces))
        cut = rng.randrange(len(text))
        yield text[:cut] + rng.choice(ODDITIES) + text[cut:]
