"""Nearest neighbours by cosine, found by looking only in the nearest cells of a partition."""

import math
from dataclasses import dataclass

import numpy as np

from lsi_core.linalg.arrays import Floats, Ints
from lsi_core.linalg.dense import matmul, unit_rows
from lsi_core.linalg.kmeans import group_sums, nearest

_ONE_CELL = 1000
"""The most vectors in a cell. Only near-copies overfill one, and any of those will do."""

_PROBES = 4
"""Cells searched for each query."""


@dataclass(frozen=True, eq=False)
class Index:
    """`cells[c]` lists the rows of `vectors` that are nearest to `centres[c]`."""

    vectors: Floats
    centres: Floats
    cells: list[Ints]

    @classmethod
    def of(cls, vectors: Floats) -> "Index":
        """Index unit vectors that come in random order. Up to a cell's worth, search is exact."""
        if len(vectors) <= _ONE_CELL:
            return cls(vectors, vectors[:1], [np.arange(len(vectors))])
        count = math.isqrt(len(vectors))
        centres, sample = vectors[:count], vectors[: 30 * count]
        for _ in range(2):
            sums = group_sums(sample, nearest(sample, centres)[0], count)
            centres = unit_rows(sums).astype(vectors.dtype)
        labels = nearest(vectors, centres)[0]
        used = np.flatnonzero(np.bincount(labels))
        return cls(vectors, centres[used], [np.flatnonzero(labels == c)[:_ONE_CELL] for c in used])

    def search(self, queries: Floats, count: int) -> tuple[Ints, Floats]:
        """Each query's neighbours and cosines, nearest first, filled up with the cosine -inf."""
        queries = queries.astype(np.float32, copy=False)
        probed = _best(matmul(queries, self.centres.T), _PROBES)
        rows = np.zeros((probed.size, count), np.int32)
        cosines = np.full((probed.size, count), -np.inf, np.float32)
        for cell in np.unique(probed).tolist():
            members, slots = self.cells[cell], np.flatnonzero(probed == cell)
            products = matmul(queries[slots // probed.shape[1]], self.vectors[members].T)
            best = _best(products, count)
            rows[slots, : best.shape[1]] = members[best]
            cosines[slots, : best.shape[1]] = np.take_along_axis(products, best, axis=1)
        rows, cosines = rows.reshape(len(queries), -1), cosines.reshape(len(queries), -1)
        order = np.argsort(-cosines, axis=1, kind="stable")[:, :count]
        return np.take_along_axis(rows, order, axis=1), np.take_along_axis(cosines, order, axis=1)


def _best(scores: Floats, count: int) -> Ints:
    """The columns of each row's highest scores, in no order."""
    count = min(count, scores.shape[1])
    return np.argpartition(scores, -count, axis=1)[:, -count:]
