"""Which documents belong together.

k-means alone makes clusters of like size: it cuts a large subject into pieces and lumps the small
ones. So it only makes many small pieces here. These are joined where their documents are each
other's neighbours, and the borders are then settled by a model that knows the clusters' sizes.

Where the subjects are of like size, k-means can do better than that. So it is tried too, as is
moving whole branches between the clusters, and the neighbours decide among the results.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lsi_core.base.memo import remembered
from lsi_core.base.progress import Progress, silent
from lsi_core.clusters.regrouping import regrouped
from lsi_core.linalg.arrays import Floats, Ints
from lsi_core.linalg.dense import matmul, row_norms, unit_rows
from lsi_core.linalg.kmeans import group_sums, kmeans
from lsi_core.linalg.screening import Targets, places_in_runs

MOST_AUTOMATIC = 30

_STAGE = "Clustering documents"
_SAMPLE = 3000
_PIECES = 100
_NEIGHBOURS = 30
_BLOCK = 1 << 20
"""Cosines held at once."""

_COURTESY = 0.1
"""Links that any two pieces get, in documents' worth and times their cosine.

Without them a clique of near-copies, which has no neighbour outside, would never be joined.
"""

_RIVALS = 4
_RIVALS_BUDGET = 100
"""Clusters that the starts of k-means may make in all, though there is always one start."""

_CLEARLY = 0.02
"""The modularity by which a rival must win, since that measure too leans to like sizes."""

_ROUNDS = 10
_ROUNDS_BUDGET = 50_000
"""Documents reassigned in all, past which further rounds cost more than they mend."""


@dataclass(frozen=True, eq=False)
class Points:
    """Unit vectors, and the work on them that serves any number of clusters."""

    vectors: Floats
    seed: int = 0


_Graph = list[tuple[Ints, Ints]]
"""Each sampled document with each of its nearest, in blocks."""


class _Tree(NamedTuple):
    """The sampled rows, the piece of each, and each piece's cluster among 1, 2, 3... clusters."""

    rows: Ints
    graph: _Graph
    pieces: Ints
    links: Floats
    levels: list[Ints]


