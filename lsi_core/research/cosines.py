"""Cosines with unit vectors, and the best of them."""

import numpy as np

from lsi_core.linalg.arrays import Floats, Ints, Mask
from lsi_core.linalg.dense import matmul, top


def cosines(units: Floats, others: Floats) -> Floats:
    """Each row of `units` with one unit vector, or with each row of `others`."""
    products = matmul(units, others.astype(units.dtype, copy=False).T)
    # Rounding can carry the product of two unit vectors just past 1.
    return np.clip(products, -1, 1, out=products)


def best(scores: Floats, allowed: Mask, count: int) -> Ints:
    """The indices of the highest allowed scores, descending."""
    indices = np.flatnonzero(allowed)
    return indices[top(scores[indices], count)]
