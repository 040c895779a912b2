"""The truncated SVD of a term-document matrix A, stored a row per document."""

import numpy as np

from lsi_core.base.progress import Progress, silent
from lsi_core.linalg import kernels, tidy
from lsi_core.linalg.factors import Factors
from lsi_core.linalg.lanczos import BLOCK, Leading, basis_room, expected_size, lanczos, rank
from lsi_core.linalg.sparse import Sparse

_STAGE = "Computing the SVD"


def truncated_svd(matrix: Sparse, k: int, progress: Progress = silent) -> Factors:
    """At least the k leading dimensions, or all of them if the rank is lower."""
    progress(_STAGE, 0.0)
    shape = (matrix.height, matrix.width, len(matrix.values))
    k = max(k, 1)
    if not matrix.values.any():
        progress(_STAGE, 1.0)
        return Factors(np.zeros((matrix.width, 0)), np.zeros(0), np.zeros((matrix.height, 0)), 0.0)
    done = 0.0

    def report(share: float) -> None:
        nonlocal done
        done = max(done, 0.8 * share)  # A second attempt does not move the bar back.
        progress(_STAGE, done)

    iterated = None if _exact_is_cheaper(*shape, k) else lanczos(matrix, k, report)
    found = iterated or _exact(matrix, _exact_dimensions(*shape, k))
    progress(_STAGE, 0.95)
    terms, documents, squares = found.terms, found.documents, found.squares
    held = terms.shape[1]
    values = np.sqrt(squares[:held])
    # Both routes work on squares, which costs the small dimensions of a steep spectrum digits.
    if squares[0] > 1e5 * squares[held - 1]:
        values = tidy.straighten(terms, documents)
    if iterated:
        tidy.drop_islands(matrix, terms, documents, values)
    tidy.separate_ties(terms, documents, values)
    tidy.fix_signs(terms, documents)
    more = rank(squares) > held
    progress(_STAGE, 1.0)
    return Factors(terms, values, documents, float(np.sqrt(squares[held])) if more else 0.0)


def fit_bytes(documents: int, terms: int, entries: int, k: int) -> int:
    """About the most memory that `truncated_svd` holds at once, beyond the matrix itself.

    It assumes ordinary weighted text. A spectrum too steep for float32 takes twice as much.
    """
    side, both = min(documents, terms), documents + terms
    if _exact_is_cheaper(documents, terms, entries, k):
        held = _exact_dimensions(documents, terms, entries, k)
        return 40 * entries + 8 * (4 * side**2 + both * (held + 96))
    room = basis_room(k) + BLOCK
    # The basis is freed once U is made, before the documents' vectors are.
    vectors = max(side * (room + k) + (terms * k if terms > documents else 0), both * k)
    layouts = (12 if kernels.HAS_SCIPY else 28) * entries
    return (
        layouts
        + 4 * (vectors + 48 * side + 48 * max(both - side, side) + 32 * terms)
        + 40 * room**2
    )


def _exact_is_cheaper(documents: int, terms: int, entries: int, k: int) -> bool:
    """Lanczos also solves a dense problem, as large as its basis: it must be clearly smaller."""
    side = min(documents, terms)
    small = side <= 500 and _all_affordable(documents, terms, entries)
    return small or side <= 1.3 * expected_size(k) + 2 * BLOCK


def _all_affordable(documents: int, terms: int, entries: int) -> bool:
    """Whether every dimension can be had in a moment, and in 64 MB."""
    side = min(documents, terms)
    return side * entries <= 60_000_000 and side * (documents + terms) <= 8_000_000


def _exact_dimensions(documents: int, terms: int, entries: int, k: int) -> int:
    side = min(documents, terms)
    return side if _all_affordable(documents, terms, entries) else min(k, side)


def _exact(matrix: Sparse, dimensions: int) -> Leading:
    """From all eigenvectors of the smaller Gram matrix: the dense A is never built."""
    matrix = matrix.with_values(matrix.values.astype(np.float64, copy=False))
    of_terms = matrix.width <= matrix.height
    short = matrix.transposed if of_terms else matrix
    gram = np.empty((short.height, short.height))
    step = max(16, 1_000_000 // short.width)
    for start in range(0, short.height, step):
        rows = np.arange(start, min(start + step, short.height))
        gram[:, rows] = short @ short.take_rows(rows).dense().T
    squares, vectors = np.linalg.eigh(gram)
    squares = squares[::-1]
    held = min(dimensions, rank(squares))
    terms = np.ascontiguousarray(vectors[:, ::-1][:, :held])
    if not of_terms:
        terms = matrix.transposed @ (terms / np.sqrt(squares[:held]))
    return Leading(terms, matrix @ terms, squares)
