"""The shape of JSON, without parsing it: too deep kills a browser's worker, too long its memory."""

import re
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

_BATCH = 1 << 20
# An escaped backslash is matched too, since a real quote may follow it.
_ESCAPED_QUOTE = re.compile(r'\\[\\"]')
_NO_ESCAPE = re.compile(r"[^\\]")
_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_NO_MARKS = bytes(set(range(256)) - set(b'[{]}"'))


def nests_deeper(text: str, levels: int) -> bool:
    return any(depths.max() > levels for depths in _depths([text]))


def count_closed(lines: Iterable[str], level: int) -> int:
    """How many lists and objects there are directly inside `level` others."""
    return sum(
        int(np.count_nonzero((depths[1:] == level) & (depths[:-1] > level)))
        for depths in _depths(lines)
    )


def _batches(text: str) -> Iterator[str]:
    start = 0
    while start < len(text):
        cut = _NO_ESCAPE.search(text, start + _BATCH)
        end = cut.end() if cut else len(text)
        yield text[start:end]
        start = end


def _depths(texts: Iterable[str]) -> Iterator[NDArray[np.intp]]:
    """For each batch, the depth before it and after each of its brackets outside strings."""
    depth = quotes = 0
    for batch in (batch for text in texts for batch in _batches(text)):
        marks = _ESCAPED_QUOTE.sub("", batch).encode().translate(_STEPS, _NO_MARKS)
        parts = marks.split(b'"')
        brackets = b"".join(parts[quotes % 2 :: 2])
        depths = depth + np.frombuffer(b"\0" + brackets, np.int8).cumsum()
        yield depths
        depth, quotes = int(depths[-1]), quotes + len(parts) - 1
