"""How much input is taken. The browser has 4 GiB in all, so its limits are lower."""

import io
import sys
from typing import IO

from lsi_core.base.errors import LimitError

_IN_BROWSER = sys.platform == "emscripten"

FILE_BYTES = 500_000_000 if _IN_BROWSER else 2_000_000_000
UNPACKED_BYTES = 500_000_000 if _IN_BROWSER else 2_000_000_000
DOCUMENTS = 500_000 if _IN_BROWSER else 5_000_000
ARCHIVE_DEPTH = 4
JSON_DEPTH = 64
XML_DEPTH = 256
MAIL_DEPTH = 64
COLUMNS = 16_384

_ELSEWHERE = ", or use the lsi command, which takes more" if _IN_BROWSER else ""


def check_file_size(size: int) -> None:
    if size > FILE_BYTES:
        raise LimitError(
            "It is larger than the limit for one file, "
            f"{FILE_BYTES / 1e6:,.0f} MB. Cut it into smaller files{_ELSEWHERE}."
        )


def check_unpacked_size(size: int) -> None:
    if size > UNPACKED_BYTES:
        raise LimitError(
            f"It unpacks to more than the limit of {UNPACKED_BYTES / 1e6:,.0f} MB. "
            f"Unpack it and add the part that you need{_ELSEWHERE}."
        )


def check_archive_depth(depth: int) -> None:
    if depth > ARCHIVE_DEPTH:
        raise LimitError(
            f"It is packed deeper than the limit of {ARCHIVE_DEPTH} archives. Unpack it first."
        )


def check_columns(count: int) -> None:
    if count > COLUMNS:
        raise LimitError(
            f"It has {count:,} columns, and the limit is {COLUMNS:,}. Put each document in a row."
        )


def check_documents(count: int) -> None:
    if count > DOCUMENTS:
        raise LimitError(
            f"The input makes more than the limit of {DOCUMENTS:,} documents. "
            f"Add fewer, or split into longer passages{_ELSEWHERE}.",
            option="split",
        )


def check_passage_text(length: int) -> None:
    if length > UNPACKED_BYTES:
        raise LimitError(
            f"The windows hold more than the limit of {UNPACKED_BYTES / 1e6:,.0f} MB of text. "
            "Make them shorter.",
            option="window",
        )


def too_deep(levels: int = JSON_DEPTH) -> LimitError:
    return LimitError(
        f"Its content nests deeper than the limit of {levels} levels. Save it as CSV or plain text."
    )


def read_stream(stream: IO[bytes]) -> bytes:
    """All of a stream of unknown length, such as standard input, up to the limit for a file."""
    data = io.BytesIO()
    while chunk := stream.read(1 << 20):
        data.write(chunk)
        check_file_size(data.tell())
    return data.getvalue()
