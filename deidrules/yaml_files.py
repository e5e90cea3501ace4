"""Reads a YAML file into dataclasses, naming the file and line of any mistake.

Every scalar is read as text and converted by its field's type, so `NO` and `0755` stay as they were written.
"""

import dataclasses
import re
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

import yaml

from deidrules.decoding import read_text
from deidrules.errors import InputError, PackError, suggestion

T = TypeVar("T")
_BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}
_NODE_NAMES = {yaml.ScalarNode: "a single value", yaml.SequenceNode: "a list", yaml.MappingNode: "keys with values"}


class Located(str):
    """Text that knows the file and line where it was written."""

    origin: str


def located(text: str, origin: str) -> Located:
    result = Located(text)
    result.origin = origin
    return result


def mistake(where: object, cause: str) -> PackError:
    """An error at the place where a value was written."""
    return PackError(f"{where.origin}: {cause}" if isinstance(where, Located) else cause)


def read_yaml(path: Path, shape: type[T]) -> T:
    try:
        root = yaml.compose(read_text(path), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    except InputError as error:
        raise PackError(f"{path}: {error}") from None
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        hint = "; put patterns in single quotes, and indent with spaces"
        raise PackError(f"{path}:{mark.line + 1 if mark else 1}: not valid YAML: {error.problem}{hint}") from None
    except yaml.YAMLError:
        raise PackError(f"{path}: not valid YAML: it holds a control character") from None
    empty = yaml.MappingNode("", [], yaml.Mark("", 0, 0, 0, None, 0))
    return cast(T, _Reader(path).convert(root or empty, shape, "the file"))


@cache
def fields_of(shape: Any) -> dict[str, tuple[str, Any, bool]]:
    """By YAML key: the attribute, its type, and whether it is required. `in_` is written `in`."""
    hints = get_type_hints(shape)
    return {
        field.name.rstrip("_"): (field.name, hints[field.name], field.default is field.default_factory)
        for field in dataclasses.fields(shape)
    }


def _node_type(shape: Any) -> type[yaml.Node]:
    if get_origin(shape) is list:
        return yaml.SequenceNode
    return yaml.MappingNode if get_origin(shape) is dict or dataclasses.is_dataclass(shape) else yaml.ScalarNode


class _Reader:
    def __init__(self, path: Path) -> None:
        self.path = path

    def origin(self, node: yaml.Node) -> str:
        return f"{self.path}:{node.start_mark.line + 1}"

    def fail(self, node: yaml.Node, cause: str) -> PackError:
        return PackError(f"{self.origin(node)}: {cause}")

    def convert(self, node: yaml.Node, shape: Any, name: str) -> Any:
        options = get_args(shape) if get_origin(shape) in (Union, UnionType) else (shape,)
        options = tuple(option for option in options if option is not NoneType)
        shape = next((o for o in options if isinstance(node, _node_type(o))), options[0])
        blank = isinstance(node, yaml.ScalarNode) and not node.value
        if get_origin(shape) is list:  # one value stands for a list of one
            if isinstance(node, yaml.ScalarNode) and not node.style and "," in node.value and get_args(shape) == (str,):
                raise self.fail(node, f"put the values of {name} in [ ], or one value with a comma in single quotes")
            items = node.value if isinstance(node, yaml.SequenceNode) or blank else [node]
            return [self.convert(item, get_args(shape)[0], name) for item in items]
        if not isinstance(node, _node_type(shape)) and not (blank and get_origin(shape) is dict):
            hint = "; put a value that starts with { or [ in single quotes" if shape is str else ""
            raise self.fail(node, f"{name} must be {_NODE_NAMES[_node_type(shape)]}{hint}")
        if get_origin(shape) is dict:
            return {key: self.convert(value, get_args(shape)[1], f"'{key}'") for key, value in self.pairs(node).items()}
        if dataclasses.is_dataclass(shape):
            return self.record(node, shape)
        return self.scalar(node, shape, name)

    def pairs(self, node: yaml.Node) -> dict[str, yaml.Node]:
        pairs: dict[str, yaml.Node] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise self.fail(key, "put a value that starts with {{ in single quotes")
            if key.value in pairs:
                raise self.fail(key, f"'{key.value}' is given twice")
            pairs[located(key.value, self.origin(key))] = value
        return pairs

    def record(self, node: yaml.Node, shape: Any) -> Any:
        fields, pairs = fields_of(shape), self.pairs(node)
        for key in pairs:
            if key not in fields:
                raise mistake(key, f"unknown key '{key}'{suggestion(key, fields)}")
        for key, (_, _, required) in fields.items():
            if required and key not in pairs:
                raise self.fail(node, f"'{key}' is missing")
        return shape(**{fields[key][0]: self.convert(item, fields[key][1], f"'{key}'") for key, item in pairs.items()})

    def scalar(self, node: yaml.Node, shape: Any, name: str) -> Any:
        text: str = node.value
        if len(text) > 2 and text[0] in "‘“" and text[-1] in "’”":
            raise self.fail(node, "these are a word processor's curly quotes; use straight single quotes")
        if shape is int:
            if not re.fullmatch(r"-?[0-9]{1,18}", text):
                raise self.fail(node, f"{name} must be a whole number, not '{text}'")
            return int(text)
        if shape is bool:
            if text.lower() not in _BOOLEANS:
                raise self.fail(node, f"{name} must be true or false, not '{text}'")
            return _BOOLEANS[text.lower()]
        if get_origin(shape) is Literal and text not in get_args(shape):
            raise self.fail(node, f"{name} cannot be '{text}'{suggestion(text, get_args(shape))}")
        return located(text, self.origin(node))


def built_in_or_file(name: str | Path, folder: Path, what: str) -> Path:
    """The YAML file of this name in one of the package's folders, or else the user's own."""
    built_in = {path.stem: path for path in folder.glob("*.yaml")}
    if isinstance(name, str) and name.lower() in built_in:
        return built_in[name.lower()]
    if not Path(name).is_file():
        raise InputError(f"unknown {what} '{name}'{suggestion(str(name), built_in)}")
    return Path(name)
