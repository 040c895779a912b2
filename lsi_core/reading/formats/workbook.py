"""Excel's xlsx: one sheet, with the values that its formulas last had."""

import io
import warnings
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Any

import openpyxl  # type: ignore[import-untyped, unused-ignore]
from openpyxl.utils.escape import unescape  # type: ignore[import-untyped, unused-ignore]

from lsi_core.base.errors import ReadError
from lsi_core.base.notices import Notice, listed
from lsi_core.reading.archives import damaged_if_failing
from lsi_core.reading.columns import count_words, find_name
from lsi_core.reading.content import Records
from lsi_core.reading.formats.office import open_package
from lsi_core.reading.options import ReadOptions
from lsi_core.reading.tables import records_of_grid
from lsi_core.reading.values import json_value

_LAST_ROW = 1_048_576
_EXAMINED_ROWS = 500


def read_workbook(data: bytes, options: ReadOptions) -> Records:
    open_package(data)
    # openpyxl warns of features that it would lose on saving, which we never do.
    with damaged_if_failing("xlsx"), warnings.catch_warnings(action="ignore"):
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        sheets = {sheet.title: sheet for sheet in book.worksheets}
        name = find_name(options.sheet, list(sheets), "sheet") if options.sheet else None
        others = []
        if name is None:
            name, *others = _by_amount_of_text(sheets)
        records = records_of_grid(_rows(sheets[name]), options)
    if others:
        message = f"Read the sheet “{name}”, which has the most text, and not {listed(others)}."
        records.notices.append(Notice("other-sheets", message, "sheet", len(others)))
    return replace(records, sheets=list(sheets), sheet=name)


def _by_amount_of_text(sheets: dict[str, Any]) -> list[str]:
    """The sheets that hold anything, visible ones first. The first is often only a cover."""
    if len(sheets) == 1:
        return list(sheets)
    amounts = {}
    for name, sheet in sheets.items():
        rows = [row for row in islice(_rows(sheet), _EXAMINED_ROWS) if any(row)]
        words = sum(count_words(cell) for row in rows for cell in row if isinstance(cell, str))
        if rows:
            amounts[name] = (sheet.sheet_state == "visible", len(rows) > 1, words)
    if not amounts:
        raise ReadError("It is empty.")
    return sorted(amounts, key=amounts.__getitem__, reverse=True)


def _rows(sheet: Any) -> Iterator[list[Any]]:
    # Some programs write a wrong size, and openpyxl would stop there.
    sheet.reset_dimensions()
    for row in islice(sheet.iter_rows(values_only=True), _LAST_ROW):
        yield [json_value(unescape(cell) if isinstance(cell, str) else cell) for cell in row]
