"""From a grid of cells to records with named columns."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, islice
from typing import Any

from lsi_core.base.errors import ReadError
from lsi_core.base.notices import Notice, counted, listed
from lsi_core.reading import limits
from lsi_core.reading.columns import count_words
from lsi_core.reading.content import Records
from lsi_core.reading.header import (
    EXAMINED_ROWS,
    Cells,
    find_captions,
    find_header_row,
    further_header_rows,
)
from lsi_core.reading.options import ReadOptions
from lsi_core.reading.values import as_text

_TOTAL = re.compile(r"(Grand [Tt]otal|Totals?|TOTAL)(:.{0,40})?")


def records_of_grid(grid: Iterable[Sequence[Any]], options: ReadOptions) -> Records:
    """Rows are numbered from 1, as in a spreadsheet. Empty rows and columns are left out."""
    rows = iter(grid)
    first = list(islice(rows, EXAMINED_ROWS))
    limits.check_columns(max(map(len, first), default=0))
    header_row = find_header_row(first) if options.header_row is None else options.header_row
    captions = find_captions(first) if options.header_row is None and not header_row else set()
    above: list[str] = []
    header: dict[int, Any] = {}
    names = _Names({})
    records = []
    for number, cells in enumerate(map(_filled, chain(first, rows)), 1):
        if not cells:
            continue
        if number < header_row or number in captions:
            above.append(" ".join(_as_texts(cells).values())[:60])
        elif number == header_row:
            header, names = cells, _Names(_as_texts(cells))
        elif cells != header:  # Joined exports repeat their header.
            records.append({names[position]: cell for position, cell in cells.items()})
            limits.check_documents(len(records))
    if not (header or records or above):
        raise ReadError("It is empty.")
    if header_row and not header:
        raise ReadError(f"Row {header_row:,} is empty, so it is no header.", option="header_row")
    if not records:
        raise ReadError(f"It has no rows below its header, row {header_row}.", option="header_row")
    place = "of titles" if captions else "above the header"
    message = f"Left out {counted(len(above), 'row')} {place}: {listed(above, 3)}."
    notices = [Notice("rows-above-header", message, "header_row", len(above))] if above else []
    if header:
        notices += [*_drop_more_header(records), *_drop_totals(records)]
    return Records([names[at] for at in sorted(names)], records, header_row, notices=notices)


def _drop_more_header(records: list[dict[str, Any]]) -> list[Notice]:
    start = [{name: as_text(cell) for name, cell in row.items()} for row in records[:20]]
    count = further_header_rows(start)
    del records[:count]
    message = f"Left out {counted(count, 'more row')} of the header."
    return [Notice("more-header-rows", message, count=count)] if count else []


def _drop_totals(records: list[dict[str, Any]]) -> list[Notice]:
    """A report's last rows, labelled in their first cell and with no text in the others."""
    labels: list[str] = []
    while len(records) > 1 and len(records[-1]) > 1:
        label, *others = map(as_text, records[-1].values())
        if not _TOTAL.fullmatch(label) or max(map(count_words, others)) > 1:
            break
        labels.insert(0, label)
        records.pop()
    message = f"Left out {counted(len(labels), 'row')} of totals: {listed(labels, 3)}."
    return [Notice("total-rows", message, count=len(labels))] if labels else []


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
