"""The sparse product: the one seam between CPython, which has SciPy, and the browser."""

import sys
from typing import TYPE_CHECKING, Any, Protocol

import numpy as np

from lsi_core.linalg.arrays import Floats

if TYPE_CHECKING:
    from lsi_core.linalg.sparse import Sparse

HAS_SCIPY = sys.platform != "emscripten"

_GROUP = 4096
"""Entries multiplied in one call: enough to hide the call, few enough to stay in cache."""

_PANEL = 32
"""Dense columns multiplied in one pass, for the same two reasons."""


class Kernel(Protocol):
    """A sparse matrix laid out for products with blocks of columns."""

    def __matmul__(self, dense: Floats, /) -> Floats: ...


def kernel_pair(matrix: "Sparse") -> tuple[Kernel, Kernel]:
    """Kernels for many products with a matrix and with its transpose. The caller owns them."""
    if HAS_SCIPY and len(matrix.values) > 20_000:
        stored = scipy_rows(matrix)
        # Products run along the stored side and jump about the other, which should fit in cache.
        if matrix.width > 4 * matrix.height:
            stored = stored.tocsc()
        return stored, stored.T
    # The transpose goes first, so that its plain form is freed before the second layout is made.
    columns = PaddedRows(matrix.transpose())
    return PaddedRows(matrix), columns


def scipy_rows(matrix: "Sparse") -> Any:
    """The matrix as SciPy's CSR array, on the same memory."""
    from scipy.sparse import csr_array  # type: ignore[import-untyped,unused-ignore]

    # SciPy would copy the columns to 64 bits to match 64-bit starts.
    starts = matrix.starts.astype(np.int32) if len(matrix.values) < 2**31 else matrix.starts
    return csr_array((matrix.values, matrix.columns, starts), (matrix.height, matrix.width))


def summed_product(matrix: "Sparse", dense: Floats) -> Floats:
    """A product with no set-up, for one vector or a small job."""
    dtype = np.result_type(matrix.values, dense)
    product = np.zeros((matrix.height, *dense.shape[1:]), dtype)
    filled = np.flatnonzero(matrix.row_sizes)
    if dense.ndim == 1:
        # "clip" skips a bounds check that costs as much as the copy.
        parts = dense.take(matrix.columns, mode="clip") * matrix.values
    else:
        # `take` would first copy all of a sliced block, such as the first k columns of U.
        parts = dense[matrix.columns] * matrix.values[:, None]
    product[filled] = np.add.reduceat(parts, matrix.starts[filled])
    return product


class PaddedRows:
    """Rows of nearly equal length, padded with zeros into rectangles.

    A rectangle's product is two NumPy calls: gather the dense rows that its entries name, then
    multiply them by the values as a stack of small matrices. Nothing is scattered.
    """

    def __init__(self, matrix: "Sparse") -> None:
        sizes = matrix.row_sizes
        order = np.argsort(sizes, kind="stable")
        sizes, starts = sizes[order], matrix.starts[order].astype(np.intp)
        self._dtype = matrix.values.dtype
        self._places = np.empty_like(order)
        self._places[order] = np.arange(len(order))
        self._groups = []
        first = int(np.searchsorted(sizes, 1))
        while first < len(sizes):
            shortest = int(sizes[first])
            alike = int(sizes.searchsorted(sizes[first] + shortest // 8, "right"))
            rows = slice(first, min(alike, first + max(1, _GROUP // shortest)))
            steps = np.arange(sizes[rows.stop - 1], dtype=np.intp)
            entries = starts[rows, None] + steps
            values = matrix.values.take(entries, mode="clip")
            values[:, shortest:][steps[shortest:] >= sizes[rows, None]] = 0
            columns = matrix.columns.take(entries, mode="clip").astype(np.intp, copy=False)
            self._groups.append((rows, columns, values[:, None, :]))
            first = rows.stop

    def __matmul__(self, dense: Floats) -> Floats:
        dtype = np.result_type(self._dtype, dense)
        if dense.shape[1] <= _PANEL:
            return self._times_panel(np.ascontiguousarray(dense, dtype))
        product = np.empty((len(self._places), dense.shape[1]), dtype)
        for start in range(0, dense.shape[1], _PANEL):
            panel = slice(start, start + _PANEL)
            product[:, panel] = self._times_panel(np.ascontiguousarray(dense[:, panel], dtype))
        return product

    def _times_panel(self, panel: Floats) -> Floats:
        by_length = np.zeros((len(self._places), 1, panel.shape[1]), panel.dtype)
        for rows, columns, values in self._groups:
            np.matmul(values, panel.take(columns, axis=0, mode="clip"), out=by_length[rows])
        return by_length[:, 0].take(self._places, axis=0, mode="clip")
