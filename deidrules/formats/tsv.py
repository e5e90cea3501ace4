"""Tables of text, separated by tabs. They are read like any other CSV."""

from functools import partial

from deidrules.formats import csv
from deidrules.formats.source import Source

read = csv.read
write = partial(csv.write, separator="\t")


def recognises(source: Source) -> bool:
    return True
