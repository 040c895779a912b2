"""A plane on which documents lie beside their nearest neighbours in all k dimensions.

Only the documents' vectors go in: no clusters and no metadata.
"""

from collections.abc import Generator, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lsi_core.base.memo import remembered
from lsi_core.base.progress import Progress, silent
from lsi_core.linalg.arrays import Floats, Ints, Mask
from lsi_core.linalg.dense import row_norms
from lsi_core.maps import tsne
from lsi_core.maps.nearby import Index
from lsi_core.space.space import Space

LANDMARKS = 20_000
"""The most documents that t-SNE moves. Any others are set among their nearest landmarks."""

_NEIGHBOURS = 15
_ANCHORS = 6
"""Landmarks that a placed vector is set among."""

_AT_ONCE = 10_000


class Step(NamedTuple):
    """How far the work has come. Once they move, `points` (2 × n) are at these `documents`."""

    stage: str
    done: float
    points: Floats | None = None
    documents: Ints | None = None


@dataclass(frozen=True, eq=False)
class Plane:
    """The landmarks' vectors and positions: all that is needed to place another vector."""

    index: Index
    positions: Floats

    def place(self, units: Floats) -> Floats:
        """A position for each unit vector, among its nearest landmarks. NaN for a zero vector."""
        placed = np.full((len(units), 2), np.nan, np.float32)
        directed = np.flatnonzero(row_norms(units) > 0)
        for start in range(0, len(directed) if len(self.positions) else 0, _AT_ONCE):
            block = directed[start : start + _AT_ONCE]
            rows, cosines = self.index.search(units[block], _ANCHORS)
            placed[block] = _densest(self.positions[rows], tsne.affinities(cosines))
        return placed


@dataclass(frozen=True, eq=False)
class Layout:
    """`positions` has a row (x, y) per document. One with no direction is not `placed`."""

    positions: Floats
    placed: Mask
    plane: Plane


def layout(space: Space, progress: Progress = silent) -> Layout:
    """The documents' positions. It is seeded, and computed once for a space."""
    for step in laying_out(space):
        progress(step.stage, step.done)
    return _kept(space)[0]


def laying_out(space: Space) -> Iterator[Step]:
    """The work of `layout` in short steps, for a caller that may want to give it up."""
    kept = _kept(space)
    if kept:
        return
    units = space.unit_documents
    placed = row_norms(units) > 0
    random = np.random.default_rng(0)
    order = np.flatnonzero(placed)[np.argsort(random.random(int(placed.sum())))]
    landmarks, rest = order[:LANDMARKS], order[LANDMARKS:]
    plane = yield from _arranging(units, landmarks, random)
    positions = np.zeros((len(units), 2), np.float32)
    positions[landmarks] = plane.positions
    for start in range(0, len(rest), _AT_ONCE):
        yield Step("Placing the other documents", start / len(rest))
        block = rest[start : start + _AT_ONCE]
        positions[block] = plane.place(units[block])
    kept.append(Layout(positions, placed, plane))


def is_laid_out(space: Space) -> bool:
    return bool(_kept(space))


def _arranging(
    units: Floats, landmarks: Ints, random: "np.random.Generator"
) -> Generator[Step, None, Plane]:
    vectors = units[landmarks].astype(np.float32, copy=False)
    count, stage = len(vectors), "Finding each document's neighbours"
    yield Step(stage, 0)
    index = Index.of(vectors)
    if count < 2:
        return Plane(index, np.zeros((count, 2), np.float32))
    # In a small corpus, so many neighbours would be most of it.
    wanted = min(_NEIGHBOURS, max(1, count // 4))
    blocks = []
    for start in range(0, count, _AT_ONCE):
        yield Step(stage, start / count)
        blocks.append(index.search(vectors[start : start + _AT_ONCE], wanted + 1))
    rows, cosines = map(np.concatenate, zip(*blocks, strict=True))
    # Among copies, a document need not come first in its own list, or be in it at all.
    others = np.argsort(rows == np.arange(count)[:, None], axis=1, kind="stable")[:, :wanted]
    rows, cosines = (np.take_along_axis(found, others, axis=1) for found in (rows, cosines))
    points = tsne.principal_plane(vectors, random)
    moves = tsne.descent(points, rows, tsne.affinities(cosines))
    for done, points in enumerate(moves):
        yield Step("Arranging the documents", done / tsne.ROUNDS, points, landmarks)
    return Plane(index, np.ascontiguousarray(points.T))


def _densest(anchors: Floats, weights: Floats) -> Floats:
    """Where most of each row's anchors are. Their plain mean could fall between two groups."""
    x, y = anchors[..., 0], anchors[..., 1]
    squares = np.square(x[:, :, None] - x[:, None]) + np.square(y[:, :, None] - y[:, None])
    support = weights[:, None] / np.square(1 + squares / 4)
    chosen = support[np.arange(len(anchors)), support.sum(axis=2).argmax(axis=1)]
    means: Floats = np.einsum("ij,ijk->ik", chosen, anchors) / chosen.sum(axis=1, keepdims=True)
    return means


@remembered
def _kept(space: Space) -> list[Layout]:
    """Empty until the work has run to its end."""
    return []
