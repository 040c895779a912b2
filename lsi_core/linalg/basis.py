"""The orthonormal basis that block Lanczos grows, and the banded matrix that goes with it."""

from collections.abc import Callable

import numpy as np

from lsi_core.linalg.arrays import Floats
from lsi_core.linalg.dense import matmul, row_norms


def noise(height: int, width: int, seed: int = 0) -> Floats:
    """Seeded values in [-1/2, 1/2), the same everywhere, without importing `numpy.random`."""
    bits = np.arange(height * width, dtype=np.uint64) + np.uint64(seed << 40)
    for odd in (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB):
        bits *= np.uint64(odd)
        bits ^= bits >> np.uint64(30)
    return (bits >> np.uint64(40)).astype(np.float32).reshape(height, width) / 2**24 - 0.5


class KrylovBasis:
    """Orthonormal rows Q that span X, GX, G²X, ... for a symmetric G, and T = Q G Q'.

    The first `size` rows are finished. One more block follows them: it is multiplied next, and
    every residual lies in its span.
    """

    def __init__(self, multiply: Callable[[Floats], Floats], start: Floats, room: int) -> None:
        """`multiply` takes and returns columns; `start` holds the first block as rows."""
        self.block, self.length = start.shape
        self.size = 0
        self._multiply = multiply
        self._epsilon = float(np.finfo(start.dtype).eps)
        self._rows = np.empty((room + self.block, self.length), start.dtype)
        self._band = np.zeros((len(self._rows), len(self._rows)))
        self._may_skip = False
        self._rows[: self.block] = self._rescued(start, 0, float(row_norms(start).max()))

    @property
    def rows(self) -> Floats:
        return self._rows[: self.size]

    @property
    def projection(self) -> Floats:
        """T, in its lower triangle."""
        return self._band[: self.size, : self.size]

    def residuals(self, mixtures: Floats) -> Floats:
        """G x - θ x in the next block's coordinates, for eigenvectors of T given as columns."""
        last = slice(self.size - self.block, self.size)
        return self._band[self.size : self.size + self.block, last] @ mixtures[last]

    def extend(self) -> None:
        """Multiply the newest block, and make what is new in the product the next block."""
        first, end = self.size, self.size + self.block
        current, following = slice(first, end), slice(end, end + self.block)
        self._make_room(following.stop)
        product = np.ascontiguousarray(self._multiply(self._rows[current].T).T)
        self._band[current, current] = matmul(product, self._rows[current].T)
        # By symmetry the product overlaps two blocks only, and the older overlap is known.
        recent = slice(max(first - self.block, 0), end)
        overlaps = self._band[current, recent].astype(product.dtype)
        product -= matmul(overlaps, self._rows[recent])

        # Rounding brings the older directions back. The recurrence links a block to the two
        # before it, so clearing every second block stops that growing, at half the cost. The
        # first rows hold the largest directions, which return fastest: they are always cleared.
        skip = self._may_skip
        drift = self._clear(product, min(end, max(2 * self.block, end // 8)) if skip else end)

        squares, axes = np.linalg.eigh(matmul(product, product.T).astype(np.float64))
        scale = float(row_norms(overlaps).max())
        # One pass is enough only if the rows are independent, and large beside what was removed.
        if squares[0] > max(squares[-1], scale**2, 1e4 * drift**2) / 100:
            lengths = np.sqrt(squares)
            self._rows[following] = matmul((axes / lengths).T.astype(product.dtype), product)
            self._band[following, current] = (axes * lengths).T
            self._may_skip = not skip and drift < 500 * self._epsilon * lengths[0]
        else:
            self._rows[following] = self._rescued(product, end, scale)
            self._band[following, current] = matmul(self._rows[following], product.T)
            self._may_skip = False
        self.size = end

    def _clear(self, block: Floats, count: int) -> float:
        """Take the first `count` rows out of `block`, in place. Returns the largest overlap."""
        overlaps = matmul(self._rows[:count], block.T).T
        block -= matmul(overlaps, self._rows[:count])
        return float(np.abs(overlaps).max(initial=0))

    def _rescued(self, block: Floats, count: int, scale: float) -> Floats:
        """Orthonormal rows for a block that is nearly dependent, or small beside `scale`.

        Scaling such rows up magnifies their errors, so they are cleared again until they hold.
        A row that is only rounding gives way to a random one: that carries the search past a
        subspace which is used up, as happens with low rank or repeated values.
        """
        for attempt in range(1, 12):
            precise = block.astype(np.float64)
            axes = np.linalg.eigh(matmul(precise, precise.T))[1]
            block = matmul(axes.T.astype(block.dtype), block)
            lengths = row_norms(block)
            if attempt > 1 and lengths.min() > 0.5:
                return block / lengths[:, None]
            lost = lengths <= 10 * self._epsilon * scale
            block[lost] = noise(int(lost.sum()), self.length, 16 * count + attempt)
            block /= row_norms(block)[:, None]
            self._clear(block, count)
            scale = 1.0
        raise np.linalg.LinAlgError("The Lanczos basis could not be extended.")

    def _make_room(self, needed: int) -> None:
        if needed > len(self._rows):
            more = max(self.block, needed // 4)
            rows = np.empty((len(self._rows) + more, self.length), self._rows.dtype)
            rows[: len(self._rows)] = self._rows
            self._rows, self._band = rows, np.pad(self._band, (0, more))
