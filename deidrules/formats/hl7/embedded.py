"""Reads the files that an observation embeds. One file may be spread over several values."""

import base64

from deidrules.errors import InputError
from deidrules.formats.hl7.escapes import Separators
from deidrules.formats.rich_text import embedded_text


def text_of_files(values: list[list[list[str]]], marks: Separators) -> str:
    files: list[bytes] = []
    try:
        for components in values:
            *_, encoding, data = ["", *("".join(component) for component in components)]
            if len(components) == 4 or not data:
                continue
            data = marks.unescaped(data)
            if encoding.upper() not in ("A", "HEX", "BASE64"):
                raise InputError("has an unknown encoding")
            if encoding.upper() == "BASE64":
                files.append(base64.b64decode("".join(data.split()), validate=True))
            else:
                files.append(data.encode() if encoding.upper() == "A" else bytes.fromhex(data))
        starts = [place for place, data in enumerate(files) if not place or data.startswith((b"%PDF-", b"PK\3\4"))]
        wholes = (b"".join(files[start:end]) for start, end in zip(starts, [*starts[1:], None], strict=False))
        return "\n".join(map(embedded_text, wholes))
    except (InputError, ValueError) as error:
        cause = error if isinstance(error, InputError) else "is not encoded as it says"
        raise InputError(f"embeds a file that cannot be read: it {cause}") from None
