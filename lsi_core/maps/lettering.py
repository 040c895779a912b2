"""Text on a picture: escaped, and set where it covers no other text."""

import html
import math
import re
import unicodedata
from collections.abc import Iterator

_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")

Box = tuple[float, float, float, float]
"""Left, top, right, bottom."""


def escaped(text: str) -> str:
    return html.escape(_NOT_XML.sub(" ", text))


def text_width(text: str, size: float) -> float:
    """A generous guess, as the reader's font is unknown."""
    return size * sum(1 if unicodedata.east_asian_width(c) in "WF" else 0.6 for c in text)


class Lettering:
    """The room that is left for labels."""

    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self.taken: list[Box] = []

    def claim(self, x: float, y: float, width: float, height: float, rings: int) -> Box | None:
        """Room centred on the point if `rings` is 0, or else beside it, within that many steps."""
        for centre_x, centre_y in _centres(x, y, width, height, rings):
            left, top = centre_x - width / 2, centre_y - height / 2
            right, bottom = left + width, top + height
            inside = left >= 0 and top >= 0 and right <= self.width and bottom <= self.height
            if inside and not any(
                left < other[2] and right > other[0] and top < other[3] and bottom > other[1]
                for other in self.taken
            ):
                self.taken.append((left, top, right, bottom))
                return self.taken[-1]
        return None


def _centres(
    x: float, y: float, width: float, height: float, rings: int
) -> Iterator[tuple[float, float]]:
    if not rings:
        yield x, y
    for ring in range(rings):
        gap = 7 + 14 * ring
        for across, down in ((1, 0), (-1, 0), (0, -1), (0, 1), (1, -1), (1, 1), (-1, -1), (-1, 1)):
            reach = gap / math.hypot(across, down)
            yield x + across * (reach + width / 2), y + down * (reach + height / 2)
