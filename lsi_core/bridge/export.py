"""Calls that give the page files to download. A large one crosses a part at a time."""

from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING, Any

from lsi_core.base.errors import LimitError, LsiError
from lsi_core.bridge.session import Session, exposed
from lsi_core.exports.spreadsheet import csv_chunks

# The formats import most of the core, which a table's CSV does not need.
if TYPE_CHECKING:
    from lsi_core.exports.formats import File
    from lsi_core.exports.job import Job

_PART_BYTES = 1 << 20
_MOST_CELLS = 50_000_000
"""About 700 MB. A browser holds a whole download before it saves it."""


@exposed
def table(session: Session, header: list[str], rows: list[list[Any]]) -> dict[str, bytes]:
    return {"data": "".join(csv_chunks(header, rows)).encode(errors="replace")}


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
    from lsi_core.exports.job import WRITING, Job
    from lsi_core.tables.table import table as matrix_table

    chosen, settings = choose(format, options)
    if format == "csv":
        matrix = matrix_table(session.space, settings.matrix or "ak")
        if matrix.shape[0] * matrix.shape[1] > _MOST_CELLS:
            raise LimitError(
                f"{matrix.size} are more than the {_MOST_CELLS:,} cells that the page exports. "
                "Save the project and run: lsi export project.lsi csv -o matrix.csv"
            )
    reached = [0.0]

    def report(stage: str, done: float) -> None:
        if stage == WRITING:
            reached[0] = done
        else:
            session.progress(stage, done)

    job = Job(session.space, settings, chosen.stem, report)
    parts = _parts(job, chosen.files_for(session.space)[file], reached)
    # A missing module ends a generator, so it must be met here, in a call that can be made again.
    session.held["export"] = chain([next(parts)], parts)


@exposed
def more(session: Session) -> dict[str, Any]:
    """The next part as `data`, and the share `done`. The last part has `notices`."""
    part: dict[str, Any] | None = next(session.held.get("export", iter(())), None)
    if part is None:
        raise LsiError("The export was interrupted. Start it again.")
    return part


@exposed
def stop(session: Session) -> None:
    session.held.pop("export", None)


def _parts(job: "Job", file: "File", reached: list[float]) -> Iterator[dict[str, Any]]:
    """A part ends when it is large or the work has moved on, so that Cancel is soon heard."""
    data, reported = bytearray(), 0.0
    for chunk in file.encoded(job):
        data += chunk
        if len(data) >= _PART_BYTES or reached[0] != reported:
            reported = reached[0]
            yield {"data": bytes(data), "done": reported}
            data.clear()
    yield {"data": bytes(data), "done": 1.0, "notices": job.notices}
