"""CSV, TSV and pasted spreadsheet cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice

from lsi_core.base.errors import ReadError
from lsi_core.base.notices import Notice, counted
from lsi_core.reading import limits
from lsi_core.reading.columns import TEXT_NAMES, TITLE_NAMES, plain_name
from lsi_core.reading.content import Records
from lsi_core.reading.decoding import TextFile
from lsi_core.reading.header import EXAMINED_ROWS, find_header_row, is_usual_name
from lsi_core.reading.options import ReadOptions
from lsi_core.reading.tables import records_of_grid

_SEPARATORS = "\t,;|"
_NO_SEPARATOR = "\x1f"
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.I)
_THOUSANDS = re.compile(r"(?<=\d), (?=\d{3}\b)")
_EXAMINED = 1_000_000
_LONGEST_CELL = 2**31 - 1

Row = list[str]


def read_delimited(file: TextFile, options: ReadOptions) -> Records:
    start = file.read(_EXAMINED)
    declared = _DECLARED.match(start)
    separator = declared[1] if declared else find_separator(start) or _NO_SEPARATOR
    skipped = 1 if declared else 0
    _check_count(file, separator)
    with file.open() as stream:
        rows = _rows(islice(stream, skipped, None), separator, strict=True)
        try:
            return _records(_unswallowed(rows, separator), separator, options)
        except csv.Error:
            pass
    with file.open() as stream:
        return _records(_loose_rows(islice(stream, skipped, None), separator), separator, options)


def _check_count(file: TextFile, separator: str) -> None:
    """Records take ten times the memory of their text, so very many are counted first."""
    if file.data.count(b"\n") > limits.DOCUMENTS:
        with file.open() as stream:
            rows = sum(map(any, _rows(stream, separator)))
        limits.check_documents(rows - 1)  # One may be the header.


def split_rows(text: str, separator: str) -> list[Row]:
    """The filled rows of a small table, however its quotes were written."""
    try:
        rows = list(_unswallowed(_rows(io.StringIO(text), separator, strict=True), separator))
    except csv.Error:
        rows = list(_loose_rows([text], separator))
    return list(filter(any, rows))


def rejoined(cells: Row, separator: str) -> str:
    """A text that its own separators cut up. Reading took the space after each, if it had one."""
    text = f"{separator} ".join(cell.lstrip(" ") for cell in cells)
    return _THOUSANDS.sub(",", text) if separator == "," else text


def find_separator(start: str, certain: bool = False) -> str | None:
    """The separator that makes the best table. `certain` is for text that may be no table."""
    scores = {}
    for separator in _SEPARATORS:
        parsed = islice(_rows(io.StringIO(start), separator), EXAMINED_ROWS)
        rows = [row for row in parsed if any(map(str.strip, row))]
        if len(start) >= _EXAMINED and len(rows) > 2:
            rows.pop()
        if len(rows) > certain and (score := _score(rows, separator, certain)):
            scores[separator] = score
    return max(scores, key=scores.__getitem__, default=None)


def _score(rows: list[Row], separator: str, certain: bool) -> tuple[float, ...] | None:
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if not widths:
        return None
    width = max(widths, key=lambda width: (widths[width], width))
    first = next(position for position, row in enumerate(rows) if len(row) == width)
    # What comes before the first full row may be a title, if enough of a table follows.
    full = widths[width]
    has_title = full > (first if certain else max(1, first / 4)) and full > 0.6 * len(rows[first:])
    body = rows[first:] if has_title else rows
    regular = full / len(body)
    headers = filter(_could_be_header, (rows[0], body[0]))
    names = max((sum(map(is_usual_name, row)) for row in headers), default=0)
    later = [cell for row in body for cell in row[1:] if cell]
    # In prose a space follows a comma, and a tab only indents.
    tight = sum(not cell.startswith(" ") for cell in later) / max(len(later), 1)
    filled = sum(sum(bool(cell.strip()) for cell in row) > 1 for row in body) / len(body)
    keyed = all(len(row[0].split()) == 1 for row in body)
    if names:
        is_table = not certain or (regular >= 0.8 and (tight > 0.8 or names > 1) and filled > 0.5)
    elif certain and separator == "\t":
        is_table = regular >= 0.9 and filled > 0.5 and full > 1
    elif certain:
        is_table = regular == 1 and tight > 0.95 and find_header_row(rows) > 0 and len(rows) > 2
    else:
        lone_name = len(rows[0]) == 1 and is_usual_name(rows[0][0]) and tight < 0.8
        spaced = regular >= 0.9 and (keyed or find_header_row(rows) > 0)
        is_table = not lone_name and (regular >= 0.6 if tight > 0.5 else spaced)
    return (names, regular + tight, separator == "\t", width) if is_table else None


def _could_be_header(row: Row) -> bool:
    return len(row) > 1 and not any(cell.rstrip().endswith((".", "!")) for cell in row if cell[8:])


def _rows(lines: Iterable[str], separator: str, strict: bool = False) -> Iterator[Row]:
    csv.field_size_limit(_LONGEST_CELL)
    if strict:
        return csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=True)
    # The space after a separator is kept as evidence, except where it would hide a quote.
    unpadded = (line.replace(f'{separator} "', f'{separator}"') for line in lines)
    return csv.reader(unpadded, delimiter=separator)


def _unswallowed(rows: Iterable[Row], separator: str) -> Iterator[Row]:
    """Stops where two stray quotes in unquoted tab-separated text have made one cell of rows."""
    for row in rows:
        if separator == "\t" and len(row) > 1:
            lines = "\t".join(row).split("\n")
            if len(lines) > 1 and all(line.count("\t") == len(row) - 1 for line in lines):
                raise csv.Error
        yield row


def _loose_rows(lines: Iterable[str], separator: str) -> Iterator[Row]:
    """Rows of a file whose quotes break the rules. A quote that wraps no whole cell is text."""
    text = "".join(lines)
    mark = re.escape(separator)
    inside = r'[^"\n]' if separator == "\t" else r'[^"]'
    quoted = rf' *"((?:{inside}++|"")*+)" *|"((?:[^"\\\n]++|\\.)*+)"'
    cell = re.compile(rf"(?:{quoted}|([^{mark}\n]*))({mark}|\n|\Z)")
    row: Row = []
    for found in cell.finditer(text):
        doubled, escaped, bare, end = found.groups()
        if doubled is not None:
            row.append(doubled.replace('""', '"'))
        elif escaped is not None:
            row.append(escaped.replace('\\"', '"'))
        elif separator != "\t" and bare.startswith('"') and bare.count('"') % 2:
            line = text.count("\n", 0, found.start()) + 1
            raise ReadError(
                f"The quote that opens a cell on line {line:,} is not closed properly. "
                "Close it, and double any quote inside the cell."
            )
        else:
            row.append(bare)
        if end != separator:
            yield row
            row = []


def _records(rows: Iterator[Row], separator: str, options: ReadOptions) -> Records:
    """Surplus cells mean an unquoted separator. Only in a last, text column is that no riddle."""
    first = list(islice(rows, max(EXAMINED_ROWS, options.header_row or 0)))
    number = find_header_row(first) if options.header_row is None else options.header_row
    header = first[number - 1] if 0 < number <= len(first) else []
    widths = Counter(len(row) for row in first[number:] if any(row))
    if header and set(widths) == {len(header) + 1} and _has_row_names(first[number:], header):
        header.insert(0, "")
    width = len(header) or max(widths, key=widths.__getitem__, default=0)
    ends_in_text = plain_name(header[-1]) in (*TEXT_NAMES, *TITLE_NAMES) if header else False
    mended = []

    def fitted(position: int, row: Row) -> Row:
        if position <= number or not width or not any(map(str.strip, row[width:])):
            return row
        if ends_in_text:
            mended.append(position)
            return [*row[: width - 1], rejoined(row[width - 1 :], separator)]
        if options.header_row is not None or (separator == "\t" and not header):
            return row
        raise ReadError(
            f"Row {position:,} has {len(row)} cells, but the table has {counted(width, 'column')}. "
            f"Put quotes around any cell that holds {separator!r}, or set the header row.",
            option="header_row",
        )

    grid = (fitted(position, row) for position, row in enumerate(chain(first, rows), 1))
    records = records_of_grid(grid, replace(options, header_row=number or options.header_row))
    if mended:
        message = (
            f"{counted(len(mended), 'row')} had more cells than the header, first row "
            f"{mended[0]:,}. The surplus was kept as part of “{header[-1].strip()}”."
        )
        records.notices.append(Notice("surplus-cells", message, count=len(mended)))
    return records


def _has_row_names(rows: list[Row], header: Row) -> bool:
    """R numbers the rows in a first column that its header leaves out."""
    filled = [row for row in rows if any(row)]
    numbered = all(row[0] == str(n) and row[-1] for n, row in enumerate(filled, 1))
    return numbered and plain_name(header[0]) in (*TEXT_NAMES, *TITLE_NAMES)
