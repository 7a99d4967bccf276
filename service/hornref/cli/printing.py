"""Prints lines, tables and JSON for people to read."""

import json
import re
from collections.abc import Collection, Iterable, Sequence
from itertools import starmap, zip_longest

import click

# In a name, these would turn the rest of the line round, scores and all.
_DIRECTION_CONTROLS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def print_line(text: str, *, err: bool = False) -> None:
    # As bytes, so that a name cannot be too much for the terminal's code page.
    click.echo(text.encode(errors="backslashreplace"), err=err)


def warn(*warnings: str) -> None:
    for warning in warnings:
        print_line(f"Warning: {warning}", err=True)


def print_json(value: object) -> None:
    print_line(json.dumps(value, indent=2, ensure_ascii=False))


def print_table(
    headings: Sequence[str], rows: Iterable[Sequence[str]], left: Collection[int] = ()
) -> None:
    """Columns are set to the right, but for those in `left`. No cell is cut or read as markup."""
    # rich's own tables take a millisecond a row, which is most of a large club's standings.
    from rich.cells import cell_len

    lines = [headings, *([_DIRECTION_CONTROLS.sub("", cell) for cell in row] for row in rows)]
    widths = [max(map(cell_len, column)) for column in zip_longest(*lines, fillvalue="")]

    def padded(column: int, cell: str) -> str:
        gap = " " * (widths[column] - cell_len(cell))
        return cell + gap if column in left else gap + cell

    print_line("\n".join("  ".join(starmap(padded, enumerate(line))).rstrip() for line in lines))
