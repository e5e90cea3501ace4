"""Makes varied text from the test notes, in which no note and few sentences come twice."""

import json
import random
import re
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate, count, pairwise
from pathlib import Path

from deidrules import Deidentifier, Document
from deidrules.formats.inputs import Inputs
from deidrules.packs.folders import find_pack, lineage
from deidrules.packs.lists import read_entries
from deidrules.text.cleaning import CleanText

KINDS = ("prose", "dense", "lines")
_NOTES = Path(__file__).resolve().parents[2] / "tests/notes"
_SENTENCE = re.compile(r"[A-ZÄÖÜ][^.!?\n:]{40,}\.(?=\s)")
_RARE_WORDS = 0.04  # the share that is drawn from the whole dictionary, so that new words keep coming
_SENTENCES_IN_NOTE = 25


def _gold(locale: str) -> list[Document]:
    return [note for note in Inputs(sorted(_NOTES.glob(f"{locale}-*.jsonl"))) if isinstance(note, Document)]


def _dense(locale: str) -> Iterator[str]:
    """The test notes, with other surrogates each time round."""
    with tempfile.TemporaryDirectory() as folder:
        (key := Path(folder, "key")).write_text("0" * 64)
        deidentifier = Deidentifier(locale, key_file=key)
    gold = _gold(locale)
    notes = (Document("", note.text, note.spans, f"{turn} {note.id}") for turn in count() for note in gold)
    return (
        note.text for note in deidentifier.redact_many(notes, "surrogate", reviewed=True) if isinstance(note, Document)
    )


def _sentences(locale: str) -> Iterator[str]:
    """A chain of word pairs from the sentences that hold no identifier, with rare words among them."""
    chance, following = random.Random(1), defaultdict(list)
    vocabulary = Deidentifier(locale).pack.vocabulary
    for note in _gold(locale):
        if note.text.isupper() or vocabulary.cleaned(note.text).text != CleanText(note.text).text:
            continue  # damaged on purpose
        for found in _SENTENCE.finditer(note.text):
            if not any(span.start < found.end() and found.start() < span.end for span in note.spans):
                for word, then in pairwise(["", *found[0].split(), ""]):
                    following[word].append(then)
    files = [path for pack in lineage(find_pack(locale)) for path in pack.list_files()]
    rare = [word for path in files if path.stem in ("ordinary_words", "substances") for word in read_entries(path)]
    chance.shuffle(rare)
    weights = list(accumulate(1 / rank for rank in range(1, len(rare) + 1)))  # by Zipf's law
    while True:
        words: list[str] = []
        word = chance.choice(following[""])
        while word and len(words) < 40:
            words.append(word)
            if word[-1] != "." and chance.random() < _RARE_WORDS:
                words += chance.choices(rare, cum_weights=weights)
            word = chance.choice(following[word])
        yield " ".join(words)


def texts_of(kind: str, locale: str) -> Iterator[str]:
    """Prose has the first line of a dense note, then sentences."""
    if kind == "dense":
        return _dense(locale)
    sentences = _sentences(locale)
    if kind == "lines":
        return sentences
    return (
        note.partition("\n")[0][:80] + "\n" + " ".join(next(sentences) for _ in range(_SENTENCES_IN_NOTE))
        for note in _dense(locale)
    )


def write_notes(folder: Path, kind: str, locale: str, megabytes: float) -> Path:
    path, size = folder / f"{kind}.jsonl", 0
    with path.open("w", encoding="utf-8") as file:
        for text in texts_of(kind, locale):
            file.write(json.dumps({"text": text}, ensure_ascii=False) + "\n")
            if (size := size + len(text.encode())) >= megabytes * 1e6:
                return path
    return path


def read_texts(path: Path) -> list[str]:
    return [json.loads(line)["text"] for line in path.read_bytes().splitlines()]


def megabytes_in(path: Path) -> float:
    return sum(len(text.encode()) for text in read_texts(path)) / 1e6
