"""What a format is given, and what it gives back."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from lsi_core.base.notices import Notice
from lsi_core.base.progress import Progress
from lsi_core.exports.options import ExportOptions
from lsi_core.space.space import Space

Chunks = Iterable[str | bytes | memoryview]
"""A file's content. It is computed as it is read, so that no large file is ever held whole."""

WRITING = "Writing the export"
_BAND_CELLS = 200_000


@dataclass(frozen=True)
class Job:
    """`stem` starts the name of each file. A format adds to `notices` as it goes."""

    space: Space
    options: ExportOptions
    stem: str
    progress: Progress
    notices: list[Notice] = field(default_factory=list)

    def bands(self, rows: int, width: int) -> Iterator[slice]:
        """The rows a few at a time, with progress reported before each band."""
        step = max(1, _BAND_CELLS // max(1, width))
        for start in range(0, rows, step):
            self.progress(WRITING, start / rows)
            yield slice(start, min(start + step, rows))


def one_line(text: str) -> str:
    """A label for formats that have no quoting: not empty, and with no tab or line break."""
    return " ".join(text.split()) or "-"
