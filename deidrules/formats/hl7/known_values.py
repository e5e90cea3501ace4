"""The identifiers in a field of each HL7 data type, to be sought in the report."""

from collections.abc import Iterator

from deidrules.model import KnownValue

_ADDRESS = {0: "STREET", 1: "STREET", 2: "CITY", 4: "ZIP", 8: "LOCATION-OTHER"}


def values_in(kind: str, label: str, components: list[list[str]]) -> Iterator[KnownValue]:
    """`components` are one repetition's, each as its unescaped subcomponents."""
    firsts = [component[0] for component in components] + [""] * 12
    if kind == "staff":  # its number, then its name; as subcomponents in the type NDL
        number, *name = components[0][:4] if len(components[0]) > 2 else firsts[:4]
        is_name = not any(name) and not any(map(str.isdecimal, number))
        found = [(label, number)] if is_name else [("IDNUM", number), (label, _name(name))]
    elif kind == "name":
        found = [(label, _name(firsts[:3]))]
    elif kind == "address":
        found = [(own, firsts[place]) for place, own in _ADDRESS.items()]
    elif kind == "contact":
        numbers = firsts[0], firsts[5] + firsts[6], firsts[6], firsts[11]
        found = [("EMAIL", firsts[3]), *((label, number) for number in numbers)]
    elif kind == "place":
        found = [(label, value) for value in firsts[:2] if not value.replace(".", "").isdecimal()]
    else:
        found = [(label, firsts[0][:8] if kind == "time" else firsts[0])]
    return (KnownValue(own, value) for own, value in found if value.strip(' "'))


def _name(components: list[str]) -> str:
    family, *given = components
    return ", ".join(filter(None, [family, " ".join(filter(None, given))]))
