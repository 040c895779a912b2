"""Scores in the latent space, and their exact split over a document's words.

A document's coordinates are U'a, the sum of its words' rows of U. So any score that is linear in
them, a cosine included once the document's length is fixed, is a sum over its words.
"""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from lsi_core.base.memo import remembered
from lsi_core.linalg.arrays import Floats, Ints
from lsi_core.linalg.dense import matmul, row_norms
from lsi_core.linalg.sparse import Sparse
from lsi_core.search.keyword import keyword_index
from lsi_core.space.space import Space, projected

_FEWEST_DIMENSIONS = 8
"""In fewer, nearly everything is close to everything."""

_NOISE = 1e-4
"""The length below which part of a unit vector has no direction."""


@dataclass(frozen=True, eq=False)
class Latent:
    """A query in the space. Its score is the mean of the cosines at each truncation in `cuts`.

    With no `cuts` it is the plain product q'A_k, and `vector` is U'q instead of a unit vector.
    """

    space: Space
    vector: Floats
    cuts: tuple[int, ...]
    struck: Ints

    def scores(self, documents: Ints | None = None) -> Floats:
        """For these documents, or for all."""
        chosen = slice(None) if documents is None else documents
        if self.cuts:
            scores = self._blend(self.space.unit_documents[chosen], chosen)
        else:
            scores = matmul(self.space.coordinates[chosen], self.vector)
        scores = scores.astype(np.float64)
        if len(self.struck):
            holders, vectors = _struck_parts(self.space, tuple(self.struck), bool(self.cuts))
            lost = np.zeros(len(self.space.corpus))
            lost[holders] = self._gains(vectors, holders)
            scores -= lost[chosen]
        return scores

    def earnings(self, documents: Ints) -> Sparse:
        """What each word of these documents adds to its score."""
        rows = self.space.matrix.take_rows(documents)
        if len(self.struck):
            rows = rows.where(~np.isin(rows.columns, self.struck))
        owners, words = rows.entry_rows(), self.space.u[rows.columns]
        if not self.cuts:
            return rows.with_values(rows.values * self._gains(words, owners))
        gains = self._gains(self.space.rescaled(words), documents[owners])
        return rows.with_values(rows.values * gains / _lengths(self.space, documents)[owners])

    def _gains(self, vectors: Floats, documents: Ints) -> Floats:
        """What each of `vectors` adds to the score of the document that it is a part of."""
        return self._blend(vectors, documents) if self.cuts else matmul(vectors, self.vector)

    def _blend(self, vectors: Floats, documents: Ints | slice) -> Floats:
        """Each truncation's product carries on from the last one's, so `vectors` is read once."""
        products, total = np.zeros((2, len(vectors)), vectors.dtype)
        for (start, end), scales in zip(
            pairwise((0, *self.cuts)), _scales(self.space, self.cuts), strict=True
        ):
            products += matmul(vectors[:, start:end], self.vector[start:end])
            length = float(row_norms(self.vector[:end]))
            if length > _NOISE:
                total += products * scales[documents] / (length * len(self.cuts))
        return total


def blended_cuts(space: Space) -> tuple[int, ...]:
    """A quarter, a half and all of the dimensions: broad subjects, and finer ones within them."""
    k = len(space.dimensions)
    return tuple(sorted({max(k // part, min(k, _FEWEST_DIMENSIONS)) for part in (4, 2, 1)}))


def direction(space: Space, terms: Ints, weights: Floats) -> Floats:
    """The unit vector of the query q, or zeros if it lies outside the dimensions."""
    return space.directions(space.project(terms, weights), float(row_norms(weights)))


def agreement(space: Space, terms: Ints, weights: Floats) -> float:
    """The mean cosine of the query's words with their sum, each weighted by its length."""
    vectors = space.rescaled(space.u[terms]) * weights[:, None]
    apart = float(row_norms(vectors).sum())
    return min(1.0, float(row_norms(vectors.sum(axis=0))) / apart) if apart else 1.0


def placed(space: Space) -> Floats:
    """1 for each document that has a direction in the space, and 0 for the others."""
    return _scales(space, (len(space.dimensions),))[0]


def _lengths(space: Space, documents: Ints) -> Floats:
    lengths = row_norms(space.rescaled(space.coordinates[documents]))
    return np.where(lengths, lengths, 1)


@remembered
def _struck_parts(space: Space, struck: tuple[int, ...], of_unit: bool) -> tuple[Ints, Floats]:
    """The documents that hold a struck word, and the part of their vectors that comes from it."""
    holders = np.unique(np.concatenate([keyword_index(space).holders(term) for term in struck]))
    rows = space.matrix.take_rows(holders)
    rows = rows.where(np.isin(rows.columns, struck))
    parts = projected(rows, space.u)
    return holders, space.rescaled(parts) / _lengths(space, holders)[:, None] if of_unit else parts


def _scales(space: Space, cuts: tuple[int, ...]) -> list[Floats]:
    """For each truncation, 1 over the length of what it leaves of each unit document."""
    known = _known_scales(space)
    for cut in set(cuts) - known.keys():
        lengths = row_norms(space.unit_documents[:, :cut])
        known[cut] = np.divide(1, lengths, out=np.zeros_like(lengths), where=lengths > _NOISE)
    return [known[cut] for cut in cuts]


@remembered
def _known_scales(space: Space) -> dict[int, Floats]:
    return {}
