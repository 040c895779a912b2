"""How many documents apart two terms are (Kontostathis and Pottenger, 2006)."""

from collections.abc import Iterator

import numpy as np

from lsi_core.linalg.arrays import Ints, Mask
from lsi_core.linalg.sparse import Sparse
from lsi_core.space.space import Space


def orders(space: Space, term: int, others: Ints) -> Ints:
    """The order of co-occurrence of a row of A with each of some others.

    1: they share a document. 2: each shares one with a bridging term. 3: it takes two bridging
    terms, and so on. 0: no chain joins them.
    """
    found = np.zeros(len(others), np.int32)
    pending = np.arange(len(others))
    lists = space.matrix.transposed.take_rows(np.asarray(others, np.intp))
    for order, ring in enumerate(rings(space, term), 1):
        if order == 1:
            linking = _reached(space.matrix.transposed, np.array([term]))
        else:
            # Two steps out reach nearly every document, so look back from the few that matter.
            linking = _reached(lists, np.arange(lists.height))
            linking[linking] = _touching(space.matrix.take_rows(np.flatnonzero(linking)), ring)
        met = _touching(lists, linking)
        found[pending[met]] = order
        pending, lists = pending[~met], lists.take_rows(np.flatnonzero(~met))
        if not len(pending):
            break
    return found


def rings(space: Space, term: int) -> Iterator[Mask]:
    """The term itself, then the terms of order 1 from it, of order 2, and so on."""
    texts = space.matrix
    ring = np.arange(texts.width) == term
    terms, documents = ring.copy(), np.zeros(texts.height, bool)
    while ring.any():
        yield ring
        fresh = _reached(texts.transposed, np.flatnonzero(ring)) & ~documents
        documents |= fresh
        ring = _reached(texts, np.flatnonzero(fresh)) & ~terms
        terms |= ring


def _reached(matrix: Sparse, rows: Ints) -> Mask:
    """The columns in which any of the rows has an entry."""
    reached = np.zeros(matrix.width, bool)
    reached[matrix.take_rows(rows).columns] = True
    return reached


def _touching(matrix: Sparse, columns: Mask) -> Mask:
    """The rows that have an entry in any of the marked columns."""
    return matrix.rows_with(columns.take(matrix.columns))
