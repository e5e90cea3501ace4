"""JSON Lines with a digest in place of each text. They are read as JSON Lines, given the texts."""

from collections.abc import Iterable

from deidrules.formats.destination import Destination
from deidrules.formats.jsonl import DIGEST, annotations, digest_of
from deidrules.formats.records import json_line
from deidrules.model import Document


def write(documents: Iterable[Document], destination: Destination) -> None:
    with destination.stream() as file:
        for document in documents:
            file.write(json_line({"id": document.id, DIGEST: digest_of(document.text)} | annotations(document)))
