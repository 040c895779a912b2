"""Chosen rows and columns of one matrix, computed only when they are read."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from lsi_core.base.declaration import checked
from lsi_core.base.errors import LimitError, OptionError
from lsi_core.base.notices import Notice, counted
from lsi_core.base.results import html_table
from lsi_core.linalg.arrays import Floats, Ints
from lsi_core.space.space import Space
from lsi_core.tables.arranging import opening_order
from lsi_core.tables.axes import Axis, Selection, names, positions
from lsi_core.tables.matrices import MATRICES, MATRIX, Matrix

MOST_CELLS = 100_000_000
_BLOCK_CELLS = 1_000_000


@dataclass(frozen=True, eq=False, repr=False)
class Table:
    """Totals are those of whole rows and columns of the matrix, whatever part was chosen."""

    space: Space
    matrix: Matrix
    row_positions: Ints
    column_positions: Ints

    def __repr__(self) -> str:
        return f"Table({self.matrix.title}: {self.size})"

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.row_positions), len(self.column_positions)

    @property
    def size(self) -> str:
        """'11 terms by 3 documents'."""
        sides = zip(self.shape, (self.matrix.rows, self.matrix.columns), strict=True)
        return " by ".join(counted(count, axis.removesuffix("s")) for count, axis in sides)

    @cached_property
    def rows(self) -> list[str]:
        return self._names(self.matrix.rows, self.row_positions)

    @cached_property
    def columns(self) -> list[str]:
        return self._names(self.matrix.columns, self.column_positions)

    @cached_property
    def values(self) -> Floats:
        """Every cell as one array. `blocks` and `lines` read a table of any size."""
        height, width = self.shape
        if height * width > MOST_CELLS:
            raise LimitError(
                f"{self.size} make {height * width:,} cells, and one array holds at most "
                f"{MOST_CELLS:,}. Choose terms or documents, or read it in parts with blocks()."
            )
        return self.matrix.form(self.space).window(self.row_positions, self.column_positions)

    @property
    def row_totals(self) -> Floats:
        return self.matrix.form(self.space).row_totals[self.row_positions]

    @property
    def column_totals(self) -> Floats:
        return self.matrix.form(self.space).column_totals[self.column_positions]

    @property
    def total(self) -> float:
        return float(self.matrix.form(self.space).column_totals.sum())

    def blocks(self) -> Iterator["Table"]:
        """The table in bands of rows, each of about a million cells."""
        step = max(1, _BLOCK_CELLS // max(1, self.shape[1]))
        for start in range(0, self.shape[0], step):
            yield replace(self, row_positions=self.row_positions[start : start + step])

    def lines(self) -> Iterator[tuple[str, Floats]]:
        """Each row's name and values."""
        for block in self.blocks():
            yield from zip(block.rows, block.values, strict=True)

    def preview(self, height: int = 20, width: int = 8) -> tuple["Table", list[Notice]]:
        """The table if it is this small, else a corner of it and a notice that says so."""
        corner = replace(
            self,
            row_positions=self._leading(self.matrix.rows, self.row_positions, height),
            column_positions=self._leading(self.matrix.columns, self.column_positions, width),
        )
        message = f"This is a window of {corner.size}, out of {self.size}."
        return corner, [] if corner.shape == self.shape else [Notice("window", message)]

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Floats:
        return np.array(self.values, dtype, copy=copy)

    def _repr_html_(self) -> str:
        corner, notices = self.preview()
        lines = ([name, *values] for name, values in corner.lines())
        return html_table([self.matrix.title, *corner.columns], lines, notices)

    def _names(self, axis: Axis, chosen: Ints) -> list[str]:
        return list(map(names(self.space, axis).__getitem__, chosen.tolist()))

    def _leading(self, axis: Axis, chosen: Ints, most: int) -> Ints:
        # The first terms of the alphabet are mostly rare, and would show only zeros.
        whole = np.array_equal(chosen, positions(self.space, axis, None))
        return (opening_order(self.space, axis) if whole and len(chosen) > most else chosen)[:most]


def table(
    space: Space,
    matrix: str = "ak",
    *,
    terms: Selection = None,
    documents: Selection = None,
    dimensions: Selection = None,
) -> Table:
    """A matrix, or the part of it at some words, ids or dimension numbers, or a slice of positions.

    `matrix` is counts, a, ak, difference, u, s, v, cooccurrence, term-term, overlap or
    document-document. Nothing is computed until the table's cells are read.
    """
    name = checked("matrix", matrix, MATRIX)
    chosen = MATRICES[name]
    given = {"terms": terms, "documents": documents, "dimensions": dimensions}
    for axis, selection in given.items():
        if selection is not None and axis not in (chosen.rows, chosen.columns):
            message = f"The matrix {name} is {chosen.rows} by {chosen.columns}: it has no {axis}."
            raise OptionError(message, option=axis)
    sides = {axis: positions(space, axis, given[axis]) for axis in {chosen.rows, chosen.columns}}
    return Table(space, chosen, sides[chosen.rows], sides[chosen.columns])
