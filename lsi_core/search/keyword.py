"""BM25 over the whole vocabulary, including the words too rare to be in the matrix."""

import numpy as np

from lsi_core.base.memo import remembered
from lsi_core.linalg.arrays import Floats, Ints
from lsi_core.linalg.sparse import Sparse
from lsi_core.space.space import Space
from lsi_core.weighting.schemes import BM25_K1, GLOBAL, okapi


class KeywordIndex:
    """Lucene's variant of BM25, which has no factor of k1 + 1. `postings` has a row per term."""

    def __init__(self, counts: Sparse) -> None:
        lengths = counts.row_sums()
        # A twin without the original's memo, which holds this index: a cycle would delay freeing.
        self._counts = counts.with_values(counts.values)
        self._lengths = lengths / (lengths.mean() or 1)
        self.rarity = (GLOBAL["bm25"].formula(counts) / (BM25_K1 + 1)).astype(np.float32)
        self.postings = self._weighed(counts, self._lengths).transpose()
        self.frequencies = self.postings.row_sizes
        # Words that carry a subject recur in a document that has them (Church and Gale, 1995).
        self.burstiness = np.sqrt(counts.column_sums() / np.maximum(self.frequencies, 1))

    def rows(self, documents: Ints) -> Sparse:
        """The BM25 weight of each term of these documents."""
        return self._weighed(self._counts.take_rows(documents), self._lengths[documents])

    def holders(self, term: int) -> Ints:
        return self.postings.row(term)[0]

    def scores(self, terms: Ints, weights: Floats, saturated: bool = False) -> Floats:
        """Each document's weighted sum over `terms`. If `saturated`, each one it holds counts 1."""
        if not len(terms):
            return np.zeros(self.postings.width)
        documents, values = zip(*map(self.postings.row, terms.tolist()), strict=True)
        parts = np.repeat(weights, self.frequencies[terms])
        if not saturated:
            parts = parts * np.concatenate(values)
        sums = np.bincount(np.concatenate(documents), parts, self.postings.width)
        return sums.astype(np.float64, copy=False)

    def _weighed(self, counts: Sparse, lengths: Floats) -> Sparse:
        weights = okapi(counts, lengths)
        weights *= self.rarity.take(counts.columns)
        return counts.with_values(weights)


_index = remembered(KeywordIndex)


def keyword_index(space: Space) -> KeywordIndex:
    """The index of the space's counts, which outlives changes of weighting and of k."""
    return _index(space.counts.matrix)


def merged(terms: list[Ints], weights: list[Floats]) -> tuple[Ints, Floats]:
    """The sum of sparse vectors, by ascending term."""
    distinct, places = np.unique(np.concatenate(terms), return_inverse=True)
    return distinct, np.bincount(places, np.concatenate(weights), len(distinct)).astype(np.float64)
