"""Numbers as text, a whole array at a time.

Nine digits give a float32 back exactly; a float64 gets the 15 that spreadsheets keep. Formatting
millions of numbers one by one would be most of an export's time, so the usual ones are put together
from a table of digits. The text is the same.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from lsi_core.linalg.arrays import Floats, Mask

Cells = NDArray[np.bytes_]
"""Texts of one width, padded anywhere with zero bytes."""

_DECADES = 10.0 ** np.arange(-4, 5)
"""In this range, nine digits fit in four places before the point and twelve after it."""

_GROUP = 10_000
_PARTS = np.dtype([("sign", "u1"), ("whole", "u4"), ("point", "u1"), ("decimals", "u4", 3)])


def number_lines(values: Floats, separator: str) -> list[str]:
    """Each row as text."""
    return joined(number_cells(values), separator).splitlines()


def joined(cells: Cells, separator: str) -> str:
    """A line for each row."""
    table = np.empty(cells.shape, [("text", cells.dtype), ("end", "S1")])
    table["text"], table["end"] = cells, separator.encode()
    table["end"][:, -1] = b"\n"
    return table.tobytes().translate(None, b"\0").decode()


def number_cells(values: Floats) -> Cells:
    """As `%.9g` or `%.15g` writes them, but with no minus zero."""
    if values.itemsize > 4:
        return _formatted(values, b"%.15g")
    sizes = np.abs(values, dtype=np.float64, order="C")
    usual = (sizes >= _DECADES[0]) & (sizes < _DECADES[-1]) | (sizes == 0)
    cells = _from_digits(np.where(usual, sizes, 0), values < 0)
    cells[~usual] = _formatted(values[~usual], b"%.9g")
    return cells


def _formatted(values: Floats, pattern: bytes) -> Cells:
    texts = [pattern % value for value in (values + 0.0).ravel().tolist()]
    return np.array(texts, "S").reshape(values.shape)


def _from_digits(sizes: Floats, negative: Mask) -> Cells:
    decade = np.sum([sizes >= start for start in _DECADES[1:]], axis=0, dtype=np.uint8)
    unused = (10 ** np.arange(len(_DECADES), dtype=np.int64)).take(decade)
    # The number in units of the twelfth place, rounded to nine digits.
    rest = np.rint(sizes * (1e12 / unused)).astype(np.int64) * unused
    wholes, decimals = _digits()
    parts, has_decimals = np.empty(sizes.shape, _PARTS), np.zeros(sizes.shape, bool)
    for place in (2, 1, 0):
        higher = rest // _GROUP
        group, rest = (rest - higher * _GROUP).astype(np.intp), higher
        parts["decimals"][..., place] = decimals.take(group + _GROUP * has_decimals)
        has_decimals |= group > 0
    parts["whole"] = wholes.take(rest.astype(np.intp))
    parts["sign"], parts["point"] = negative * ord("-"), has_decimals * ord(".")
    return parts.view(f"S{_PARTS.itemsize}")


@cache
def _digits() -> tuple[NDArray[np.uint32], NDArray[np.uint32]]:
    """Groups of four digits: as a whole number; and as the last decimals, then as earlier ones."""
    groups = [b"%04d" % group for group in range(_GROUP)]
    wholes = [group.lstrip(b"0") or b"0" for group in groups]
    decimals = [group.rstrip(b"0") for group in groups] + groups
    return np.array(wholes, "S4").view(np.uint32), np.array(decimals, "S4").view(np.uint32)
