"""Number byte strings in bulk: a dict, with a NumPy cache in front of it."""

from collections import defaultdict
from itertools import count

import numpy as np

from lsi_core.linalg.arrays import Ints
from lsi_core.text.gathering import gather

_MOST_SLOT_BITS = 18
_WIDTH = 16
PADDING = b" " * _WIDTH
# Row n keeps the first n bytes of a head and a tail.
_MASKS = (np.tri(_WIDTH + 1, _WIDTH, -1, np.uint8) * np.uint8(255)).view(np.uint64)
_GOLDEN = np.uint64(0x9E3779B97F4A7C15)


class ChunkNumbers:
    """Gives equal chunks equal numbers. 0 is the empty chunk, which every slot starts with.

    A chunk of up to 16 bytes is two integers, its head and its tail. They pick a slot of the cache
    and are compared with the two kept there, so a hit is exact. Misses go to the dict.
    """

    def __init__(self, characters: int) -> None:
        self._numbers = defaultdict(count(1).__next__, {b"": 0})
        self._bits = min(characters.bit_length() + 1, _MOST_SLOT_BITS)
        # A slot holds a head, a tail and their number in one row, so that one gather fetches all.
        self._cache = np.zeros((1 << self._bits, 3), np.uint64)

    def number(self, data: bytes, starts: Ints, ends: Ints) -> Ints:
        """The number of each `data[start:end]`. `data` has no zeros, and ends in `PADDING`."""
        lengths = ends - starts
        windows = np.ndarray(len(data) - _WIDTH + 1, f"S{_WIDTH}", data, strides=(1,))
        pairs = windows[starts].view(np.uint64).reshape(-1, 2)
        pairs &= gather(_MASKS, lengths)
        heads, tails = pairs.T
        slots = ((tails * _GOLDEN + heads) * _GOLDEN >> np.uint64(64 - self._bits)).astype(np.intp)
        cached = gather(self._cache, slots)
        numbers = cached[:, 2].astype(np.int32)
        long = np.flatnonzero(lengths > _WIDTH)
        missed = (cached[:, 0] != heads) | (cached[:, 1] != tails)
        missed[long] = False

        new = np.flatnonzero(missed)
        numbers[new] = self._learn(gather(pairs, new), gather(slots, new))
        bounds = zip(starts[long].tolist(), ends[long].tolist(), strict=True)
        numbers[long] = self._look_up([data[start:end] for start, end in bounds])
        return numbers

    def chunks(self) -> list[bytes]:
        """The chunks, by number."""
        return list(self._numbers)

    def _learn(self, pairs: Ints, slots: Ints) -> Ints:
        """The numbers of chunks that missed. The first to want a slot takes it."""
        places = np.arange(len(slots))
        self._cache[slots[::-1], 2] = places[::-1]
        firsts = self._cache[slots, 2].astype(np.intp)
        # A new word often comes several times in a batch, and only one need go to the dict.
        rivals = gather(pairs, firsts) != pairs
        takes = firsts == places
        asks = takes | rivals[:, 0] | rivals[:, 1]
        numbers = np.empty(len(slots), np.int32)
        numbers[asks] = self._look_up(pairs.view(f"S{_WIDTH}").ravel()[asks].tolist())
        rows = np.column_stack((pairs, numbers.astype(np.uint64)))
        self._cache[slots[takes]] = rows.compress(takes, axis=0)
        return np.where(asks, numbers, gather(numbers, firsts))

    def _look_up(self, chunks: list[bytes]) -> Ints:
        return np.fromiter(map(self._numbers.__getitem__, chunks), np.int32, len(chunks))
