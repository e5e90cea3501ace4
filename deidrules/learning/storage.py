"""The model file: a ZIP of a description in JSON and the weights in CRFsuite's own format. It is no pickle."""

import hashlib
import json
import zipfile
import zlib
from dataclasses import asdict, dataclass, field
from functools import cached_property
from pathlib import Path

from deidrules.errors import InputError
from deidrules.files import whole_file
from deidrules.schemes import Scheme

FORMAT_KEY, FORMAT_VERSION = "deidrules_model", 1
_DESCRIPTION, _WEIGHTS = "model.json", "weights.crfsuite"
_LARGEST = 1_000_000_000  # bytes, unpacked


@dataclass(frozen=True)
class Model:
    weights: bytes
    labels: list[str]
    pack: str
    pack_digest: str
    scheme_name: str | None
    scheme: Scheme | None  # kept whole, so that the model needs no other file
    documents: int
    seed: int
    with_pack: bool = True
    rules: list[str] = field(default_factory=list)  # those that it has seen at work, and so may overrule
    notes: list[str] = field(default_factory=list)  # a short digest of each text that it learnt from

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.weights).hexdigest()

    def save(self, path: Path) -> None:
        description = {FORMAT_KEY: FORMAT_VERSION} | asdict(self)
        del description["weights"]
        path.parent.mkdir(parents=True, exist_ok=True)
        with whole_file(path) as file, zipfile.ZipFile(file, "w") as archive:
            for name, content in (_DESCRIPTION, json.dumps(description, indent=2).encode()), (_WEIGHTS, self.weights):
                archive.writestr(
                    zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED
                )  # with no time: equal runs, equal files


def note_digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:10]


def load_model(path: str | Path) -> Model:
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > _LARGEST:
                raise InputError(f"{path} is larger than any model, unpacked")
            description, weights = json.loads(archive.read(_DESCRIPTION)), archive.read(_WEIGHTS)
        if (version := description.pop(FORMAT_KEY)) > FORMAT_VERSION:
            raise InputError(f"{path} has model format {version}, which needs a newer deidrules")
        if weights[:4] != b"lCRF" or int.from_bytes(weights[4:8], "little") != len(weights):  # CRFsuite would crash
            raise ValueError
        description["scheme"] = description["scheme"] and Scheme(**description["scheme"])
        return Model(weights, **description)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, TypeError, AttributeError):
        raise InputError(f"{path} is no model of deidrules, or is damaged") from None
