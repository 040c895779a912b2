"""Cosines with unit vectors, and the best of them."""

import numpy as np

from lsi_core.linalg.arrays import Floats, Ints, Mask
from lsi_core.linalg.dense import matmul, top

_STRIPES = 256


def cosines(units: Floats, others: Floats) -> Floats:
    """Each row of `units` with one unit vector, or with each row of `others`."""
    products = matmul(units, others.astype(units.dtype, copy=False).T)
    # Rounding can carry the product of two unit vectors just past 1.
    return np.clip(products, -1, 1, out=products)


def best(scores: Floats, allowed: Mask, count: int) -> Ints:
    """The indices of the highest allowed scores, descending."""
    indices = np.flatnonzero(allowed)
    return indices[top(scores[indices], count)]


def best_of_rows(scores: Floats, count: int, lowest: float) -> tuple[Ints, Ints]:
    """Rows and columns of each row's best scores from `lowest` up: descending, ties by column."""
    height, width = scores.shape
    bars = np.full(height, lowest, scores.dtype)
    if count <= _STRIPES <= width:
        # The best of each stripe of columns gives a bar that few but the winners reach, in one
        # pass that is much quicker than a partition of every row.
        whole = width - width % _STRIPES
        peaks = scores[:, :whole].reshape(height, -1, _STRIPES).max(axis=1)
        bars = np.maximum(bars, np.partition(peaks, -count, axis=1)[:, -count])
    rows, columns = np.divmod(np.flatnonzero(scores >= bars[:, None]), max(1, width))
    order = np.lexsort((-scores[rows, columns], rows))
    order = order[np.arange(len(rows)) - np.searchsorted(rows, rows) < count]
    return rows[order], columns[order]
