"""The secret from which surrogates, date shifts and pseudonyms derive. There is no default key."""

import hmac
import os
import re
import secrets
from dataclasses import dataclass, field
from hashlib import blake2b
from pathlib import Path

from deidrules.decoding import decode
from deidrules.errors import InputError

_HEADING = "deidrules key, format 1. Keep it secret, and keep a copy: it cannot be made again."
_SECRET = re.compile(r"^\s*([0-9a-fA-F]{64})\s*$", re.MULTILINE)
_LARGEST_FILE = 4096


@dataclass(frozen=True)
class Key:
    secret: bytes = field(repr=False)

    def derive(self, *purpose: str) -> "Key":
        """A key of its own for one use or one patient, by HMAC-SHA-256."""
        return Key(hmac.digest(self.secret, "\0".join(purpose).encode(errors="replace"), "sha256"))

    def number(self, subject: str) -> int:
        """256 bits that only this key and subject give. Keyed BLAKE2 is as strong a MAC as HMAC, and quicker."""
        return int.from_bytes(blake2b(subject.encode(errors="replace"), key=self.secret, digest_size=32).digest())


def write_new_key(path: Path) -> None:
    try:
        handle = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
    except FileExistsError:
        raise InputError(f"{path} exists, and a key is never overwritten") from None
    try:
        with os.fdopen(handle, "w") as file:
            file.write(f"# {_HEADING}\n{secrets.token_hex(32)}\n")
    except OSError:
        path.unlink()
        raise


def read_key(path: str | Path) -> Key:
    try:
        with Path(path).open("rb") as file:
            found = _SECRET.findall(decode(file.read(_LARGEST_FILE)))
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except InputError:
        found = []
    if len(found) != 1:
        raise InputError(f"{path} is no key; make one with: deidrules key -o FILE")
    return Key(bytes.fromhex(found[0]))
