"""What reading returns: the corpus, and an account of each file."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from lsi_core.base.corpus import Corpus
from lsi_core.base.errors import ReadError
from lsi_core.base.notices import Notice


@dataclass(frozen=True)
class TablePreview:
    """How a table or JSON records were understood. `rows` are the first few, with cells cut short.

    `header_row` counts from 1, is 0 for a table with no header, and None for JSON records.
    """

    columns: list[str]
    rows: list[list[str]]
    header_row: int | None
    id_column: str | None
    title_column: str | None
    text_columns: list[str]
    sheets: list[str]
    sheet: str | None


@dataclass(frozen=True)
class FileReport:
    """`source` is the position of the Source that held the file; an archive holds many.

    `split` is a choice of that option, or "row". A file with an `error` gave no documents;
    `left_out` says that this was on purpose.
    """

    name: str
    source: int
    format: str | None = None
    encoding: str | None = None
    documents: int = 0
    split: str | None = None
    error: str | None = None
    table: TablePreview | None = None
    left_out: bool = False


class NothingReadableError(ReadError):
    """No file gave documents. `files` still previews each table, so that columns can be chosen."""

    files: Sequence[FileReport] = ()


@dataclass(frozen=True)
class Reading:
    corpus: Corpus
    notices: list[Notice] = field(default_factory=list)
    files: list[FileReport] = field(default_factory=list, repr=False)
