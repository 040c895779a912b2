"""Spherical k-means: groups of unit vectors, each around the mean direction of its members."""

import math
from random import Random
from typing import NamedTuple

import numpy as np

from lsi_core.base.progress import Progress, silent
from lsi_core.linalg.arrays import Floats, Ints
from lsi_core.linalg.dense import matmul, row_norms, unit_rows

_SAMPLE_PER_GROUP = 100
_SMALLEST_SAMPLE = 2000
_MOST_ROUNDS = 50
_BLOCK = 1 << 21
"""Cosines held at once."""

_SETTLED = 2e-4
"""A round that raises the mean cosine by less than this is the last."""

_COINCIDENT = 1e-5
"""1 − cosine, below which two vectors count as one."""


class Partition(NamedTuple):
    """Groups are numbered from 0, largest first. A zero vector has label -1 and cosine 0."""

    labels: Ints
    centres: Floats
    cosines: Floats


def kmeans(
    unit_vectors: Floats,
    count: int,
    *,
    seed: int = 0,
    starts: int = 4,
    progress: Progress = silent,
    stage: str = "Grouping",
) -> Partition:
    """At most `count` groups, none empty: fewer if there are fewer distinct directions.

    The `starts` compete on a sample, and only the winner is refined on all the vectors.
    """
    placed = np.flatnonzero(row_norms(unit_vectors) > 0)
    labels, cosines = np.full(len(unit_vectors), -1, np.int32), np.zeros(len(unit_vectors))
    if not len(placed):
        return Partition(labels, unit_vectors[:0], cosines)
    vectors = unit_vectors if len(placed) == len(unit_vectors) else unit_vectors[placed]
    # The standard generator spares the page a download of `numpy.random`.
    random = Random(seed)
    size = max(_SMALLEST_SAMPLE, _SAMPLE_PER_GROUP * count)
    sample = vectors
    if len(vectors) > size:
        sample = vectors[sorted(random.sample(range(len(vectors)), size))]

    trials = []
    for start in range(starts):
        progress(stage, start / (starts + 1))
        trials.append(refined(sample, _spread_seeds(sample, count, random)))
    # Rounded, so that equal solutions are told apart alike on every platform.
    found = max(trials, key=lambda trial: round(float(trial.cosines.mean()), 6))
    if sample is not vectors:
        progress(stage, starts / (starts + 1))
        found = refined(vectors, found.centres)

    used, first, sizes = np.unique(found.labels, return_index=True, return_counts=True)
    order = used[np.lexsort((first, -sizes))]
    numbers = np.zeros(len(found.centres), np.int32)
    numbers[order] = np.arange(len(order))
    labels[placed], cosines[placed] = numbers[found.labels], found.cosines
    return Partition(labels, found.centres[order], cosines)


def refined(vectors: Floats, centres: Floats) -> Partition:
    """Lloyd's rounds from these centres. Groups keep their numbers, and may end up empty."""
    labels, cosines = nearest(vectors, centres)
    sums = group_sums(vectors, labels, len(centres))
    for _ in range(_MOST_ROUNDS):
        centres = unit_rows(sums).astype(vectors.dtype)
        empty = np.flatnonzero(np.bincount(labels, minlength=len(centres)) == 0)
        if len(empty):
            centres[empty] = vectors[np.argsort(cosines, kind="stable")[: len(empty)]]
        before, fit_before = labels, cosines.mean()
        labels, cosines = nearest(vectors, centres)
        moved = np.flatnonzero(labels != before)
        if not len(moved) or cosines.mean() - fit_before < _SETTLED:
            break
        # Few vectors move after the first rounds, so the sums are corrected, not made anew.
        movers = vectors[moved]
        sums += group_sums(movers, labels[moved], len(centres))
        sums -= group_sums(movers, before[moved], len(centres))
    return Partition(labels, centres, cosines)


def nearest(vectors: Floats, centres: Floats) -> tuple[Ints, Floats]:
    """Each vector's nearest centre, and its cosine with it."""
    labels, cosines = np.empty(len(vectors), np.int32), np.empty(len(vectors))
    step = max(1, _BLOCK // len(centres))
    for start in range(0, len(vectors), step):
        block = slice(start, start + step)
        products = matmul(vectors[block], centres.T)
        labels[block] = products.argmax(axis=1)
        cosines[block] = products[np.arange(len(products)), labels[block]]
    return labels, np.clip(cosines, -1, 1)


def group_sums(vectors: Floats, labels: Ints, count: int) -> Floats:
    """The sum of each group's vectors. Label -1 is in no group."""
    order = np.argsort(labels, kind="stable")
    bounds = np.searchsorted(labels[order], np.arange(count + 1)).tolist()
    sums = np.zeros((count, vectors.shape[1]))
    for group in range(count):
        sums[group] = vectors.take(order[bounds[group] : bounds[group + 1]], axis=0).sum(axis=0)
    return sums


def _spread_seeds(vectors: Floats, count: int, random: Random) -> Floats:
    """Greedy k-means++: of a few draws, weighted by distance, keep the one that helps most."""
    chosen = [int(random.random() * len(vectors))]
    distances = 1 - matmul(vectors, vectors[chosen[0]])
    while len(chosen) < count:
        running = np.cumsum(np.where(distances > _COINCIDENT, distances, 0), dtype=np.float64)
        if not running[-1]:
            break
        draws = [random.random() * running[-1] for _ in range(2 + int(math.log(count)))]
        drawn = np.searchsorted(running, draws, side="right")
        after = np.minimum(distances, 1 - matmul(vectors[drawn], vectors.T))
        winner = int(after.sum(axis=1, dtype=np.float64).round(4).argmin())
        chosen.append(int(drawn[winner]))
        distances = after[winner]
    return vectors[chosen]
