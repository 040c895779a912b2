"""BM25 over the whole vocabulary, including the words too rare to be in the matrix."""

import numpy as np

from lsi_core.base.memo import remembered
from lsi_core.linalg.arrays import Floats, Ints
from lsi_core.linalg.sparse import Sparse
from lsi_core.weighting.schemes import BM25_K1, GLOBAL, okapi


@remembered
def postings(counts: Sparse) -> Sparse:
    """A row per term: its documents and its BM25 weight in each, in Lucene's variant."""
    lengths = counts.row_sums()
    weights = okapi(counts, lengths / (lengths.mean() or 1))
    rarity = (GLOBAL["bm25"].formula(counts) / (BM25_K1 + 1)).astype(weights.dtype)
    weights *= rarity.take(counts.columns)
    return counts.with_values(weights).transpose()


def keyword_scores(counts: Sparse, terms: Ints, weights: Floats) -> Floats:
    """Each document's sum of BM25 weights over `terms`, each multiplied by its weight."""
    rows = postings(counts).take_rows(terms)
    return rows.with_values(rows.values * np.repeat(weights, rows.row_sizes)).column_sums()
