"""The forms in which a matrix is held. Each gives any window and its totals from its parts."""

from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from lsi_core.linalg.arrays import Floats, Ints
from lsi_core.linalg.dense import matmul
from lsi_core.linalg.sparse import Sparse

_WORTH_A_TRANSPOSE = 1000
"""Columns from which a window is read along its rows instead."""

_SCRATCH_CELLS = 4_000_000
_MOST_AS_BITS = 200


class Form(Protocol):
    def window(self, rows: Ints, columns: Ints) -> Floats: ...

    @property
    def row_totals(self) -> Floats: ...

    @property
    def column_totals(self) -> Floats: ...


@dataclass(frozen=True, eq=False)
class Dense:
    values: Floats

    def window(self, rows: Ints, columns: Ints) -> Floats:
        return self.values[rows].take(columns, axis=1)

    @cached_property
    def row_totals(self) -> Floats:
        return np.asarray(self.values.sum(axis=1, dtype=np.float64))

    @cached_property
    def column_totals(self) -> Floats:
        return np.asarray(self.values.sum(axis=0, dtype=np.float64))


@dataclass(frozen=True, eq=False)
class ByColumn:
    """A sparse matrix stored a column to a row, as A is."""

    stored: Sparse

    def window(self, rows: Ints, columns: Ints) -> Floats:
        if len(columns) > max(len(rows), _WORTH_A_TRANSPOSE):
            return _picked(self.stored.transposed, rows, columns)
        return _picked(self.stored, columns, rows).T

    @cached_property
    def row_totals(self) -> Floats:
        return self.stored.column_sums()

    @cached_property
    def column_totals(self) -> Floats:
        return self.stored.row_sums()


@dataclass(frozen=True, eq=False)
class Product:
    """`left @ right.T`, for two thin dense matrices."""

    left: Floats
    right: Floats

    def window(self, rows: Ints, columns: Ints) -> Floats:
        return matmul(_rows(self.left, rows), _rows(self.right, columns).T)

    @cached_property
    def row_totals(self) -> Floats:
        return _times_sum(self.left, self.right)

    @cached_property
    def column_totals(self) -> Floats:
        return _times_sum(self.right, self.left)


@dataclass(frozen=True, eq=False)
class Gram:
    """The dot product of each row of a sparse matrix with each other."""

    items: Sparse

    def window(self, rows: Ints, columns: Ints) -> Floats:
        if len(rows) < len(columns):
            return self.window(columns, rows).T
        many = self.items if _is_all(rows, self.items.height) else self.items.take_rows(rows)
        values = np.empty((len(rows), len(columns)), self.items.values.dtype)
        step = max(1, _SCRATCH_CELLS // self.items.width)
        for start in range(0, len(columns), step):
            few = self.items.take_rows(columns[start : start + step])
            values[:, start : start + step] = many @ few.dense().T
        return values

    @cached_property
    def row_totals(self) -> Floats:
        return self.items @ self.items.column_sums()

    @property
    def column_totals(self) -> Floats:
        return self.row_totals


@dataclass(frozen=True, eq=False)
class Intersections(Gram):
    """A Gram matrix of ones. Common terms have long rows, which are quicker to meet as bits."""

    def window(self, rows: Ints, columns: Ints) -> Floats:
        if max(len(rows), len(columns)) > _MOST_AS_BITS:
            return super().window(rows, columns)
        across, values = self._bits(columns), np.empty((len(rows), len(columns)), np.float32)
        for row, bits in zip(values, self._bits(rows), strict=True):
            row[:] = np.bitwise_count(bits & across).sum(axis=1)
        return values

    def _bits(self, rows: Ints) -> NDArray[np.uint64]:
        words = -(-self.items.width // 64)
        packed = np.empty((len(rows), words), np.uint64)
        for line, row in zip(packed, rows, strict=True):
            present = np.zeros(64 * words, bool)
            present[self.items.row(row)[0]] = True
            line[:] = np.packbits(present).view(np.uint64)
        return packed


@dataclass(frozen=True, eq=False)
class Difference:
    after: Form
    before: Form

    def window(self, rows: Ints, columns: Ints) -> Floats:
        return self.after.window(rows, columns) - self.before.window(rows, columns)

    @cached_property
    def row_totals(self) -> Floats:
        return self.after.row_totals - self.before.row_totals

    @cached_property
    def column_totals(self) -> Floats:
        return self.after.column_totals - self.before.column_totals


def _picked(matrix: Sparse, rows: Ints, columns: Ints) -> Floats:
    taken = matrix.take_rows(rows)
    places = np.full(matrix.width, len(columns), np.int32)
    places[columns] = np.arange(len(columns))
    # Unwanted entries land in one spare column. A column asked for twice is filled once.
    values = np.zeros((len(rows), len(columns) + 1), matrix.values.dtype)
    values[taken.entry_rows(), places[taken.columns]] = taken.values
    return values.take(places[columns], axis=1)


def _rows(matrix: Floats, rows: Ints) -> Floats:
    return matrix if _is_all(rows, len(matrix)) else matrix[rows]


def _is_all(indices: Ints, size: int) -> bool:
    return len(indices) == size and bool((indices == np.arange(size)).all())


def _times_sum(matrix: Floats, summed: Floats) -> Floats:
    total = summed.sum(axis=0, dtype=np.float64).astype(matrix.dtype)
    return matmul(matrix, total).astype(np.float64)
