"""The one dense product, in each platform's fastest form, and the row operations beside it."""

import sys
from typing import cast

import numpy as np

from lsi_core.linalg.arrays import Floats, Ints

HAS_BLAS = sys.platform != "emscripten"

_SHORT = 32
"""Below this length, starting one of einsum's inner loops costs more than running it."""

_SPAN = 2048
"""The length of an inner loop whose rows stay in the fastest cache."""

_TILE = 1 << 16
"""Cells of an operand that stay in cache while the other operand passes over them."""


def matmul(left: Floats, right: Floats) -> Floats:
    """`left @ right` for matrices and vectors. Transposed and sliced views are fine."""
    return left @ right if HAS_BLAS else matmul_without_blas(left, right)


def matmul_without_blas(left: Floats, right: Floats) -> Floats:
    """Without BLAS, einsum's unrolled dot product of contiguous rows is NumPy's fastest loop."""
    if left.ndim == 1 or right.ndim == 1:
        indices = f"{'ij'[-left.ndim :]},{'jk'[: right.ndim]}"
        return cast(Floats, np.einsum(indices, left, right))
    (height, depth), width = left.shape, right.shape[1]
    wide = width >= max(height, 8 * _SHORT) and right.strides[1] == right.itemsize
    if depth < _SHORT and not wide:
        return left @ right
    product = np.zeros((height, width), np.result_type(left, right))
    if wide:
        # Adding multiples of long rows is nearly as fast, and spares turning them into columns.
        left = np.ascontiguousarray(left, product.dtype)
        for start in range(0, width, 2 * _SPAN):
            tile = slice(start, start + 2 * _SPAN)
            np.einsum("ij,jk->ik", left, right[:, tile], out=product[:, tile])
        return product
    span = min(depth, _SPAN)
    step = _TILE // span
    for start in range(0, depth, span):
        inner = slice(start, start + span)
        if width <= height:
            _add_dots(left[:, inner], right[inner].T, product, step)
        else:
            _add_dots(right[inner].T, left[:, inner], product.T, step)
    return product


def _add_dots(many: Floats, few: Floats, total: Floats, step: int) -> None:
    """Add `many @ few.T` to `total`, a tile at a time, so that no large operand is copied whole."""
    few = _with_contiguous_rows(few, total)
    for start in range(0, len(many), step):
        tile = _with_contiguous_rows(many[start : start + step], total)
        total[start : start + step] += np.einsum("ij,kj->ik", tile, few)


def _with_contiguous_rows(matrix: Floats, like: Floats) -> Floats:
    ready = matrix.dtype == like.dtype and matrix.strides[1] == matrix.itemsize
    return matrix if ready else np.ascontiguousarray(matrix, like.dtype)


def row_norms(matrix: Floats) -> Floats:
    """The length of each row, or of a vector."""
    norms: Floats = np.sqrt(np.einsum("...j,...j->...", matrix, matrix))
    return norms


def unit_rows(matrix: Floats, reference: float | Floats = 0.0) -> Floats:
    """The rows (or a vector) at length 1, except that rounding noise becomes zero.

    `reference` is the length that the rows were computed from, one for all or one for each: a
    document's length before projection, say. A row that is tiny beside it has no direction.
    """
    norms = row_norms(matrix)
    # Errors pile up over a factorisation, so the last third of the digits is not trusted.
    noise = float(np.finfo(norms.dtype).eps) ** (2 / 3) * reference
    scales = np.divide(1, norms, out=np.zeros_like(norms), where=norms > noise)
    return matrix * scales[..., None]


def top(scores: Floats, count: int) -> Ints:
    """Indices of the `count` largest scores, descending, ties by index. NaN comes last."""
    if count <= 0:
        return np.zeros(0, np.intp)
    costs = -scores
    if count < len(costs):
        bar = np.partition(costs, count - 1)[count - 1]
        if not np.isnan(bar):
            better = np.flatnonzero(costs < bar)
            tied = np.flatnonzero(costs == bar)[: count - len(better)]
            return np.concatenate((better[np.argsort(costs[better], kind="stable")], tied))
    return np.argsort(costs, kind="stable")[:count]
