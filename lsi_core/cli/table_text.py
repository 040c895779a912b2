"""A table for people: fitted to a terminal by rich, and one whole line per row anywhere else."""

import numbers
import sys
from collections.abc import Iterable, Sequence
from typing import Any

from lsi_core.base.results import cell_text
from lsi_core.cli.messages import printable

_MOST_RICH_CELLS = 5_000
_MOST_RICH_COLUMNS = 12
_WIDEST_PADDING = 60


def print_table(header: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    rows = list(rows)
    if not rows:
        return
    numeric = [
        all(cell is None or isinstance(cell, numbers.Real) for cell in column)
        for column in zip(*rows, strict=True)
    ]
    cells = [[printable(" ".join(cell_text(c).split())) for c in row] for row in (header, *rows)]
    small = len(header) <= _MOST_RICH_COLUMNS and len(rows) * len(header) <= _MOST_RICH_CELLS
    (_print_rich if small and sys.stdout.isatty() else _print_padded)(cells, numeric)


def _print_rich(cells: list[list[str]], numeric: list[bool]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for name, is_number in zip(cells[0], numeric, strict=True):
        table.add_column(
            Text(name), justify="right" if is_number else "left", no_wrap=is_number, overflow="fold"
        )
    for row in cells[1:]:
        table.add_row(*map(Text, row))
    Console().print(table)


def _print_padded(cells: list[list[str]], numeric: list[bool]) -> None:
    widths = [min(_WIDEST_PADDING, max(map(len, column))) for column in zip(*cells, strict=True)]
    aligns = [str.rjust if is_number else str.ljust for is_number in numeric]
    for row in cells:
        padded = (align(c, width) for align, c, width in zip(aligns, row, widths, strict=True))
        sys.stdout.write("  ".join(padded).rstrip() + "\n")
