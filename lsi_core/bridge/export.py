"""Calls that give the page files to download. A large one crosses a part at a time."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import TYPE_CHECKING, Any

from lsi_core.base.errors import LimitError, LsiError
from lsi_core.base.progress import silent
from lsi_core.bridge.session import Session, exposed
from lsi_core.exports.spreadsheet import csv_bytes

# The formats import most of the core, which a table's CSV does not need.
if TYPE_CHECKING:
    from lsi_core.exports.formats import File
    from lsi_core.exports.job import Job

Part = dict[str, Any]

_PART_BYTES = 1 << 20
_MOST_CELLS = 50_000_000
"""About 700 MB. A browser holds a whole download before it saves it."""


@exposed
def table(session: Session, header: list[str], rows: list[list[Any]]) -> dict[str, bytes]:
    return {"data": csv_bytes(header, rows)}


@exposed
def formats(session: Session) -> dict[str, Any]:
    """The formats with their files' names, and what the dialog's choices are made from."""
    from lsi_core.exports.formats import FORMATS
    from lsi_core.exports.matrices import SPARSE
    from lsi_core.research.synonyms import synonyms
    from lsi_core.tables.matrices import MATRICES
    from lsi_core.tables.table import table as matrix_table

    space = session.space
    listed = [
        {
            "name": name,
            "title": format.title,
            "purpose": format.purpose,
            "files": [format.stem + file.suffix for file in format.files_for(space)],
        }
        for name, format in FORMATS.items()
    ]
    matrices = [
        {"name": name, "title": matrix.title, "sparse": name in SPARSE}
        | {"size": matrix_table(space, name).size}
        for name, matrix in MATRICES.items()
    ]
    return {"formats": listed, "matrices": matrices, "reviewed": len(synonyms(space))}


@exposed
def start(session: Session, format: str, file: int, options: dict[str, Any]) -> None:
    """Begin one file of a format, of the model as it is now. `more` gives its parts."""
    from lsi_core.exports.formats import choose
    from lsi_core.exports.job import Job
    from lsi_core.tables.table import table as matrix_table

    chosen, settings = choose(format, options)
    if format == "csv":
        matrix = matrix_table(session.space, settings.matrix or "ak")
        if matrix.shape[0] * matrix.shape[1] > _MOST_CELLS:
            raise LimitError(
                f"{matrix.size} are more than the {_MOST_CELLS:,} cells that the page exports. "
                "Save the project and run: lsi export project.lsi csv -o matrix.csv"
            )
    job = Job(session.space, settings, chosen.stem, silent)
    export = _Export(lambda: _parts(session, job, chosen.files_for(job.space)[file]))
    # Slow work, such as clustering, comes before the first part: so it belongs to this long call.
    export.parts = chain([next(export.parts)], export.parts)
    session.held["export"] = export


@exposed
def more(session: Session) -> Part:
    """The next part as `data`, and the share `done`. The last part has `notices`."""
    export: _Export | None = session.held.get("export")
    if export is None or (part := export.take()) is None:
        raise LsiError("The export was interrupted. Start it again.")
    return part


@exposed
def stop(session: Session) -> None:
    session.held.pop("export", None)


class _Export:
    """A missing module ends a generator. The call is then made again, and so is the generator."""

    def __init__(self, begin: Callable[[], Iterator[Part]]) -> None:
        self.begin, self.parts, self.taken = begin, begin(), 0

    def take(self) -> Part | None:
        try:
            part = next(self.parts, None)
        except ModuleNotFoundError:
            self.parts = islice(self.begin(), self.taken, None)
            raise
        self.taken += 1
        return part


def _parts(session: Session, job: "Job", file: "File") -> Iterator[Part]:
    """A part ends when it is large or the work has moved on, so that Cancel is soon heard."""
    from lsi_core.exports.job import WRITING

    data, reached, reported = bytearray(), 0.0, 0.0

    def report(stage: str, done: float) -> None:
        nonlocal reached
        if stage == WRITING:
            reached = done
        else:
            session.progress(stage, done)

    job = replace(job, progress=report, notices=[])
    for chunk in file.encoded(job):
        data += chunk
        if len(data) >= _PART_BYTES or reached != reported:
            reported = reached
            yield {"data": bytes(data), "done": reported}
            data.clear()
    yield {"data": bytes(data), "done": 1.0, "notices": job.notices}
