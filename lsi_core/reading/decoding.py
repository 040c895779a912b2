"""Bytes to text."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TextIO

from lsi_core.base.errors import OptionError, ReadError


@dataclass(frozen=True)
class TextFile:
    """Text that is decoded as it is read, so that a large file is never held twice."""

    data: bytes = field(repr=False)
    encoding: str

    @classmethod
    def of(cls, content: bytes | str, encoding: str | None) -> "TextFile":
        if isinstance(content, str):
            return cls(content.encode(), "utf-8")
        if encoding is None:
            import chardet

            found = chardet.detect(content, max_bytes=len(content))
            encoding = found["encoding"]
        if encoding is None:
            raise ReadError("It is a binary file, not text.")
        return cls(content, encoding)

    @contextmanager
    def open(self) -> Iterator[TextIO]:
        """A stream with "\\n" for every kind of line end and no byte-order mark."""
        try:
            stream = io.TextIOWrapper(io.BytesIO(self.data), self.encoding)
        except (LookupError, ValueError):
            message = f"There is no encoding named “{self.encoding}”. Try utf-8 or windows-1252."
            raise OptionError(message, option="encoding") from None
        try:
            if stream.read(1) != "\ufeff":
                stream.seek(0)
            yield stream
        except UnicodeError:
            message = (
                f"It is not valid {self.encoding} text. Set the encoding that it was saved in."
            )
            raise ReadError(message, option="encoding") from None

    def read(self, length: int = -1) -> str:
        with self.open() as stream:
            return stream.read(length)
