"""t-SNE (van der Maaten and Hinton, 2008) on a graph of nearest neighbours."""

from collections.abc import Iterator

import numpy as np

from lsi_core.linalg.arrays import Floats, Ints
from lsi_core.linalg.dense import matmul
from lsi_core.maps.repulsion import FEW, repulsion

_EARLY, _LATE = 60, 110
ROUNDS = _EARLY + _LATE

_FIRST_PULL, _LAST_PULL = 8.0, 1.2
"""The exaggeration. Ending above 1 keeps gaps between groups (Böhm, Berens and Kobak, 2022)."""

_MOMENTUM = 0.8
_LONGEST_STEP = 1.5


def principal_plane(vectors: Floats, random: "np.random.Generator") -> Floats:
    """A small 2 × n start on the two main axes, which keeps the coarse arrangement."""
    sample = vectors[:2000] - vectors[:2000].mean(axis=0)
    axes = np.linalg.eigh(matmul(sample.T, sample).astype(np.float64))[1].T[::-1][:2]
    axes *= np.sign(axes[np.arange(len(axes)), np.abs(axes).argmax(axis=1)])[:, None]
    points = np.zeros((2, len(vectors)), np.float32)
    points[: len(axes)] = matmul(vectors, axes.T.astype(vectors.dtype)).T
    points -= points.mean(axis=1, keepdims=True)
    points /= max(float(points[0].std()), 1e-3)
    # Copies of one document would otherwise feel equal forces and never part.
    return (0.1 * points + 0.002 * (random.random(points.shape) - 0.5)).astype(np.float32)


def affinities(cosines: Floats) -> Floats:
    """Rows that sum to 1 and fall off with distance, each on the scale of its own neighbourhood."""
    found = np.isfinite(cosines)
    distances = np.sqrt(2 - 2 * np.clip(cosines, -1, 1))
    gaps = np.where(found, distances - distances[:, :1], 0)
    weights = np.exp(-gaps / np.maximum(2 * gaps.mean(axis=1, keepdims=True), 1e-3)) * found
    shares: Floats = weights / np.maximum(weights.sum(axis=1, keepdims=True), 1)
    return shares


def descent(points: Floats, neighbours: Ints, weights: Floats) -> Iterator[Floats]:
    """The 2 × n points after each round. Row i of the other two says what pulls on point i."""
    count = points.shape[1]
    others = np.ascontiguousarray(neighbours.T, np.intp)
    # Each edge pulls at both its ends, with half its weight.
    halves = np.ascontiguousarray(weights.T / 2, np.float32)
    degrees = (0.5 + np.bincount(others.ravel(), halves.ravel(), count)).astype(np.float32)
    velocity, gains = np.zeros_like(points), np.ones_like(points)
    for done in range(ROUNDS):
        eased = min(1.0, max(0.0, (done - _EARLY) / 20 + 1))
        pull = _FIRST_PULL * (_LAST_PULL / _FIRST_PULL) ** eased
        # The push of many points is smooth and changes slowly, so it serves two rounds.
        if count <= FEW or done % 2 == 0:
            push = repulsion(points, done)
        force = (_attraction(points, others, halves) + push / pull) / degrees
        gains = np.where(force * velocity > 0, gains + 0.2, np.maximum(gains * 0.8, 0.05))
        velocity = np.clip(_MOMENTUM * velocity + gains * force, -_LONGEST_STEP, _LONGEST_STEP)
        points = points + velocity
        yield points


def _attraction(points: Floats, others: Ints, weights: Floats) -> Floats:
    gaps = [axis.take(others, mode="clip") - axis for axis in points]
    strengths = weights / (1 + gaps[0] * gaps[0] + gaps[1] * gaps[1])
    forces = np.empty_like(points)
    for force, gap in zip(forces, gaps, strict=True):
        gap *= strengths
        force[:] = gap.sum(axis=0) - np.bincount(others.ravel(), gap.ravel(), len(force))
    return forces
