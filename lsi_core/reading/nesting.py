"""How deep JSON nests, without parsing it: in a browser, parsing too deep kills the worker."""

import re

import numpy as np

_BATCH = 1 << 20
# An escaped backslash is matched too, since a real quote may follow it.
_ESCAPED_QUOTE = re.compile(r'\\[\\"]')
_NO_ESCAPE = re.compile(r"[^\\]")
_STEPS = bytes.maketrans(b"[{]}", b"\x01\x01\xff\xff")
_NO_MARKS = bytes(set(range(256)) - set(b'[{]}"'))


def nests_deeper(text: str, levels: int) -> bool:
    """Counts the brackets outside strings, a batch at a time."""
    start = depth = quotes = 0
    while start < len(text):
        cut = _NO_ESCAPE.search(text, start + _BATCH)
        end = cut.end() if cut else len(text)
        marks = _ESCAPED_QUOTE.sub("", text[start:end]).encode().translate(_STEPS, _NO_MARKS)
        parts = marks.split(b'"')
        brackets = b"".join(parts[quotes % 2 :: 2])
        depths = depth + np.frombuffer(b"\0" + brackets, np.int8).cumsum()
        if depths.max() > levels:
            return True
        start, depth, quotes = end, int(depths[-1]), quotes + len(parts) - 1
    return False
