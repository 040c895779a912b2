"""Nearest neighbours by cosine, found by looking only in the nearest cells of a partition."""

import math
from dataclasses import dataclass

import numpy as np

from lsi_core.linalg.arrays import Floats, Ints
from lsi_core.linalg.dense import unit_rows
from lsi_core.linalg.kmeans import group_sums
from lsi_core.linalg.screening import Targets

_ONE_CELL = 1000
"""The most vectors in a cell. Only near-copies overfill one, and any of those will do."""

_PROBES = 4
"""Cells searched for each query."""

_FEW_BEST = 8
"""Up to this many passes for the maximum are quicker than a partition."""


@dataclass(frozen=True, eq=False)
class Index:
    """Each of `cells` has the rows and the vectors that are nearest to one of `centres`."""

    centres: Targets
    cells: list[tuple[Ints, Targets]]

    @classmethod
    def of(cls, vectors: Floats) -> "Index":
        """Index unit vectors that come in random order. Up to a cell's worth, all are searched."""
        if len(vectors) <= _ONE_CELL:
            return cls(Targets(vectors[:1]), [(np.arange(len(vectors)), Targets(vectors))])
        count = math.isqrt(len(vectors))
        centres, sample = vectors[:count], vectors[: 30 * count]
        for _ in range(2):
            sums = group_sums(sample, _cell_of(sample, centres), len(centres))
            centres = unit_rows(sums[sums.any(axis=1)]).astype(vectors.dtype)
        labels = _cell_of(vectors, centres)
        used = np.flatnonzero(np.bincount(labels))
        members = (np.flatnonzero(labels == cell)[:_ONE_CELL] for cell in used)
        return cls(Targets(centres[used]), [(rows, Targets(vectors[rows])) for rows in members])

    def search(self, queries: Floats, count: int) -> tuple[Ints, Floats]:
        """Each unit vector's neighbours and rough cosines, nearest first, filled up with -inf."""
        queries = queries.astype(np.float32, copy=False)
        probed = _best(self.centres.rough_cosines(queries), _PROBES)[0]
        rows = np.zeros((probed.size, count), np.int32)
        cosines = np.full((probed.size, count), -np.inf, np.float32)
        for cell in np.unique(probed).tolist():
            (members, targets), slots = self.cells[cell], np.flatnonzero(probed == cell)
            asking = queries.take(slots // probed.shape[1], axis=0)
            best, scores = _best(targets.rough_cosines(asking), count)
            rows[slots, : best.shape[1]], cosines[slots, : best.shape[1]] = members[best], scores
        rows, cosines = rows.reshape(len(queries), -1), cosines.reshape(len(queries), -1)
        order = np.argsort(-cosines, axis=1, kind="stable")[:, :count]
        return np.take_along_axis(rows, order, axis=1), np.take_along_axis(cosines, order, axis=1)


def _cell_of(vectors: Floats, centres: Floats) -> Ints:
    cells: Ints = Targets(centres).rough_cosines(vectors).argmax(axis=1)
    return cells


def _best(scores: Floats, count: int) -> tuple[Ints, Floats]:
    """The columns of each row's highest scores, and those scores, in no order. Spoils `scores`."""
    count, lines = min(count, scores.shape[1]), np.arange(len(scores))
    if count > _FEW_BEST:
        columns = np.argpartition(scores, -count, axis=1)[:, -count:]
        return columns, scores[lines[:, None], columns]
    columns = np.empty((count, len(lines)), np.intp)
    best = np.empty(columns.shape, np.float32)
    for column, score in zip(columns, best, strict=True):
        scores.argmax(axis=1, out=column)
        score[:] = scores[lines, column]
        scores[lines, column] = -np.inf
    return columns.T, best.T