def partition(points: Points, count: int | None, progress: Progress = silent) -> Ints:
    """Each vector's cluster from 0, largest first, or -1 for a zero vector.

    There are fewer than `count` only if the vectors have fewer directions.
    """
    vectors = points.vectors
    labels = np.full(len(vectors), -1, np.int32)
    placed = np.flatnonzero(row_norms(vectors) > 0)
    if not len(placed):
        return labels
    most_pieces = max(_PIECES, 3 * (count or 0))
    tree = _tree(points, most_pieces, progress=progress)
    rows, _, pieces, links, levels = tree
    if count is None:
        choices = levels[1:MOST_AUTOMATIC] or levels
        owners = max(choices, key=lambda level: round(_modularity(links, level), 6))
    elif count <= len(levels):
        owners = levels[count - 1]
    else:
        return kmeans(vectors, count, seed=points.seed, progress=progress, stage=_STAGE).labels
    progress(_STAGE, 0.8)
    labels[rows] = _best_of_rivals(vectors[rows], owners[pieces], tree, points.seed)
    if len(rows) < len(placed):
        progress(_STAGE, 0.9)
        labels = _settled(vectors, labels, min(_ROUNDS, max(1, _ROUNDS_BUDGET // len(placed))))
    _, first, sizes = np.unique(labels[placed], return_index=True, return_counts=True)
    labels[placed] = np.argsort(np.lexsort((first, -sizes)))[labels[placed]]
    return labels


@remembered
def _tree(points: Points, most_pieces: int, *, progress: Progress) -> _Tree:
    progress(_STAGE, 0.0)
    placed = np.flatnonzero(row_norms(points.vectors) > 0)
    draws = np.random.default_rng(points.seed).random(len(placed))
    rows = placed[np.sort(np.argsort(draws)[:_SAMPLE])]
    sample = points.vectors[rows]
    pieces, centres, _ = kmeans(sample, most_pieces, seed=points.seed, starts=1)
    graph = _graph(sample, progress)
    links = _links(graph, pieces)
    levels = list(_joinings(links, np.maximum(matmul(centres, centres.T), 0)))
    return _Tree(rows, graph, pieces, links, levels[::-1])


def _best_of_rivals(vectors: Floats, joined: Ints, tree: _Tree, seed: int) -> Ints:
    """The joined pieces, settled, unless a rival keeps neighbours together clearly better."""
    count = int(joined.max()) + 1
    # Branches of the tree: two for each cluster, then four, and so on down to the pieces.
    doublings = range(1, (len(tree.levels) // count).bit_length() + 1)
    branches = [tree.levels[min(count << n, len(tree.levels)) - 1] for n in doublings]
    rivals = (joined, *_rivals(vectors, count, seed))
    starts = [joined, *(regrouped(vectors, each, tree.pieces, branches) for each in rivals)]
    found = [_settled(vectors, start, _ROUNDS) for start in starts]
    scores = np.array([_modularity(_links(tree.graph, each), np.unique(each)) for each in found])
    scores[0] += _CLEARLY
    return found[int(scores.round(6).argmax())]


def _rivals(vectors: Floats, count: int, seed: int) -> Iterator[Ints]:
    """k-means in the leading dimensions. That is where the centres differ (Zha, He, Ding, Gu and
    Simon 2001), and the others add mostly noise."""
    leading = unit_rows(vectors[:, : max(8, 2 * count)], 1.0)
    for start in range(max(1, min(_RIVALS, _RIVALS_BUDGET // count))):
        labels = kmeans(leading, count, seed=seed * _RIVALS + start, starts=1).labels
        if labels.max() + 1 == count:
            yield labels


def _graph(vectors: Floats, progress: Progress) -> _Graph:
    """The nearest neighbours, ties included. Copies make very many, so they are held small."""
    size, graph = len(vectors), []
    neighbours, step = min(_NEIGHBOURS, math.isqrt(size)), _BLOCK // size
    targets = Targets(vectors)
    for start in range(0, size, step):
        progress(_STAGE, 0.4 + 0.4 * start / size)
        # One more, since each finds itself.
        near, far, cosines = targets.matches(vectors[start : start + step], neighbours + 1, 1e-4)
        last, bars = places_in_runs(near) == neighbours, np.zeros(step)
        bars[near[last]] = cosines[last]
        kept = (cosines >= bars[near] - 1e-6) & (far != start + near)
        graph.append(((start + near[kept]).astype(np.int16), far[kept].astype(np.int16)))
    return graph


def _links(graph: _Graph, groups: Ints) -> Floats:
    """How much of the graph runs between each two groups. Each document has one link to share."""
    width = int(groups.max()) + 1
    links = np.zeros(width * width)
    for near, far in graph:
        cells = groups[near] * width + groups[far]
        links += np.bincount(cells, 1 / np.bincount(near)[near], len(links))
    square = links.reshape(width, width)
    # A document with no neighbour still weighs something.
    return square + square.T + 1e-3 * np.eye(width)


def _joinings(links: Floats, cosines: Floats) -> Iterator[Ints]:
    """Each piece's cluster, from all apart to all in one.

    The next two to be joined have the most links beside what their sizes would give by chance
    (Bonald, Charpentier, Galland and Hollocou 2018).
    """
    links, owners = links.copy(), np.arange(len(links))
    cosines, sizes = cosines.astype(np.float64), links.sum(axis=1)
    yield owners
    while len(sizes) > 1:
        affinity = (links + _COURTESY * cosines + 1e-6) / np.outer(sizes, sizes)
        best = np.triu(affinity, 1)
        kept, gone = divmod(int(np.argmax(best >= (1 - 1e-5) * best.max())), len(sizes))
        share = sizes[gone] / (sizes[kept] + sizes[gone])
        for table in (links, links.T):
            table[kept] += table[gone]
        for table in (cosines, cosines.T):
            table[kept] += share * (table[gone] - table[kept])
        sizes[kept] += sizes[gone]
        rest = np.arange(len(sizes)) != gone
        links, cosines, sizes = links[rest][:, rest], cosines[rest][:, rest], sizes[rest]
        owners = np.where(owners == gone, kept, owners - (owners > gone))
        yield owners


def _modularity(links: Floats, owners: Ints) -> float:
    """The share of links that stay within a cluster, less that expected by chance (Newman 2004)."""
    shares = links / links.sum()
    ends = np.bincount(owners, shares.sum(axis=1))
    return float(shares[owners[:, None] == owners].sum() - np.square(ends).sum())


def _settled(vectors: Floats, labels: Ints, rounds: int) -> Ints:
    """Move each vector to its likeliest cluster, in a mixture of von Mises-Fisher distributions.

    That is its nearest centre, with a head start for large clusters (Banerjee, Dhillon, Ghosh and
    Sra 2005). Vectors labelled -1 are placed too. No cluster is left empty.
    """
    count = int(labels.max()) + 1
    # Documents vary along far fewer directions than there are dimensions.
    freedom = max(50, vectors.shape[1] / 2)
    step, placed = _BLOCK // count, row_norms(vectors) > 0
    for _ in range(rounds):
        sums, sizes = group_sums(vectors, labels, count), np.bincount(labels[labels >= 0])
        fit = max(1e-6, float(row_norms(sums).sum() / sizes.sum()))
        head_start = (np.log(sizes) * (1 - fit**2) / (fit * freedom)).astype(vectors.dtype)
        centres = unit_rows(sums).astype(vectors.dtype)
        blocks = (vectors[start : start + step] for start in range(0, len(vectors), step))
        moved = np.concatenate([(matmul(b, centres.T) + head_start).argmax(axis=1) for b in blocks])
        moved[~placed] = -1
        while len(emptied := np.flatnonzero(np.bincount(moved[placed], minlength=count) == 0)):
            moved = np.where(np.isin(labels, emptied), labels, moved)
        if np.array_equal(moved, labels):
            break
        labels = moved
    return labels
