"""Non-negative matrix factorisation: A ≈ W H with no negative entry, by least squares."""

from typing import NamedTuple

import numpy as np

from lsi_core.base.progress import Progress, silent
from lsi_core.linalg.arrays import Floats
from lsi_core.linalg.dense import matmul, row_norms
from lsi_core.linalg.kernels import kernel_pair
from lsi_core.linalg.sparse import Sparse

STAGE = "Finding topics"
_MOST_ROUNDS = 200

_SETTLED = 2e-4
"""A round that explains less than this share more than the one before is the last."""

_SWEEPS = 2
"""Passes over a factor per sparse product, which costs far more (Gillis and Glineur 2012)."""

_MOMENTUM = 0.8
"""The share of its last step by which the terms' factor is carried on before each round. The steps
keep their direction for long, so this saves many rounds (Ang and Gillis 2019)."""


class Parts(NamedTuple):
    """A row per topic in each: unit vectors over the terms, and weights over the documents."""

    terms: Floats
    documents: Floats


def nmf(matrix: Sparse, start: Parts, progress: Progress = silent) -> Parts:
    """Hierarchical alternating least squares (Cichocki and Phan 2009). Dead topics are dropped."""
    by_document, by_term = kernel_pair(matrix)
    terms, documents = (np.array(part, matrix.values.dtype, order="C") for part in start)
    explained, first_gain, done = 0.0, 0.0, 0.0
    earlier, momentum = terms, _MOMENTUM
    for round_ in range(_MOST_ROUNDS):
        progress(STAGE, done)
        step = momentum * (terms - earlier) if round_ > 1 else 0
        earlier, terms = terms, np.maximum(terms + step, 0)
        _improve(documents, _gram(terms), by_document @ terms.T, _SWEEPS)
        gram, product = _gram(documents), by_term @ documents.T
        _improve(terms, gram, product, _SWEEPS)
        # |A|² − |A − WH|², from products that are already at hand.
        cross = np.einsum("ij,ji->i", terms, product).sum(dtype=np.float64)
        square = (gram * _gram(terms)).sum(dtype=np.float64)
        before, explained = explained, float(2 * cross - square)
        gain = (explained - before) / explained if explained > 0 else 0.0
        if gain < 0 and momentum:  # It overshot.
            momentum = momentum / 2 if momentum > _MOMENTUM / 4 else 0
        elif round_ and gain < _SETTLED:
            break
        first_gain = first_gain or max(gain, 2 * _SETTLED)
        closeness = np.log(first_gain / max(gain, _SETTLED)) / np.log(first_gain / _SETTLED)
        done = max(done, float(closeness) ** 2)
    lengths = row_norms(terms)
    alive = (lengths > 0) & documents.any(axis=1)
    return Parts(terms[alive] / lengths[alive, None], documents[alive] * lengths[alive, None])


def weights(matrix: Sparse, terms: Floats) -> Floats:
    """The non-negative mix of fixed topics that is closest to each document, a row per topic."""
    product, gram = matrix @ np.ascontiguousarray(terms.T), _gram(terms)
    documents = np.zeros(product.T.shape, product.dtype)
    _improve(documents, gram, product, 12)
    return documents


def from_svd(terms: Floats, documents: Floats) -> Parts:
    """NNDSVD (Boutsidis and Gallopoulos 2008): the heavier pole of each column of U and of V S."""
    start = Parts(np.array(terms.T, order="C"), np.array(documents.T, order="C"))
    for u, v in zip(*start, strict=True):
        poles = [(np.maximum(sign * u, 0), np.maximum(sign * v, 0)) for sign in (1, -1)]
        plus, minus = (float(row_norms(left) * row_norms(right)) for left, right in poles)
        u[:], v[:] = poles[minus > 1.0001 * plus]
    return start


def _gram(factor: Floats) -> Floats:
    return matmul(factor, factor.T)


def _improve(factor: Floats, gram: Floats, product: Floats, sweeps: int) -> None:
    """Give each topic's row in turn its best non-negative value, with the others held."""
    alive = np.flatnonzero(gram.diagonal() > 0)
    scales = 1 / gram.diagonal()[alive, None]
    targets, overlaps = product.T[alive] * scales, gram[alive] * scales
    overlaps[np.arange(len(alive)), alive] = 0
    for _ in range(sweeps):
        for topic, target, overlap in zip(alive.tolist(), targets, overlaps, strict=True):
            np.maximum(target - matmul(overlap, factor), 0, out=factor[topic])
