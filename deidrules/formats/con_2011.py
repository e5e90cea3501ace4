"""Concept files in the folders and names of i2b2 2011. `con` reads them."""

from collections.abc import Iterable

from deidrules.formats import con
from deidrules.formats.destination import Destination
from deidrules.model import Document


def write(documents: Iterable[Document], destination: Destination) -> None:
    con.write(documents, destination, "docs/{}.txt concepts/{}.txt.con")
