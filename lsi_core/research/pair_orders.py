"""The order of co-occurrence of very many pairs of terms.

Nearly every pair of neighbours is of order 1 or 2, which two bulk tests can prove. Only the rest
need a search of their own.
"""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from lsi_core.base.memo import remembered
from lsi_core.explain.cooccurrence import orders
from lsi_core.linalg import dense
from lsi_core.linalg.arrays import Ints, Mask
from lsi_core.linalg.sparse import Sparse
from lsi_core.space.space import Space

_WORTH_BULK = 50
"""Distinct first terms from which the bulk tests repay their set-up."""

_BATCH = 1 << 20
"""Documents looked up at once."""


def pair_orders(space: Space, firsts: Ints, seconds: Ints) -> Ints:
    """As `orders` gives them, for pairs of different rows of A."""
    found = np.zeros(len(firsts), np.int32)
    if len(np.unique(firsts)) >= _WORTH_BULK:
        company = _company(space.matrix)
        found[(company[firsts] & company[seconds]) != 0] = 2
        found[_share_a_document(space.matrix.transposed, firsts, seconds)] = 1
    open_pairs = np.flatnonzero(found == 0)
    open_pairs = open_pairs[np.argsort(firsts[open_pairs], kind="stable")]
    for pairs in np.split(open_pairs, np.flatnonzero(np.diff(firsts[open_pairs])) + 1):
        if len(pairs):
            found[pairs] = orders(space, int(firsts[pairs[0]]), seconds[pairs])
    return found


def _share_a_document(postings: Sparse, firsts: Ints, seconds: Ints) -> Mask:
    """Mark the documents of the commoner term, and look for a mark on those of the rarer."""
    sizes = postings.row_sizes
    swap = sizes[firsts] > sizes[seconds]
    rarer, commoner = np.where(swap, seconds, firsts), np.where(swap, firsts, seconds)
    order = np.argsort(commoner, kind="stable")
    batches = np.cumsum(sizes[rarer[order]], dtype=np.int64) // _BATCH
    shared, marks = np.zeros(len(firsts), bool), np.full(postings.width, -1, np.int32)
    for batch in np.split(order, np.flatnonzero(np.diff(batches)) + 1):
        tried = postings.take_rows(rarer[batch])
        terms, openings = np.unique(commoner[batch], return_index=True)
        bounds = pairwise([*tried.starts[openings].tolist(), len(tried.columns)])
        hits = np.empty(len(tried.columns), bool)
        for term, (start, end) in zip(terms.tolist(), bounds, strict=True):
            marks[postings.row(term)[0]] = term
            hits[start:end] = marks.take(tried.columns[start:end]) == term
        shared[batch] = tried.rows_with(hits)
    return shared


@remembered
def _company(matrix: Sparse) -> NDArray[np.uint64]:
    """For each term, a bit for each of the 64 commonest terms that it shares a document with."""
    postings = matrix.transposed
    documents = np.zeros(matrix.height, np.uint64)
    for bit, term in enumerate(dense.top(postings.row_sizes.astype(float), 64).tolist()):
        documents[postings.row(term)[0]] |= np.uint64(1 << bit)
    company, used = np.zeros(matrix.width, np.uint64), np.flatnonzero(postings.row_sizes)
    company[used] = np.bitwise_or.reduceat(documents[postings.columns], postings.starts[used])
    return company
