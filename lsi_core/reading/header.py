"""Finding the row that names a table's columns."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import takewhile
from typing import Any

from lsi_core.reading.columns import ID_NAMES, TEXT_NAMES, TITLE_NAMES, URL_NAMES, plain_name
from lsi_core.reading.values import as_text

EXAMINED_ROWS = 200

_OTHER_NAMES = ("name", "date", "author", "category", "label", "tags", "status", "year", "type")
_USUAL_NAMES = {*ID_NAMES, *TITLE_NAMES, *TEXT_NAMES, *URL_NAMES, *_OTHER_NAMES, "titles"}
_NUMBER = re.compile(r"[-+($€£#]?\d[\d\s.,:/TZ%)+-]*")
_CODE = re.compile(r"(?=\S*[\d@/])\S+")
_RULE = re.compile(r":?-{3,}:?")
_NAME = re.compile(r"(?!(?:na|nan|none|null|unknown)$)[^\W\d_][\w #-]{1,30}", re.I)
_TITLE_ROWS = 30
_FURTHER_ROWS = 2

Cells = dict[int, str]
"""The filled cells of a row, by column position."""


def is_usual_name(cell: str) -> bool:
    return len(cell) < 40 and plain_name(cell) in _USUAL_NAMES


def find_header_row(grid: Sequence[Sequence[Any]]) -> int:
    """The header's row number among a table's first rows, from 1, or 0 if there is none."""
    numbered = _filled_rows(grid)
    rows = list(numbered.values())
    width = sorted(map(len, rows))[len(rows) * 2 // 3] if rows else 0
    first_alike = None
    for position, number in enumerate(list(numbered)[:_TITLE_ROWS]):
        row, below = rows[position], rows[position + 1 :]
        alike_above = [cells for cells in rows[:position] if len(cells) == len(row) > 1]
        if _has_usual_names(row, below + alike_above) or _is_numbering(row, below):
            # In a list of words, "review" may well come second.
            stands_out = position == 0 or number - 1 not in numbered or _is_unlike(row, below)
            if width > 1 or stands_out:
                return number
        # A title, or a line such as "Exported, 3 May", is narrower than the table.
        if len(row) < min(width, max(2, width - 1)):
            continue
        if first_alike is None:
            first_alike = position
        starts_table = position == first_alike or (width == 1 and number - 1 not in numbered)
        if starts_table and _is_unlike(row, below) and not _names_follow(below):
            return list(numbered)[position + _starts_with_header(below)]
        if position >= first_alike + 3 or not (len(row) <= 2 or _names_follow(below)):
            break
    return 0


def find_captions(grid: Sequence[Sequence[Any]]) -> set[int]:
    """The numbers of the title rows in a table with no header, such as a report of several lists.

    They are the lone cells that start each part, where empty rows part an otherwise full table.
    """
    numbered = _filled_rows(grid)
    parts = sum(number - 1 not in numbered for number in numbered)
    captions: set[int] = set()
    for number in (number for number, cells in numbered.items() if len(cells) == 1):
        if number - 1 in numbered and number - 1 not in captions:
            return set()
        captions.add(number)
    return captions if 1 < parts < len(numbered) - len(captions) else set()


def further_header_rows(rows: Sequence[Mapping[Any, str]]) -> int:
    """How many of the rows under a header are more of it: a rule, or a survey's own wording."""
    most = min(_FURTHER_ROWS, len(rows) - 1)
    return sum(1 for _ in takewhile(partial(_continues_header, below=rows[most:20]), rows[:most]))


def _filled_rows(grid: Sequence[Sequence[Any]]) -> dict[int, Cells]:
    return {
        number: cells
        for number, row in enumerate(grid, 1)
        if (cells := {at: text for at, cell in enumerate(row) if (text := as_text(cell).strip())})
    }


