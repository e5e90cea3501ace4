"""Writes the steps of a rule as one pattern."""

import regex

from deidrules.language.syntax import PatternSyntaxError
from deidrules.packs.schema import PatternSpec, StepSpec

_BETWEEN_STEPS = r"\y ?"


def as_pattern(spec: PatternSpec) -> str:
    if isinstance(spec, str):
        return spec
    source = ""
    for step in spec if isinstance(spec, list) else [spec]:
        source += _of_step(StepSpec(pattern=step) if isinstance(step, str) else step, first=not source)
    return source


def _of_step(step: StepSpec, first: bool) -> str:
    options = [as_pattern(option) for option in step.any]
    options += [step.pattern] if step.pattern else []
    options += ["{{" + step.list_ + "}}"] if step.list_ else []
    if not options:
        raise PatternSyntaxError("a step needs 'list', 'pattern' or 'any'")
    source = "(?:" + "|".join(f"(?i:{o[4:]})" if o.startswith("(?i)") else o for o in options) + ")"
    if step.repeat:
        source = f"{source}(?:{_BETWEEN_STEPS}{source})*"
    if step.as_:
        source = f"(?P<{step.as_}>{source})"
    source = source if first else _BETWEEN_STEPS + source
    return f"(?:{source})?" if step.optional else source


def macro_pattern(macro: str | list[str] | StepSpec) -> str:
    """A list holds literal words, of which the longer is tried first."""
    if isinstance(macro, list):
        words = sorted(macro, key=len, reverse=True)
        return "|".join(regex.escape(word, literal_spaces=True) for word in words) or "(?!)"
    return as_pattern(macro)
