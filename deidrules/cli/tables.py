"""Plain tables for the terminal. Nothing is cut to its width, so the output can be piped and searched."""

from collections.abc import Sequence


def _cell(value: object) -> str:
    return "-" if value is None else f"{value:.4f}" if isinstance(value, float) else str(value)


def table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    """Columns of numbers are set to the right."""
    cells = [list(header), *([_cell(value) for value in row] for row in rows)]
    columns = range(len(header))
    widths = [max(len(row[column]) for row in cells) for column in columns]
    numeric = [any(isinstance(row[column], int | float) for row in rows) for column in columns]
    lines = (
        "  ".join(row[c].rjust(widths[c]) if numeric[c] else row[c].ljust(widths[c]) for c in columns) for row in cells
    )
    return "\n".join(line.rstrip() for line in lines)
