"""Opens the ZIP files that several formats are packed in."""

import zipfile
from typing import BinaryIO

from deidrules.errors import InputError

DAMAGED = "is damaged, encrypted, or not what its name says"


def open_archive(file: BinaryIO, limit: int) -> zipfile.ZipFile:
    """No member unpacks to more than its stated size, so the sum of those is a true bound."""
    try:
        archive = zipfile.ZipFile(file)
    except zipfile.BadZipFile:
        raise InputError(DAMAGED) from None
    if sum(member.file_size for member in archive.infolist()) > limit:
        raise InputError(f"unpacks to more than {limit // 1_000_000:,} MB")
    return archive
