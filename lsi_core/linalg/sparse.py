"""A compressed sparse row matrix on NumPy alone."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lsi_core.linalg.arrays import Floats, Ints, Mask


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
        return np.bincount(self.entry_rows(), self.values, self.height).astype(np.float64)

    def column_sums(self) -> Floats:
        return np.bincount(self.columns, self.values, self.width).astype(np.float64)

    def dense(self) -> Floats:
        dense = np.zeros((self.height, self.width), self.values.dtype)
        dense[self.entry_rows(), self.columns] = self.values
        return dense

    @cached_property
    def transposed(self) -> "Sparse":
        order = np.argsort(self.columns, kind="stable")
        starts = np.concatenate(([0], np.cumsum(np.bincount(self.columns, minlength=self.width))))
        return Sparse(starts, self.entry_rows()[order], self.values[order], self.height)

    def __matmul__(self, dense: Floats) -> Floats:
        """The product with a vector or a block of columns."""
        result = np.zeros((self.height, *dense.shape[1:]), np.result_type(self.values, dense))
        np.add.at(result, self.entry_rows(), (dense[self.columns].T * self.values).T)
        return result
