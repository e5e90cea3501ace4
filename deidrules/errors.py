"""The errors that a user can cause. Their messages are one line and never quote a note."""

from collections.abc import Iterable
from difflib import get_close_matches
from importlib.util import find_spec

_PACKAGES = {"pycrfsuite": "python-crfsuite"}  # where a module has another name


class DeidError(Exception):
    """Base class of every error that deidrules raises on purpose."""


class InputError(DeidError):
    """A file, option or value cannot be used."""


class PackError(DeidError):
    """A pack, policy or scheme has a mistake. The message starts with its file and line."""


class DocumentError(DeidError):
    """One document could not be processed whole, so none of it may be released."""


class StaleModelWarning(UserWarning):
    """A model's pack has changed since it was trained."""


def require_extra(extra: str, purpose: str, *modules: str) -> None:
    if missing := [module for module in modules if find_spec(module) is None]:
        package = _PACKAGES.get(missing[0], missing[0])
        raise InputError(f"{purpose} needs {package}: in the deidrules folder, run pip install '.[{extra}]'")


def suggestion(wrong: str, known: Iterable[str]) -> str:
    """The end of a message: the nearest known name or, when there are few, all of them."""
    names = sorted(known)
    by_lower_case = {name.lower(): name for name in names}
    if close := get_close_matches(wrong.lower(), by_lower_case, n=1):
        return f"; did you mean '{by_lower_case[close[0]]}'?"
    return f"; choose from {', '.join(names)}" if 0 < len(names) <= 16 else ""
