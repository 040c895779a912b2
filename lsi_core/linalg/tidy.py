"""Finishing U and A'U, in place, so that they depend on the matrix and not on the solver."""

import numpy as np

from lsi_core.linalg.arrays import Floats, Mask
from lsi_core.linalg.dense import matmul, row_norms
from lsi_core.linalg.sparse import Sparse


def straighten(terms: Floats, documents: Floats) -> Floats:
    """Make nearly orthogonal U and A'U orthogonal to rounding. Returns the singular values.

    A Cholesky factor keeps each column's own precision, however small that column is.
    """
    to_unit = np.linalg.inv(_triangle(terms))
    _, values, axes = np.linalg.svd(matmul(_triangle(documents), to_unit))
    _turn(terms, documents, matmul(to_unit, axes.T))
    return values


def drop_islands(matrix: Sparse, terms: Floats, documents: Floats, values: Floats) -> None:
    """Zero the terms and documents that share nothing with those the dimensions are made of.

    Their true coordinates are 0. An iterative solver leaves a trace there, which is far above
    rounding, and a cosine would magnify it into a false neighbour.
    """
    # A group that owns a dimension has squared loadings that sum to 1, so one is above this.
    cut_off = _cut_off(matrix, row_norms(terms) ** 2 < 0.5 / len(terms))
    traces = np.square(terms[cut_off]).sum(axis=0)
    terms[cut_off] = 0
    filled = np.flatnonzero(matrix.row_sizes)
    documents[filled[cut_off[matrix.columns[matrix.starts[filled]]]]] = 0
    # Only the last, least converged dimensions lose enough to need setting right.
    changed = np.flatnonzero(traces > np.finfo(terms.dtype).eps)
    if len(changed):
        last = slice(changed[0], None)
        values[last] = straighten(terms[:, last], documents[:, last])
        order = np.argsort(-values, kind="stable")
        moved = np.flatnonzero(order != np.arange(len(order)))
        for array in (terms, documents, values):
            array[..., moved] = array[..., order[moved]]


def separate_ties(terms: Floats, documents: Floats, values: Floats) -> None:
    """Choose the axes among equal singular values, where any rotation is as valid as another.

    Along these axes the terms' positions do not mix: unrelated groups of words get a dimension
    each, in alphabetical order, on every platform.
    """
    equal = 1e-10 if terms.dtype == np.float64 else 2e-6
    edges = np.flatnonzero(values[1:] < values[:-1] * (1 - equal)) + 1
    for first, end in zip([0, *edges], [*edges, len(values)], strict=True):
        if end - first > 1:
            tied = terms[:, first:end]
            # Square roots, so that two groups' mean positions are not equal by symmetry.
            positions = np.sqrt(np.arange(len(terms)))[:, None]
            axes = np.linalg.eigh(matmul(tied.T, tied * positions))[1]
            _turn(tied, documents[:, first:end], axes)


def fix_signs(terms: Floats, documents: Floats) -> None:
    """Make each dimension's largest loading positive; of equal ones, that of the first term."""
    highest, lowest = terms.max(axis=0), terms.min(axis=0)
    tied = np.maximum(highest, -lowest) * (1 - (1e-8 if terms.dtype == np.float64 else 1e-4))
    signs = np.where(highest >= tied, 1, -1).astype(terms.dtype)
    for dimension in np.flatnonzero(np.minimum(highest, -lowest) >= tied):
        loadings = terms[:, dimension]
        signs[dimension] = np.sign(loadings[np.argmax(np.abs(loadings) >= tied[dimension])])
    terms *= signs
    documents *= signs


def _cut_off(matrix: Sparse, weak: Mask) -> Mask:
    """The weak terms that no chain of documents links to a strong one."""
    while True:
        inside = matrix.where(weak.take(matrix.columns, mode="clip"))
        sizes = inside.row_sizes
        linked = sizes < matrix.row_sizes
        if not linked.any():
            return weak
        weak[inside.columns[np.repeat(linked, sizes)]] = False
        matrix = inside.take_rows(np.flatnonzero(~linked & (sizes > 0)))


def _triangle(columns: Floats) -> Floats:
    """R of the QR factorisation."""
    return np.linalg.cholesky(matmul(columns.T, columns).astype(np.float64)).T


def _turn(terms: Floats, documents: Floats, axes: Floats) -> None:
    axes = axes.astype(terms.dtype)
    for array in (terms, documents):
        for start in range(0, len(array), 8192):  # In slices, to need no second copy.
            array[start : start + 8192] = matmul(array[start : start + 8192], axes)
