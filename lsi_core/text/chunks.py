"""Number byte strings in bulk: a dict, with a NumPy cache in front of it."""

from collections import defaultdict
from itertools import count

import numpy as np

from lsi_core.linalg.arrays import Ints

_SLOT_BITS = 18
_WIDTH = 16
_MASKS = np.array([256**length - 1 for length in range(9)], np.uint64)
_GOLDEN = np.uint64(0x9E3779B97F4A7C15)


class ChunkNumbers:
    """Gives equal chunks equal numbers, counting from 0.

    A chunk of up to 16 bytes is two integers, its head and its tail. They pick a slot of the cache
    and are compared with the two kept there, so a hit is exact. Misses go to the dict.
    """

    def __init__(self) -> None:
        self._numbers: defaultdict[bytes, int] = defaultdict(count().__next__)
        self._heads = np.zeros(1 << _SLOT_BITS, np.uint64)
        self._tails = np.zeros(1 << _SLOT_BITS, np.uint64)
        self._cached = np.zeros(1 << _SLOT_BITS, np.int32)

    def number(self, data: bytes, starts: Ints, ends: Ints) -> Ints:
        """The number of each `data[start:end]`. `data` has no zeros, and 16 bytes to spare."""
        eights = np.ndarray(len(data) - 7, "<u8", data, strides=(1,))
        lengths = ends - starts
        heads = eights[starts] & _MASKS.take(lengths, mode="clip")
        tails = np.zeros_like(heads)
        tailed = np.flatnonzero(lengths > 8)
        tails[tailed] = eights[8:][starts[tailed]] & _MASKS.take(lengths[tailed] - 8, mode="clip")
        slots = ((tails * _GOLDEN + heads) * _GOLDEN >> np.uint64(64 - _SLOT_BITS)).astype(np.intp)
        numbers: Ints = self._cached.take(slots)
        long = tailed[lengths[tailed] > _WIDTH]
        missed = (self._heads.take(slots) != heads) | (self._tails.take(slots) != tails)
        missed[long] = False

        new = np.flatnonzero(missed)
        pairs = np.stack((heads[new], tails[new]), axis=1)
        numbers[new] = self._look_up(pairs.view(f"S{_WIDTH}").ravel().tolist())
        # Where several chunks want one slot, all three arrays must take the same one.
        taken = slots[new]
        self._cached[taken] = new
        winners = self._cached[taken]
        self._heads[taken], self._tails[taken] = heads[winners], tails[winners]
        self._cached[taken] = numbers[winners]

        bounds = zip(starts[long].tolist(), ends[long].tolist(), strict=True)
        numbers[long] = self._look_up([data[start:end] for start, end in bounds])
        return numbers

    def texts(self) -> list[str]:
        """The chunks, by number."""
        return list(map(bytes.decode, self._numbers))

    def _look_up(self, chunks: list[bytes]) -> Ints:
        return np.fromiter(map(self._numbers.__getitem__, chunks), np.int32, len(chunks))
