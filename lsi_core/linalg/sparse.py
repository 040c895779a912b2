"""A compressed sparse row matrix on NumPy alone."""

import sys
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lsi_core.linalg import kernels
from lsi_core.linalg.arrays import Floats, Ints, Mask

_WORTH_A_LAYOUT = 100_000
"""Multiplications from which padding the rows pays for itself."""

_WORTH_SCIPY = 3_000_000
"""Multiplications from which SciPy is used: importing it takes longer than any smaller product."""

_LARGEST_KEPT_LAYOUT = 4_000_000
"""Entries. A layout is as large as its matrix, so that of a larger one is not kept."""


@dataclass(frozen=True, eq=False)
class Sparse:
    """Row i holds `values[starts[i]:starts[i + 1]]`, at ascending `columns` of the same slice."""

    starts: Ints
    columns: Ints
    values: Floats
    width: int

    @classmethod
    def from_dense(cls, dense: Floats) -> "Sparse":
        rows, columns = np.nonzero(dense)
        starts = np.searchsorted(rows, np.arange(len(dense) + 1))
        return cls(starts, columns.astype(np.int32), dense[rows, columns], dense.shape[1])

    @property
    def height(self) -> int:
        return len(self.starts) - 1

    @property
    def row_sizes(self) -> Ints:
        return np.diff(self.starts)

    def entry_rows(self) -> Ints:
        """The row of each entry."""
        return np.repeat(np.arange(self.height, dtype=np.int32), self.row_sizes)

    def row(self, index: int) -> tuple[Ints, Floats]:
        span = slice(self.starts[index], self.starts[index + 1])
        return self.columns[span], self.values[span]

    def with_values(self, values: Floats) -> "Sparse":
        return Sparse(self.starts, self.columns, values, self.width)

    def take_rows(self, rows: Ints) -> "Sparse":
        sizes = self.starts[rows + 1] - self.starts[rows]
        starts = np.concatenate(([0], np.cumsum(sizes)))
        entries = np.repeat(self.starts[rows] - starts[:-1], sizes) + np.arange(starts[-1])
        return Sparse(starts, self.columns[entries], self.values[entries], self.width)

    def where(self, kept: Mask, width: int | None = None) -> "Sparse":
        """Only the entries marked in `kept`."""
        entries = np.flatnonzero(kept)
        starts = np.searchsorted(entries, self.starts)
        width = self.width if width is None else width
        return Sparse(starts, self.columns[entries], self.values[entries], width)

    def first_columns(self, width: int) -> "Sparse":
        return self if width == self.width else self.where(self.columns < width, width)

    def stacked(self, below: "Sparse") -> "Sparse":
        return Sparse(
            np.concatenate((self.starts, below.starts[1:] + self.starts[-1])),
            np.concatenate((self.columns, below.columns)),
            np.concatenate((self.values, below.values), dtype=self.values.dtype),
            max(self.width, below.width),
        )

    def row_sums(self) -> Floats:
        sums = np.zeros(self.height)
        filled = np.flatnonzero(self.row_sizes)
        sums[filled] = np.add.reduceat(self.values, self.starts[filled], dtype=np.float64)
        return sums

    def row_lengths(self) -> Floats:
        """The Euclidean length of each row."""
        return np.sqrt(self.with_values(np.square(self.values)).row_sums())

    def rows_over(self, divisors: Floats) -> "Sparse":
        """Each row over its divisor. A row whose divisor is 0 stays as it is."""
        divisors = np.where(divisors > 0, divisors, 1).astype(self.values.dtype)
        each = np.repeat(divisors, self.row_sizes)
        return self.with_values(np.divide(self.values, each, out=each))

    def rows_with(self, entries: Mask) -> Mask:
        """The rows that have any of the marked entries."""
        found, filled = np.zeros(self.height, bool), np.flatnonzero(self.row_sizes)
        found[filled] = np.logical_or.reduceat(entries, self.starts[filled])
        return found

    def column_sums(self) -> Floats:
        return np.bincount(self.columns, self.values, self.width).astype(np.float64)

    def dense(self) -> Floats:
        dense = np.zeros((self.height, self.width), self.values.dtype)
        dense[self.entry_rows(), self.columns] = self.values
        return dense

    @cached_property
    def transposed(self) -> "Sparse":
        return self.transpose()

    def transpose(self) -> "Sparse":
        """A transpose that is not kept with this matrix."""
        # Both ways give the same arrays, so SciPy is taken whenever its import is already paid for.
        least = _WORTH_A_LAYOUT if "scipy.sparse" in sys.modules else _WORTH_SCIPY
        if kernels.HAS_SCIPY and len(self.values) > least:
            flipped = kernels.scipy_rows(self).tocsc()
            return Sparse(flipped.indptr, flipped.indices, flipped.data, self.height)
        # NumPy sorts 16-bit keys in linear time, so wider ones are sorted a half at a time.
        order = np.argsort(self.columns.astype(np.uint16), kind="stable")
        if self.width > 1 << 16:
            high = (self.columns >> 16).astype(np.uint16).take(order, mode="clip")
            order = order.take(np.argsort(high, kind="stable"), mode="clip")
        starts = np.concatenate(([0], np.cumsum(np.bincount(self.columns, minlength=self.width))))
        rows = self.entry_rows().take(order, mode="clip")
        return Sparse(starts, rows, self.values.take(order, mode="clip"), self.height)

    def __matmul__(self, dense: Floats) -> Floats:
        """The product with a vector or a block of columns."""
        if len(dense) != self.width:
            raise ValueError(f"Cannot multiply {self.width} columns by {len(dense)} rows.")
        work = len(self.values) * (dense.shape[1] if dense.ndim > 1 else 1)
        if kernels.HAS_SCIPY and work > _WORTH_SCIPY:
            product: Floats = kernels.scipy_rows(self) @ dense
            return product
        # A layout starts with a contiguous copy of `dense`, which a few short rows cannot repay.
        if dense.ndim == 1 or work < max(_WORTH_A_LAYOUT, dense.size // 4):
            return kernels.summed_product(self, dense)
        keep = len(self.values) <= _LARGEST_KEPT_LAYOUT
        return (self._padded if keep else kernels.PaddedRows(self)) @ dense

    @cached_property
    def _padded(self) -> kernels.PaddedRows:
        return kernels.PaddedRows(self)
