"""The JSON Schema of a pack's files, from the dataclasses that the loader reads them into."""

from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from deidrules.packs.schema import PackFile
from deidrules.yaml_files import fields_of

_Schema = dict[str, Any]
_SCALARS: dict[object, _Schema] = {
    str: {"type": ["string", "number", "boolean"]},  # the loader takes 0755 and NO as text
    int: {"type": "integer"},
    bool: {"type": "boolean"},
}


def pack_schema() -> _Schema:
    records: dict[str, _Schema] = {}
    _schema_of(PackFile, records)
    whole = records.pop(PackFile.__name__)
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "deidrules pack",
        **whole,
        "definitions": records,
    }


def _schema_of(shape: Any, records: dict[str, _Schema]) -> _Schema:
    origin, arguments = get_origin(shape), [one for one in get_args(shape) if one is not NoneType]
    if origin in (Union, UnionType):
        options = [_schema_of(one, records) for one in arguments]
        return options[0] if len(options) == 1 else {"anyOf": options}
    if origin is Literal:
        return {"enum": arguments}
    if origin is list:  # one value stands for a list of one
        item = _schema_of(arguments[0], records)
        return {"anyOf": [{"type": "array", "items": item}, item, {"type": "null"}]}
    if origin is dict:
        return {"type": ["object", "null"], "additionalProperties": _schema_of(arguments[1], records)}
    if shape in _SCALARS:
        return _SCALARS[shape]
    if (name := shape.__name__) not in records:
        record = records[name] = {"type": "object", "additionalProperties": False}
        record["properties"] = {key: _schema_of(kind, records) for key, (_, kind, _) in fields_of(shape).items()}
        record["required"] = [key for key, (_, _, required) in fields_of(shape).items() if required]
    return {"$ref": f"#/definitions/{name}"}
