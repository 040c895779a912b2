"""Moving whole groups of documents between clusters.

Documents that are much alike, such as the chapters of a book, pull their cluster's centre towards
themselves. So none of them gains by leaving alone, and k-means stays with whichever cluster they
fell into at its start. Together they can leave (Dhillon, Guan and Kulis 2007).
"""

import numpy as np

from lsi_core.linalg.arrays import Floats, Ints
from lsi_core.linalg.dense import matmul
from lsi_core.linalg.kmeans import group_sums


def regrouped(vectors: Floats, labels: Ints, pieces: Ints, levels: list[Ints]) -> Ints:
    """The labels after moves at each level in turn. A level gives the group of each piece.

    A group that lies across clusters moves in parts. No cluster is left empty.
    """
    count, placed = int(labels.max()) + 1, labels >= 0
    keys, parts = np.unique(pieces[placed] * count + labels[placed], return_inverse=True)
    sums, owners = group_sums(vectors[placed], parts, len(keys)), keys % count
    for groups in levels:
        moving, members = np.unique(groups[keys // count] * count + owners, return_inverse=True)
        owners = _moved(group_sums(sums, members, len(moving)), moving % count, count)[members]
    labels = labels.copy()
    labels[placed] = owners[parts]
    return labels


def _moved(sums: Floats, owners: Ints, count: int) -> Ints:
    """Each group's cluster, after making the best move for as long as one helps.

    The aim is that of k-means: the sum of the cosines with the centres, which is the sum of the
    lengths of the clusters' sums.
    """
    totals, every = group_sums(sums, owners, count), np.arange(len(sums))
    dots, squares = matmul(sums, totals.T), np.square(sums).sum(axis=1)
    for _ in every:
        held = np.square(totals).sum(axis=1)
        joining = _growth(held, squares[:, None] + 2 * dots)
        gains = joining + _growth(held[owners], squares - 2 * dots[every, owners])[:, None]
        gains[every, owners] = gains[np.bincount(owners)[owners] == 1] = 0
        # Rounded, so that equal moves are told apart alike on every platform.
        group, cluster = divmod(int(gains.round(4).argmax()), count)
        if gains[group, cluster] < 1e-3:
            break
        overlaps = matmul(sums, sums[group])
        for changed, sign in ((owners[group], -1), (cluster, 1)):
            totals[changed] += sign * sums[group]
            dots[:, changed] += sign * overlaps
        owners[group] = cluster
    return owners


def _growth(squares: Floats, added: Floats) -> Floats:
    """What lengths gain when this is added to their squares."""
    gained: Floats = np.sqrt(np.maximum(squares + added, 0)) - np.sqrt(squares)
    return gained