def _continues_header(row: Mapping[Any, str], below: Sequence[Mapping[Any, str]]) -> bool:
    cells = row.values()
    if all(map(_RULE.fullmatch, cells)) or "Open-Ended Response" in cells:
        return True
    over_numbers = {
        cell
        for name, cell in row.items()
        if (column := [other[name] for other in below if name in other])
        and all(_NUMBER.fullmatch(value[:200]) for value in column)
    }
    return len(over_numbers) >= 3 and not any(_NUMBER.match(cell) for cell in cells)


def _usual_count(row: Cells) -> int:
    return sum(map(is_usual_name, row.values()))


def _is_numbering(row: Cells, below: list[Cells]) -> bool:
    """pandas calls unnamed columns 0, 1, 2."""
    return list(row.values()) == list(map(str, range(len(row)))) and any(
        " " in cells.get(at, "") for cells in below[:1] for at in row
    )


def _names_follow(rows: list[Cells]) -> bool:
    return any(_has_usual_names(row, rows[at + 1 :]) for at, row in enumerate(rows[:3]))


def _starts_with_header(rows: list[Cells]) -> bool:
    """Then the row above only groups the columns. A record would be lost, so it takes much."""
    first, *below = rows
    if len(first) < 2 or further_header_rows(rows) or not all(map(_NAME.fullmatch, first.values())):
        return False
    columns = {at: [cells[at] for cells in below if at in cells] for at in first}
    if len(below) < 3 or not all(columns.values()):
        return False
    loosely, strictly = (
        [_vote(first[at], cells, alone) for at, cells in columns.items()] for alone in (False, True)
    )
    return min(loosely) > 0 and max(strictly) > 0


def _has_usual_names(row: Cells, below: list[Cells]) -> bool:
    """Whether the row has usual column names that are not just values of their columns."""
    usual = [at for at, cell in row.items() if is_usual_name(cell)]
    count = len(usual)
    others = [cells for cells in below[:_TITLE_ROWS] if cells != row]
    if not count or count < max(map(_usual_count, others), default=0):
        return False
    if count > 1:
        return True
    if len(row) == 1:
        [position] = row
        wide = sum(len(cells) > 1 for cells in others)
        return wide <= len(others) / 2 and all(position in cells for cells in others[:1])
    # A category called "review" or "question" recurs below; a column's name does not.
    recurs = any(is_usual_name(cells.get(at, "")) for cells in others for at in usual)
    spans = len(row) >= max(map(len, others), default=0) - 1
    return spans and not recurs and _votes(row, below) >= 0


def _is_unlike(row: Cells, below: list[Cells]) -> bool:
    return _votes(row, below) > 0


def _votes(row: Cells, below: list[Cells]) -> int:
    """Above zero if the row's cells differ in kind from their columns more than resemble them."""
    others = [other for other in below[further_header_rows(below) :] if other != row]
    columns = {at: [other[at] for other in others if at in other] for at in row}
    return sum(_vote(row[at], cells, len(row) == 1) for at, cells in columns.items() if cells)


def _vote(name: str, cells: list[str], alone: bool) -> int:
    def mostly(pattern: re.Pattern[str]) -> bool:
        return sum(bool(pattern.fullmatch(cell[:200])) for cell in cells) >= 0.8 * len(cells)

    counts = Counter(cells)
    if name in counts:
        return -2
    if mostly(_NUMBER):
        return -2 if _NUMBER.fullmatch(name) else 3
    if mostly(_CODE):
        return -2 if _CODE.fullmatch(name[:200]) else 2
    if name.endswith((".", "!")):
        return -1
    lengths = sorted(len(cell[:200].split()) for cell in cells)
    shortest = lengths[0 if alone else len(lengths) // 4]
    if len(name.split()) <= 2 and len(name) < 30 and shortest > 2 + alone:
        return 1
    if name.endswith("?") and not any(cell.endswith("?") for cell in cells):
        return int(not alone)
    return int(not alone and len(cells) >= 4 and min(counts.values()) > 1)
