"""How many documents a term needs before its cosines are worth listing.

A term's vector is a weighted sum of the documents that hold it. With d of them its chance error
shrinks as 1/√d, while the luckiest of many candidates gains as √(log candidates). So the evidence
that a list should ask for grows with the logarithm of the corpus.
"""

import math

import numpy as np

from lsi_core.base.declaration import checked
from lsi_core.base.kinds import COUNT
from lsi_core.base.memo import remembered
from lsi_core.linalg.arrays import Ints, Mask
from lsi_core.linalg.dense import row_norms
from lsi_core.linalg.sparse import Sparse
from lsi_core.space.space import Space
from lsi_core.text.tokens import is_number
from lsi_core.text.vocabulary import Vocabulary

SMALL_CORPUS = 200
"""Documents. Each doubling past this asks for two more documents of evidence."""

FEWEST_CANDIDATES = 100
"""The automatic threshold never leaves fewer terms than this to choose from."""


def document_counts(space: Space) -> Ints:
    """How many documents hold each row of A."""
    return _column_sizes(space.counts.matrix)[: len(space.terms)]


def support(space: Space, min_documents: int | None = None) -> int:
    """The threshold that was asked for, or else the one that suits this corpus."""
    if min_documents is not None:
        return int(checked("min_documents", min_documents, COUNT))
    counts = document_counts(space)
    wanted = 1 + int(2 * math.log2(max(1, len(space.corpus) / SMALL_CORPUS)))
    while wanted > 1 and np.count_nonzero(counts >= wanted) < FEWEST_CANDIDATES:
        wanted -= 1
    return wanted if counts.min() < wanted else 1


@remembered
def placed_terms(space: Space) -> Mask:
    """The terms that have a direction in the dimensions in use, and still occur somewhere."""
    return (row_norms(space.unit_terms) > 0) & (document_counts(space) > 0)


def candidates(space: Space, min_documents: int) -> Mask:
    """The terms that a list may hold. A threshold of 1 lifts every filter."""
    allowed = placed_terms(space) & (document_counts(space) >= min_documents)
    return allowed if min_documents == 1 else allowed & ~_figures(space.vocabulary)


@remembered
def _figures(vocabulary: Vocabulary) -> Mask:
    """Amounts crowd round words such as "million". Where most terms are numbers, they are names."""
    numbers = np.fromiter(map(is_number, vocabulary.terms[: vocabulary.indexed]), bool)
    return numbers if numbers.mean() < 0.5 else np.zeros_like(numbers)


@remembered
def _column_sizes(counts: Sparse) -> Ints:
    return np.bincount(counts.columns, minlength=counts.width)
