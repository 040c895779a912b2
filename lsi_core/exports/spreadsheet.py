"""CSV as spreadsheets read it: with a byte-order mark, and with no text that runs as a formula."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from lsi_core.base.results import cell_text, plain

BYTE_ORDER_MARK = "\ufeff"

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_CHUNK = 1 << 18


def csv_chunks(header: Iterable[Any], rows: Iterable[Iterable[Any]]) -> Iterator[str]:
    """The file's text, in pieces that end with a row."""
    buffer = io.StringIO()
    writer = csv.writer(buffer)
    buffer.write(BYTE_ORDER_MARK)
    writer.writerow(map(cell, header))
    for row in rows:
        writer.writerow(map(cell, row))
        if buffer.tell() > _CHUNK:
            yield buffer.getvalue()
            buffer.seek(0)
            buffer.truncate()
    yield buffer.getvalue()


def cell(value: Any) -> Any:
    """Numbers stay as they are. Text that would start a formula gets an apostrophe before it."""
    if isinstance(value, Mapping):
        value = json.dumps(plain(value), ensure_ascii=False)
    elif isinstance(value, list | tuple):
        value = cell_text(value)
    return f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_STARTS) else value


def quoted(text: str) -> str:
    """One cell of text, for a row that is put together by hand."""
    return "".join(csv_chunks([text], [])).removeprefix(BYTE_ORDER_MARK).removesuffix("\r\n")
