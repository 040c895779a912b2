"""Bytes to text."""

import codecs
import io
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TextIO

from lsi_core.base.errors import OptionError, ReadError

# What editors and spreadsheets save in. Offered every encoding that it knows, chardet can take
# a short Windows-1252 file for Mac Turkish or Latin-4.
_IN_USE = (
    "ascii utf-8 utf-8-sig utf-16 utf-16-be utf-16-le utf-32 utf-32-be utf-32-le "
    "cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257 cp1258 cp874 iso8859-2 koi8-r koi8-u "
    "mac-roman cp850 big5hkscs cp932 cp949 euc_jis_2004 gb18030 iso2022_jp_2"
)
# Nobody saves documents in these, and they can spell half a character.
_ESCAPE_SCHEMES = ("utf-7", "unicode-escape", "raw-unicode-escape", "punycode", "idna")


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

            found = chardet.detect(
                content, max_bytes=len(content), include_encodings=_IN_USE.split()
            )
            encoding = found["encoding"]
        if encoding is None:
            raise ReadError("It is a binary file. If it is text after all, set its encoding.")
        return cls(content, encoding)

    @contextmanager
    def open(self) -> Iterator[TextIO]:
        """A stream with "\\n" for every kind of line end and no byte-order mark."""
        try:
            if codecs.lookup(self.encoding).name in _ESCAPE_SCHEMES:
                raise LookupError(self.encoding)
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
