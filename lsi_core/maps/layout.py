"""A plane on which documents lie beside their nearest neighbours in all k dimensions.

Only the documents' vectors go in: no clusters and no metadata.
"""

from collections.abc import Generator, Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import numpy as np

from lsi_core.base.memo import remembered
from lsi_core.base.progress import Progress, silent
from lsi_core.linalg.arrays import Floats, Mask
from lsi_core.maps import tsne
from lsi_core.maps.nearby import Index
from lsi_core.space.space import Space

LANDMARKS = 20_000
"""The most documents that t-SNE moves. Any others are set among their nearest landmarks."""

_NEIGHBOURS = 10
_ANCHORS = 6
"""Landmarks that a placed vector is set among."""

_PLACED_AT_ONCE = 8192

Value = TypeVar("Value")


class Step(NamedTuple):
    """How far the work has come. `points` are the landmarks so far, 2 × n, once they move."""

    stage: str
    done: float
    points: Floats | None = None


@dataclass(frozen=True, eq=False)
class Plane:
    """The landmarks' vectors and positions: all that is needed to place another vector."""

    index: Index
    positions: Floats

    def placing(self, units: Floats) -> Generator[float, None, Floats]:
        """Yield the share done, then return a position for each unit vector."""
        placed = np.zeros((len(units), 2), np.float32)
        for start in range(0, len(units) if len(self.positions) else 0, _PLACED_AT_ONCE):
            yield start / len(units)
            block = slice(start, start + _PLACED_AT_ONCE)
            rows, cosines = finished(self.index.searching(units[block], _ANCHORS))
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
    placed = units.any(axis=1)
    random = np.random.default_rng(0)
    order = np.flatnonzero(placed)[np.argsort(random.random(int(placed.sum())))]
    landmarks, rest = order[:LANDMARKS], order[LANDMARKS:]
    plane = yield from _arranging(units[landmarks].astype(np.float32, copy=False), random)
    positions = np.zeros((len(units), 2), np.float32)
    positions[landmarks] = plane.positions
    for start in range(0, len(rest), _PLACED_AT_ONCE):
        yield Step("Placing the other documents", start / len(rest))
        block = rest[start : start + _PLACED_AT_ONCE]
        positions[block] = finished(plane.placing(units[block]))
    kept.append(Layout(positions, placed, plane))


def finished(work: Generator[float, None, Value], stage: str = "", to: Progress = silent) -> Value:
    """Run stepped work to its end."""
    try:
        while True:
            to(stage, next(work))
    except StopIteration as end:
        value: Value = end.value
        return value


def _arranging(vectors: Floats, random: "np.random.Generator") -> Generator[Step, None, Plane]:
    count, stage = len(vectors), "Finding each document's neighbours"
    yield Step(stage, 0)
    index = Index.of(vectors)
    if count < 2:
        return Plane(index, np.zeros((count, 2), np.float32))
    # In a small corpus, ten neighbours would be most of it.
    wanted = min(_NEIGHBOURS, max(1, count // 4))
    search = index.searching(vectors, wanted + 1)
    try:
        while True:
            yield Step(stage, next(search))
    except StopIteration as end:
        rows, cosines = end.value
    # Among copies, a document need not come first in its own list, or be in it at all.
    others = np.argsort(rows == np.arange(count)[:, None], axis=1, kind="stable")[:, :wanted]
    rows, cosines = (np.take_along_axis(found, others, axis=1) for found in (rows, cosines))
    points = tsne.principal_plane(vectors, random)
    moves = tsne.descent(points, rows, tsne.affinities(cosines))
    for done, points in enumerate(moves):
        yield Step("Arranging the documents", done / tsne.ROUNDS, points)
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
