"""Block Lanczos for the leading singular vectors: where to start, when to stop, when to retry."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from lsi_core.linalg.arrays import Floats
from lsi_core.linalg.basis import KrylovBasis, noise
from lsi_core.linalg.dense import matmul, row_norms
from lsi_core.linalg.kernels import Kernel, kernel_pair
from lsi_core.linalg.sparse import Sparse

NEGLIGIBLE = 1e-12
"""A squared singular value below this share of the largest is rounding: the rank ends there."""

BLOCK = 16
"""Smaller blocks need a few vectors fewer, but every product with them is slower per vector."""

_TOLERANCE = 0.07
"""For the root sum of squares of |G x - θ x| / θ. It leaves about 0.1% in the last value."""

_GUARDS = 4
"""Vectors past the k-th that are tested too: a value still on its way up shows there first."""

_STEEPEST_IN_FLOAT32 = 4000
"""σ₁² / σₖ², which is the factor by which rounding errors grow in the smallest dimension."""


@dataclass(frozen=True, eq=False)
class Leading:
    """U, A'U and the squared singular values, which run on past the vectors."""

    terms: Floats
    documents: Floats
    squares: Floats


def rank(squares: Floats) -> int:
    return int(np.count_nonzero(squares > NEGLIGIBLE * squares[0]))


def expected_size(k: int) -> int:
    """About how many basis vectors the k leading dimensions of weighted text need."""
    return BLOCK * max(3, round((2 * k + 15 * math.sqrt(k)) / BLOCK))


def basis_room(k: int) -> int:
    """Vectors to allocate at first. Growing the basis later holds two copies for a moment."""
    return expected_size(k) * 9 // 8 + 2 * BLOCK


def lanczos(matrix: Sparse, k: int, report: Callable[[float], None]) -> Leading | None:
    """The k leading dimensions, or None if the basis would fill the space: then be exact."""
    weights = np.bincount(matrix.columns, np.square(matrix.values, dtype=np.float64), matrix.width)
    # Float32 is faster and half the size. The terms' weights foretell a spectrum too steep for it.
    heaviest, kth = np.sort(weights)[[-1, -k]]
    single = 1e-6 < heaviest < min(1e12, kth * _STEEPEST_IN_FLOAT32 / 2)
    block = BLOCK
    while True:
        dtype: type[np.floating[Any]] = np.float32 if single else np.float64
        values = matrix.values.astype(dtype, copy=False)
        gram = _Gram(*kernel_pair(matrix.with_values(values)), matrix.width <= matrix.height)
        # Drawn on the terms, the start does not depend on the order of the documents. It leans
        # to the heavy terms, as the leading vectors do.
        start = (noise(matrix.width, block) * np.sqrt(weights)[:, None]).astype(dtype)
        start = start if gram.of_terms else gram.to_documents @ start
        basis = KrylovBasis(gram.times, np.ascontiguousarray(start.T), basis_room(k))
        found = _converge(basis, k, len(values), report)
        if found is None:
            return None
        squares, mixtures = found
        if single and _too_steep(squares, k):
            single = False
        elif block <= k and _crowded(squares[: k + 1], block):
            block = min(4 * block, k + 1)
        else:
            terms, squares = gram.term_vectors(basis, squares, mixtures[:, :k])
            del basis  # The two largest arrays never coexist.
            return Leading(terms, gram.to_documents @ terms, squares)
        del basis, gram
        if 4 * block > min(matrix.height, matrix.width):
            return None


@dataclass(frozen=True)
class _Gram:
    """G = A A' on the terms or A'A on the documents, whichever is smaller. It is never formed."""

    to_documents: Kernel
    to_terms: Kernel
    of_terms: bool

    def times(self, columns: Floats) -> Floats:
        if self.of_terms:
            return self.to_terms @ (self.to_documents @ columns)
        return self.to_documents @ (self.to_terms @ columns)

    def term_vectors(
        self, basis: KrylovBasis, squares: Floats, mixtures: Floats
    ) -> tuple[Floats, Floats]:
        """U, with A'U orthogonal too, and the squared singular values."""
        mixtures = mixtures[:, : rank(squares)]
        if self.of_terms:
            return matmul(basis.rows.T, mixtures.astype(basis.rows.dtype)), squares
        # U = A V / S is orthonormal, but A'U = V S + R / S for the residuals R. Its Gram matrix
        # is known from small matrices alone, and turning to its axes also sharpens the values.
        held = squares[: mixtures.shape[1]]
        leftover = basis.residuals(mixtures) / np.sqrt(held)
        sharper, turn = np.linalg.eigh(np.diag(held) + matmul(leftover.T, leftover))
        mixtures = matmul(mixtures / np.sqrt(held), turn[:, ::-1]).astype(basis.rows.dtype)
        terms = self.to_terms @ matmul(basis.rows.T, mixtures)
        return terms, np.concatenate((sharper[::-1], squares[len(held) :]))


def _converge(
    basis: KrylovBasis, k: int, entries: int, report: Callable[[float], None]
) -> tuple[Floats, Floats] | None:
    """Grow the basis until the residuals are small. Returns T's eigenpairs, largest first.

    A test costs several steps, so the first waits for the size at which text usually passes,
    and each later one for the step at which the last test's residuals should have shrunk enough.
    """
    expected = expected_size(k)
    # Beside the products of a large matrix a test is cheap, and worth trying early.
    target = expected * 7 // 8 if 100 * entries > expected**3 else expected
    while target + 2 * basis.block <= basis.length:
        while basis.size < target:
            basis.extend()
            report(min(basis.size / expected, 1))
        squares, mixtures = np.linalg.eigh(basis.projection)
        squares, mixtures = squares[::-1], mixtures[:, ::-1]
        if basis.rows.dtype == np.float32 and _too_steep(squares, k):
            return squares, mixtures
        error = _error(squares, row_norms(basis.residuals(mixtures[:, : k + _GUARDS]).T))
        if error <= _TOLERANCE:
            return squares, mixtures
        steps = math.ceil(math.log(error / _TOLERANCE, 1.35))
        target = basis.size + min(steps * basis.block, basis.size // 4)
    return None


def _error(squares: Floats, residuals: Floats) -> float:
    """The relative residuals of the values within the rank, as one number."""
    tested = squares[: min(len(residuals), rank(squares))]
    residuals = residuals[: len(tested)]
    # A value's error is its residual squared over the gap below it. Where the spectrum falls
    # by less than a twelfth over the next stretch, the same residual means a larger error.
    stretch = max(BLOCK, len(tested) // 4)
    gaps = 1 - squares[stretch : stretch + len(tested)] / tested
    return float(row_norms(residuals / tested / np.sqrt(np.clip(12 * gaps, 0.05, 1))))


def _too_steep(squares: Floats, k: int) -> bool:
    return bool(squares[0] > _STEEPEST_IN_FLOAT32 * squares[k])


def _crowded(squares: Floats, block: int) -> bool:
    """Whether a whole block of values is nearly equal, and clearly above the last one.

    A block of b vectors sees only b copies of a repeated value. More may hide behind them with
    no trace in the residuals, and each would push a smaller value out of the leading k.
    """
    highest, lowest = squares[: 1 - block], squares[block - 1 :]
    lead = lowest - 1.004 * max(squares[-1], NEGLIGIBLE * squares[0])
    return bool(np.any(highest - lowest < 0.1 * lead * block / len(squares)))
