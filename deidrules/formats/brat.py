"""brat standoff: a .txt and an .ann for each document, and an annotation.conf."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from deidrules.errors import InputError
from deidrules.formats.destination import Destination
from deidrules.formats.offsets import put_line_ends, with_line_feeds, with_own_line_ends
from deidrules.formats.records import checked_span, in_order, plain_label, rule_in, rule_note
from deidrules.formats.source import Source
from deidrules.labels import LINK_TYPES, TIME_TYPES
from deidrules.model import Document, Link, Span

_TEXT_BOUND = re.compile(r"(T\S*)\t(\S+) (\d+ \d+(?:;\d+ \d+)*)(?:\t(.*))?")
_NOTE = re.compile(r"#\S*\tAnnotatorNotes (\S+)\t(.*)")
_RELATION = re.compile(rf"(R\S*)\t({'|'.join(LINK_TYPES)}) Arg1:(\S+) Arg2:(\S+)\s*")
_VALUE = re.compile(r"value (\S+) ?")  # opens the note of a time, where a reviewer can edit it
_OTHER_ANNOTATION = re.compile(r"[REAMN*#]\S*\t")
_UNREAD = "brat relations, events, attributes and notes are not read; lines"
_FRAGMENT = re.compile("[^\t\n\v\f\r\x1c-\x1e\x85\u2028\u2029]+")


def recognises(source: Source) -> bool:
    return source.piped is None and source.path.with_suffix(".ann").is_file()


def read(source: Source) -> Iterator[Document]:
    text_file, span_file = (replace(source, path=source.path.with_suffix(end)) for end in (".txt", ".ann"))
    for file in text_file, span_file:
        if not file.path.is_file():
            raise InputError(f"has no {file.path.name} beside it")
    text = text_file.exact_text()
    spans: list[tuple[str, Span]] = []
    notes: dict[str, tuple[str, str]] = {}  # the value and the rule
    relations: list[re.Match[str]] = []
    for number, line in span_file.lines():
        if found := _TEXT_BOUND.fullmatch(line):
            spans += [(found[1], span) for span in _spans(text, found, source)]
        elif (found := _NOTE.fullmatch(line)) and any(note := _value_and_rule(found[2])):
            notes[found[1]] = note
        elif found := _RELATION.fullmatch(line):
            relations.append(found)
        elif _OTHER_ANNOTATION.match(line):
            source.losses[_UNREAD] += 1
        elif line.strip():
            raise InputError(f"line {number} of {span_file.path.name} is no brat annotation")
    noted = [
        (name, span._replace(value=notes[name][0], rule=notes[name][1]) if name in notes else span)
        for name, span in spans
    ]
    by_name, links = dict(noted), []
    for name, kind, first, second in (relation.groups() for relation in relations):
        if [by_name[end].label in TIME_TYPES for end in (first, second) if end in by_name] == [False, True]:
            links.append(Link(by_name[first][:2], by_name[second][:2], kind, notes.get(name, ("", ""))[1]))
        else:
            source.losses[_UNREAD] += 1
    document = Document(source.id, text, in_order(span for _, span in noted), links=tuple(sorted(links)))
    yield with_own_line_ends(document, source.path)


def _value_and_rule(note: str) -> tuple[str, str]:
    return (value[1], rule_in(note[value.end() :])) if (value := _VALUE.match(note)) else ("", rule_in(note))


def _spans(text: str, line: re.Match[str], source: Source) -> list[Span]:
    """Fragments with only white space between them are one span."""
    name = f"{line[1]} of {source.path.with_suffix('.ann').name}"
    pairs = [fragment.split() for fragment in line[3].split(";")]
    fragments = [checked_span(text, start, end, line[2], name) for start, end in pairs]
    whole = " ".join(text[fragment.start : fragment.end] for fragment in fragments)
    checked_span(whole, 0, len(whole), line[2], name, line[4], place=line[3])
    spans: list[Span] = []
    for fragment in sorted(fragments):
        if spans and not text[spans[-1].end : fragment.start].strip():
            spans[-1] = spans[-1]._replace(end=max(fragment.end, spans[-1].end))
        else:
            spans.append(fragment)
    if len(spans) > 1:
        source.losses["spans with gaps were read as several spans"] += 1
    return spans


def write(documents: Iterable[Document], destination: Destination) -> None:
    labels = dict.fromkeys(plain_label(label, destination) for label in destination.labels)
    relations: list[str] = []
    for original in documents:
        stem = destination.stem_for(original.id)
        document = with_line_feeds(original)
        lines, names = [], {}
        for number, span in enumerate(document.spans, 1):
            if not (fragments := list(_FRAGMENT.finditer(document.text, span.start, span.end))):
                destination.losses["spans of only line breaks were left out"] += 1
                continue
            label = plain_label(span.label, destination)
            labels[label] = None
            offsets = ";".join(f"{fragment.start()} {fragment.end()}" for fragment in fragments)
            lines.append(f"T{number}\t{label} {offsets}\t{' '.join(fragment[0] for fragment in fragments)}\n")
            names[span.label in TIME_TYPES, span[:2]] = f"T{number}"
            if note := " ".join([*(["value", *span.value.split()] if span.value else []), rule_note(span)]).strip():
                lines.append(f"#{number}\tAnnotatorNotes T{number}\t{note}\n")
        for number, link in enumerate(document.links, len(document.spans) + 1):
            event, time = names.get((False, link.event)), names.get((True, link.time))
            lines += [f"R{number}\t{plain_label(link.type, destination)} Arg1:{event} Arg2:{time}\n"] * bool(
                event and time
            )
            lines += [f"#{number}\tAnnotatorNotes R{number}\t{rule_note(link)}\n"] * bool(event and time and link.rule)
            relations = [f"{kind}\tArg1:<ENTITY>, Arg2:<ENTITY>" for kind in LINK_TYPES]
        destination.put(f"{stem}.txt", document.text)
        destination.put(f"{stem}.ann", "".join(lines))
        put_line_ends(original, stem, destination)
    destination.put(
        "annotation.conf", "\n".join(["[entities]", *labels, "[relations]", *relations, "[events]", "[attributes]", ""])
    )
