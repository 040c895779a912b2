"""Pairs of documents that probably share most of their words, without trying every pair.

Two documents agree on a min-hash with a probability equal to their Jaccard overlap (Broder, 1997).
Only those that agree on a whole band of hashes are looked at.
"""

import math
from collections.abc import Iterator
from random import Random

import numpy as np
from numpy.typing import NDArray

from lsi_core.base.progress import Progress
from lsi_core.linalg.arrays import Ints
from lsi_core.linalg.sparse import Sparse

Signatures = NDArray[np.uint16]

MISSED = 0.01
"""The chance, at most, that a pair exactly at the threshold shares no band."""

_SLOTS = 1 << 15
"""Uses of words are folded into this many. A collision can add a candidate but not lose one."""

_BLOCK = 8192
"""Rows of hashes gathered at once."""

_EARLIEST = 4
"""A document is paired with this many of its bucket, which keeps a crowded bucket linear."""

_MIXER = np.uint64(0x9E3779B97F4A7C15)


def likely_pairs(
    counts: Sparse, rows: Ints, threshold: float, progress: Progress
) -> tuple[Ints, Ints]:
    """Earlier and later of the ascending `rows`, by the later one and then likeliest first."""
    rows = rows[counts.row_sizes[rows] > 0]
    # Below this overlap, it takes more hashes to tell a pair from the many that agree by chance.
    size = 64 if threshold >= 0.8 else 96
    hashes = signatures(counts, rows, size, progress)
    progress("Comparing fingerprints", 0.0)
    # The whole signature is one more band, so exact copies meet however crowded the others are.
    keys = list(_band_keys(hashes, band_width(threshold, size)))
    keys.append(np.bitwise_xor.reduce(keys))
    packed = np.sort(np.concatenate([pairs for key in keys for pairs in _bucket_pairs(key)]))
    packed = packed[np.diff(packed, prepend=-1) != 0]
    later, earlier = (packed >> 32).astype(np.intp), (packed & 0xFFFFFFFF).astype(np.intp)
    agreed = np.empty(len(packed), np.int16)
    for start in range(0, len(packed), _BLOCK):
        block = slice(start, start + _BLOCK)
        agreed[block] = (hashes[earlier[block]] == hashes[later[block]]).sum(axis=1)
    spread = math.sqrt(size * threshold * (1 - threshold))
    kept = np.flatnonzero(agreed >= size * threshold - 3 * spread)
    kept = kept[np.lexsort((-agreed[kept], later[kept]))]
    return rows[earlier[kept]], rows[later[kept]]


def band_width(threshold: float, size: int) -> int:
    """The widest band, and so the fewest chance pairs, that still misses little."""
    fits = (w for w in range(1, 17) if (1 - threshold**w) ** (size // w) <= MISSED)
    return max(fits, default=1)


def signatures(counts: Sparse, rows: Ints, size: int, progress: Progress) -> Signatures:
    """The min-hashes of these rows, none empty. A word's second use is an element of its own."""
    table = np.frombuffer(Random(0).randbytes(2 * _SLOTS * size), "<u2").reshape(_SLOTS, size)
    hashes = np.empty((len(rows), size), np.uint16)
    lengths = counts.with_values(np.ceil(counts.values)).row_sums()[rows].astype(np.intp)
    order = np.argsort(lengths, kind="stable")
    done, total = 0, int(lengths.sum(dtype=np.int64))
    # Rows of one length make a rectangle, whose minimum NumPy takes in one fast loop.
    for alike in np.split(order, np.flatnonzero(np.diff(lengths[order])) + 1) if len(rows) else ():
        progress("Fingerprinting documents", done / total)
        length = int(lengths[alike[0]])
        slots = _slots(counts.take_rows(rows[alike])).reshape(len(alike), length)
        if length > _SLOTS:
            hashes[alike] = [table[np.unique(row)].min(axis=0) for row in slots]
        else:
            step = max(1, _BLOCK // length)
            for start in range(0, len(alike), step):
                block = slice(start, start + step)
                hashes[alike[block]] = table.take(slots[block].T, axis=0).min(axis=0)
        done += length * len(alike)
    return hashes


def _slots(counts: Sparse) -> Ints:
    uses = np.ceil(counts.values).astype(np.intp)
    nth = np.arange(uses.sum()) - np.repeat(np.cumsum(uses) - uses, uses)
    # Only the low bits are kept, so an overflow of the browser's integers changes nothing.
    slots: Ints = (np.repeat(counts.columns, uses) + nth * 20_239) & (_SLOTS - 1)
    return slots


def _band_keys(hashes: Signatures, width: int) -> Iterator[NDArray[np.uint64]]:
    for start in range(0, hashes.shape[1] - width + 1, width):
        key = np.zeros(len(hashes), np.uint64)
        for column in np.ascontiguousarray(hashes[:, start : start + width].T):
            key = (key + column) * _MIXER
        yield key


def _bucket_pairs(key: NDArray[np.uint64]) -> Iterator[Ints]:
    """Each row with the earliest rows that have its key, packed as later << 32 | earlier."""
    places = np.arange(len(key))
    # With the row in the low bits, a plain sort orders each bucket by row.
    ordered = np.sort((key.view(np.int64) >> 24 << 24) | places)
    rows, buckets = ordered & 0xFFFFFF, ordered >> 24
    opens = np.diff(buckets, prepend=buckets[:1] - 1) != 0
    firsts = np.maximum.accumulate(np.where(opens, places, 0))
    for offset in range(_EARLIEST):
        later = np.flatnonzero(places > firsts + offset)
        yield rows[later] << 32 | rows[firsts[later] + offset]
