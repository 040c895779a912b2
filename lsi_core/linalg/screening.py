"""The nearest of many unit vectors, without the exact cosine of every pair.

The browser's NumPy does one multiplication at a time, of any width. So vectors are rounded to small
whole numbers there, and four are packed side by side into 64-bit integers: each multiplication then
serves four cosines. These rough cosines rule out nearly every pair, and the rest are done exactly.
"""

import math
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from lsi_core.linalg.arrays import Floats, Ints
from lsi_core.linalg.dense import HAS_BLAS, matmul, row_norms

_LANES = 4
_LONGEST = 181
"""The dot product of two vectors of this length still fits a lane of 16 bits."""

_SIGN_BITS = np.full(_LANES, -(1 << 15), np.int16).view(np.int64)

_FEWEST_DIMENSIONS = 24
"""With fewer, rounding and unpacking cost as much as they save."""

FEWEST_QUERIES = 128
"""A smaller block of queries does not repay packing the targets."""

_PAIR_COST = 6
"""A cosine computed singly costs about this many of those in a matrix product."""

_PAIRS_AT_ONCE = 1024
_STRIPES = 256


class Matches(NamedTuple):
    """By query, then best first, ties by target."""

    queries: Ints
    targets: Ints
    cosines: Floats


class Targets:
    """Unit vectors that are compared with many blocks of queries. None of either may be zero."""

    def __init__(self, units: Floats) -> None:
        self._units = units
        dimensions = units.shape[1]
        self._packs = not HAS_BLAS and dimensions >= _FEWEST_DIMENSIONS
        # Rounding lengthens a vector by up to a half in each dimension.
        self._scale = _LONGEST - math.sqrt(dimensions) / 2

    def rough_cosines(self, queries: Floats) -> Floats:
        """A row per query, to about two decimals, and closer between vectors that are alike."""
        if not self._packs:
            return matmul(queries, self._units.T)
        rounded = self._rounded(queries)
        cosines: Floats = self._products(rounded) * self._inverse_lengths
        cosines *= 1 / row_norms(rounded)[:, None]
        return cosines

    def matches(self, queries: Floats, count: int, lowest: float) -> Matches:
        """Exact cosines from `lowest` up: each query's `count` best, their ties, and a few more."""
        screens = self._packs and len(queries) >= FEWEST_QUERIES
        found = self._screened(queries, count, lowest) if screens else None
        if found is None:
            every = matmul(queries, self._units.T)
            rows, columns = _contenders(every, count, lowest, 1e-6)
            found = rows, columns, every[rows, columns]
        rows, columns, cosines = found
        order = np.lexsort((-cosines, rows))
        order = order[cosines[order] >= lowest]
        return Matches(rows[order], columns[order], cosines[order])

    def _screened(
        self, queries: Floats, count: int, lowest: float
    ) -> tuple[Ints, Ints, Floats] | None:
        """None if so many pairs are close that the matrix product is quicker."""
        products = self._products(self._rounded(queries))
        # A product is off by at most each vector's shift times the other's length.
        error = math.ceil(_LONGEST * (self._shift(queries) + self._own_shift))
        floor = math.floor(max(-1, lowest) * self._scale**2) - error
        rows, columns = _contenders(products, count, max(floor, -(_LONGEST**2)), 2 * error)
        if _PAIR_COST * len(rows) > products.size:
            return None
        cosines = np.empty(len(rows), self._units.dtype)
        for start in range(0, len(rows), _PAIRS_AT_ONCE):
            part = slice(start, start + _PAIRS_AT_ONCE)
            pairs = queries.take(rows[part], axis=0), self._units.take(columns[part], axis=0)
            cosines[part] = np.einsum("ij,ij->i", *pairs)
        return rows, columns, cosines

    def _products(self, rounded: Floats) -> Ints:
        sums = rounded.astype(np.int64) @ self._packed.T
        # A negative lane has borrowed from the next. Lifting every lane by 2¹⁵ pays that back.
        lanes: Ints = ((sums + _SIGN_BITS) ^ _SIGN_BITS).view(np.int16)
        return lanes[:, : len(self._units)]

    def _rounded(self, units: Floats) -> Floats:
        rounded: Floats = np.rint(units * self._scale)
        return rounded

    def _shift(self, units: Floats) -> float:
        """How far rounding moves any of these vectors."""
        return float(row_norms(self._rounded(units) - units * self._scale).max(initial=0))

    @cached_property
    def _own_shift(self) -> float:
        return self._shift(self._units)

    @cached_property
    def _inverse_lengths(self) -> Floats:
        return 1 / row_norms(self._rounded(self._units))

    @cached_property
    def _packed(self) -> Ints:
        count, dimensions = self._units.shape
        packed = np.zeros((-(-count // _LANES), dimensions), np.int64)
        for lane in range(_LANES):
            rounded = self._rounded(self._units[lane::_LANES]).astype(np.int64)
            packed[: len(rounded)] += rounded << 16 * lane
        return packed


def places_in_runs(ascending: Ints) -> Ints:
    """How many equal values come before each, such as the better matches of the same query."""
    sizes = np.bincount(ascending)
    return np.arange(len(ascending)) - np.repeat(np.cumsum(sizes) - sizes, sizes)


def _contenders(scores: Any, count: int, lowest: float, slack: float) -> tuple[Ints, Ints]:
    """Rows and columns of scores from `lowest` up, but few that miss a row's best by over `slack`.

    The best of each stripe of columns gives a bar that few but the `count` winners reach, in one
    pass that is much quicker than a partition of every row.
    """
    height, width = scores.shape
    stripes = min(width, max(_STRIPES, 4 * count))
    bars = np.full(height, lowest, np.float64)
    if count < stripes:
        peaks = scores[:, : width - width % stripes].reshape(height, width // stripes, stripes)
        bars = np.maximum(bars, np.partition(peaks.max(axis=1), -count)[:, -count] - float(slack))
    reached = np.flatnonzero(scores >= bars.astype(scores.dtype)[:, None])
    return np.divmod(reached, max(1, width))
