"""i2b2 2010 and 2011 concept files: `c="chest pain" 1:2 1:3||t="problem"`, for a text in another file."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePosixPath

from deidrules.errors import InputError
from deidrules.formats.destination import Destination
from deidrules.formats.records import in_order, plain_label
from deidrules.formats.source import Source
from deidrules.model import Document, Span
from deidrules.text.offset_map import OffsetMap

SUFFIX = ".con"
# Quotes inside a concept are not escaped, so the line is read from its right end.
_CONCEPT = re.compile(
    r'c="(.*)" +(\d{1,9}):(\d{1,9}) +(\d{1,9}):(\d{1,9}) *\|\| *t="([^"]+)"(?:\|\|.*)?', re.IGNORECASE
)
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n|$)")
_TOKEN = re.compile(r"\S+")
_TEXT_FOLDERS = ("txt", "docs", "text", "texts", "test_data")
_CONCEPT_FOLDERS = ("concept", "concepts", "con")
_OTHER_ANNOTATIONS = (".ast", ".rel", ".chains", ".pairs")


def _stem(path: Path) -> str:
    return re.sub(r"(?i)(?:\.txt)?(?:\.con)?$", "", path.name, count=1).casefold()


def _nearness(concepts: Path, text: Path) -> int:
    return len(set(concepts.parents) & set(text.parents))


def with_partners(sources: list[Source]) -> list[Source]:
    """Gives each concept file the nearest text of its name, which is then no source of its own."""
    texts: defaultdict[str, list[Path]] = defaultdict(list)
    concepts = [source for source in sources if source.suffix == SUFFIX]
    sources = [source for source in sources if source.suffix not in _OTHER_ANNOTATIONS]
    near = {source.path.absolute().parent for source in concepts}
    near |= {above / name for folder in near for above in folder.parents[:2] for name in _TEXT_FOLDERS}
    beside = (path for folder in near if folder.is_dir() for path in folder.iterdir() if path.is_file())
    for path in sorted({*beside, *(source.path.absolute() for source in sources)}):
        if path.suffix.lower() != SUFFIX:
            texts[_stem(path)].append(path)
    for source in concepts:
        source.partner = max(texts[_stem(source.path)], key=partial(_nearness, source.path.absolute()), default=None)
    taken = {source.partner for source in concepts}
    return [source for source in sources if source.path.absolute() not in taken]


def recognises(source: Source) -> bool:
    return True


def _tokens(text: str) -> list[list[tuple[int, int]]]:
    return [[token.span() for token in _TOKEN.finditer(text, *line.span())] for line in _LINE.finditer(text)]


def _plain(text: str) -> str:
    return "".join(text.split()).lower()


def read(source: Source) -> Iterator[Document]:
    *folders, name = PurePosixPath(source.id).parts
    name = "/".join([*(f for f in folders if f.lower() not in _CONCEPT_FOLDERS), re.sub(r"(?i)\.txt$", "", name)])
    text = replace(source, path=source.partner).text() if source.partner else source.reading.texts.get(name)
    if text is None:
        raise InputError("has no text file of its name beside it, or in a folder named txt or docs")
    lines, spans = _tokens(text), []
    for number, line in source.lines():
        if not (found := _CONCEPT.fullmatch(line.strip())):
            if line.strip():
                raise InputError(f"line {number} is no concept, so the file cannot be trusted")
            continue
        first_line, first, last_line, last = map(int, found.groups()[1:5])
        fits = all(0 < n <= len(lines) and t < len(lines[n - 1]) for n, t in ((first_line, first), (last_line, last)))
        start, end = (lines[first_line - 1][first][0], lines[last_line - 1][last][1]) if fits else (0, 0)
        if start < end and _plain(text[start:end]) == _plain(found[1]):
            spans.append(Span(start, end, found[6]))
        else:
            source.losses[f"{source.name}, line {number}: the concept does not match its tokens; left out"] += 1
    yield Document(name, text, in_order(spans), tokenised=True)


def write(documents: Iterable[Document], destination: Destination, names: str = "txt/{}.txt concept/{}.con") -> None:
    """`names` are those of the two files. A concept is whole tokens, so a span's edge may need a space."""
    for document in documents:
        text = document.text
        edges = {edge for span in document.spans for edge in span[:2] if 0 < edge < len(text)}
        cuts = sorted(edge for edge in edges if _TOKEN.fullmatch(text, edge - 1, edge + 1))
        destination.losses["con counts tokens, so spaces were put at the edges of spans; spaces"] += len(cuts)
        spaced = OffsetMap(text, [(cut, cut, " ") for cut in cuts]).text
        tokens = [(*at, f"{n}:{t}") for n, line in enumerate(_tokens(spaced), 1) for t, at in enumerate(line)]
        starts, ends, concepts = [token[0] for token in tokens], [token[1] for token in tokens], []
        for span in document.spans:
            start, last = (place + bisect_right(cuts, place) for place in (span.start, span.end - 1))
            if own := tokens[bisect_right(ends, start) : bisect_right(starts, last)]:
                quoted = " ".join(spaced[own[0][0] : own[-1][1]].split()).lower()
                concepts.append(f'c="{quoted}" {own[0][2]} {own[-1][2]}||t="{plain_label(span.label, destination)}"\n')
        folder, _, stem = destination.stem_for(document.id).rpartition("/")
        for name, content in zip(names.split(), (spaced, "".join(concepts)), strict=True):
            destination.put(str(PurePosixPath(folder, name.format(stem))), content)
