"""From a grid of cells to records: finding the header and naming the columns."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, islice
from statistics import median
from typing import Any

from lsi_core.base.errors import ReadError
from lsi_core.base.notices import Notice, counted, listed
from lsi_core.reading import limits
from lsi_core.reading.columns import ID_NAMES, TEXT_NAMES, TITLE_NAMES, URL_NAMES, plain_name
from lsi_core.reading.content import Records
from lsi_core.reading.options import ReadOptions
from lsi_core.reading.values import as_text

_OTHER_NAMES = ("name", "date", "author", "category", "label", "tags", "status", "year", "type")
_USUAL_NAMES = {*ID_NAMES, *TITLE_NAMES, *TEXT_NAMES, *URL_NAMES, *_OTHER_NAMES, "titles"}
_NUMBER = re.compile(r"[-+($€£#]?\d[\d\s.,:/T%)-]*")
_EXAMINED = 200
_TITLE_ROWS = 30

Cells = dict[int, str]
"""The filled cells of a row, by column position."""


def records_of_grid(grid: Iterable[Sequence[Any]], options: ReadOptions) -> Records:
    """Rows are numbered from 1, as in a spreadsheet. Empty rows and columns are left out."""
    rows = ((number, cells) for number, row in enumerate(grid, 1) if (cells := _filled(row)))
    first = list(islice(rows, _EXAMINED))
    if not first:
        raise ReadError("It is empty.")
    header_row = options.header_row
    if header_row is None:
        found = find_header([_as_texts(cells) for _, cells in first])
        header_row = 0 if found is None else first[found][0]

    above: list[str] = []
    header: dict[int, Any] = {}
    names = _Names({})
    records = []
    for number, cells in chain(first, rows):
        if number < header_row:
            above.append(" ".join(_as_texts(cells).values())[:60])
        elif number == header_row:
            header, names = cells, _Names(_as_texts(cells))
        elif cells != header:  # Joined exports repeat their header.
            records.append({names[position]: cell for position, cell in cells.items()})
            limits.check_documents(len(records))
    if header_row and not header:
        raise ReadError(f"Row {header_row:,} is empty, so it is no header.", option="header_row")
    if not records:
        raise ReadError(f"It has no rows below its header, row {header_row}.", option="header_row")
    message = f"Left out {counted(len(above), 'row')} above the header: {listed(above, 3)}."
    notices = [Notice("rows-above-header", message, "header_row", len(above))] if above else []
    return Records([names[at] for at in sorted(names)], records, header_row, notices=notices)


def is_usual_name(cell: str) -> bool:
    return len(cell) < 40 and plain_name(cell) in _USUAL_NAMES and not cell.endswith(".")


def find_header(rows: list[Cells]) -> int | None:
    """Which of the first filled rows names the columns, if one does."""
    widths = Counter(map(len, rows))
    usual = max(widths, key=lambda width: (widths[width], width))
    for position, row in enumerate(rows[:_TITLE_ROWS]):
        below = rows[position + 1 :]
        # A title, or a line such as "Author, Ann", is narrower than the rows below it.
        if below and len(row) < min(max(map(len, below[:_TITLE_ROWS])), max(usual, 2)):
            if not _names_columns(row, below):
                continue
            return position
        if _names_columns(row, below) or _unlike_its_columns(row, below):
            return position
        if len(row) > 1 or position >= 3:
            break
    return None


def _names_columns(row: Cells, below: list[Cells]) -> bool:
    """Whether the row is mostly usual column names, as no later row nearby is."""

    def usual(cells: Cells) -> int:
        return sum(map(is_usual_name, cells.values()))

    count = usual(row)
    if not count or any(_NUMBER.fullmatch(cell) for cell in row.values()) > (count > 1):
        return False
    others = [cells for cells in below[:_TITLE_ROWS] if cells != row]
    if len(row) == 1:
        lone = all(len(cells) == 1 for cells in others[:1])
        return lone and not any(usual(cells) > 1 for cells in others)
    # A category called "review" or "question" recurs below; a column's name does not.
    recurs = any(cells.get(at) == row[at] for cells in others for at in row)
    return count >= max(map(usual, others), default=0) and (count > 1 or not recurs)


def _unlike_its_columns(row: Cells, below: list[Cells]) -> bool:
    """Whether more cells differ in kind from their column than resemble it."""
    votes = 0
    for position, name in row.items():
        cells = [other[position] for other in below if position in other and other != row]
        if cells:
            votes += _vote(name, cells, alone=len(row) == 1)
    return votes > 0


def _vote(name: str, cells: list[str], alone: bool) -> int:
    def mostly(pattern: str | re.Pattern[str]) -> bool:
        return sum(bool(re.fullmatch(pattern, cell[:200])) for cell in cells) >= 0.8 * len(cells)

    if name in cells:
        return -2
    if mostly(_NUMBER):
        return -2 if _NUMBER.fullmatch(name) else 3
    if mostly(code := r"(?=\S*[\d@/])\S+"):
        return -2 if re.fullmatch(code, name) else 2
    if name.endswith((".", "!")):
        return -1
    lengths = [len(cell.split()) for cell in cells]
    if len(name.split()) <= 2 and min(lengths) > 2 and median(lengths) >= 5:
        return 1
    if name.endswith("?") and not any(cell.endswith("?") for cell in cells):
        return int(not alone)
    return int(not alone and len(cells) >= 4 and len(set(cells)) <= len(cells) / 3)


def _filled(row: Sequence[Any]) -> dict[int, Any]:
    limits.check_columns(len(row))
    return {
        position: value
        for position, cell in enumerate(row)
        if (value := cell.strip() if type(cell) is str else cell) is not None and value != ""
    }


def _as_texts(cells: dict[int, Any]) -> Cells:
    return {position: as_text(cell) for position, cell in cells.items()}


class _Names(dict[int, str]):
    """Unique column names by position. A column without a name is "Column 3"."""

    def __init__(self, header: Cells) -> None:
        self._uses: Counter[str] = Counter()
        for position, name in header.items():
            self._add(position, " ".join(name.split()))

    def __missing__(self, position: int) -> str:
        return self._add(position, f"Column {position + 1}")

    def _add(self, position: int, name: str) -> str:
        self._uses[name] += 1
        if self._uses[name] > 1:
            return self._add(position, f"{name} {self._uses[name]}")
        self[position] = name
        return name
