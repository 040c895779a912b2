"""CSV as spreadsheets read it: with a byte-order mark, and with no text that runs as a formula."""

import json
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from numbers import Number
from typing import Any

from lsi_core.base.results import cell_text, plain

BYTE_ORDER_MARK = "\ufeff"

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_CHUNK = 1 << 18


def csv_chunks(header: Iterable[Any], rows: Iterable[Iterable[Any]]) -> Iterator[str]:
    """The file's text, in pieces that end with a row."""
    lines, size = [BYTE_ORDER_MARK], 0
    for row in chain([header], rows):
        # A reader would skip an empty line.
        lines.append((",".join(map(cell, row)) or '""') + "\r\n")
        size += len(lines[-1])
        if size > _CHUNK:
            yield "".join(lines)
            lines, size = [], 0
    yield "".join(lines)


def csv_bytes(header: Iterable[Any], rows: Iterable[Iterable[Any]]) -> bytes:
    return "".join(csv_chunks(header, rows)).encode(errors="replace")


def cell(value: Any) -> str:
    """Numbers stay as they are. Text that would start a formula gets an apostrophe before it.

    It quotes as the `csv` module does, which takes ten times as long over a document's text.
    """
    if isinstance(value, str):
        text = f"'{value}" if value.startswith(_FORMULA_STARTS) else value
        is_plain = not ("," in text or '"' in text or "\n" in text or "\r" in text)
        return text if is_plain else '"' + text.replace('"', '""') + '"'
    if isinstance(value, (int, float, Number)):
        return str(value)
    if isinstance(value, Mapping):
        return cell(json.dumps(plain(value), ensure_ascii=False))
    if isinstance(value, list | tuple):
        return cell(cell_text(value))
    return "" if value is None else cell(str(value))
