"""Calls that give the page files to download."""

from typing import Any

from lsi_core.bridge.session import Session, exposed
from lsi_core.exports.spreadsheet import csv_chunks


@exposed
def table(session: Session, header: list[str], rows: list[list[Any]]) -> dict[str, bytes]:
    return {"data": "".join(csv_chunks(header, rows)).encode(errors="replace")}
