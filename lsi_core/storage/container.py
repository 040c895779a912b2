"""The bytes of a `.lsi` file: a signature, a version, named sections and a checksum.

Nothing is compressed, so no section can claim more memory than the file has bytes.
"""

import struct
import zlib
from collections.abc import Iterable, Iterator
from typing import BinaryIO

from lsi_core.base.errors import ModelFileError

# As PNG's: a transfer that changes line ends or drops the high bit breaks it at once.
SIGNATURE = b"\x89LSI\r\n\x1a\n"
VERSION = 1

Bytes = bytes | memoryview
Sections = dict[str, list[bytes]]

_NUMBER = struct.Struct("<I")
_HEAD = struct.Struct("<32sQ")
_END = "end"
_MOST_SECTIONS = 1_000_000


def pack(sections: Iterable[tuple[str, Bytes]]) -> Iterator[Bytes]:
    """The file in pieces, so that it is never held whole beside the model."""
    checksum = 0
    for piece in _pieces(sections):
        checksum = zlib.crc32(piece, checksum)
        yield piece
    yield _NUMBER.pack(checksum)


def unpack(file: BinaryIO) -> Sections:
    """The parts of each section by its name, once the whole file has proved intact."""
    reader = _Reader(file)
    start = reader.take(min(len(SIGNATURE), reader.left))
    if not start or not SIGNATURE.startswith(start):
        cause = "it does not start as one" if start else "it is empty"
        raise ModelFileError(f"This is not a .lsi model file: {cause}.")
    (version,) = _NUMBER.unpack(reader.take(_NUMBER.size))
    if version > VERSION:
        raise newer(f"it has format version {version}, and this version reads up to {VERSION}")
    sections: Sections = {}
    for _ in range(_MOST_SECTIONS):
        padded, size = _HEAD.unpack(reader.take(_HEAD.size))
        name = padded.rstrip(b"\0").decode("latin-1")
        if name == _END:
            break
        sections.setdefault(name, []).append(reader.take(size))
    if _NUMBER.pack(reader.checksum) != reader.take(_NUMBER.size) or reader.left:
        raise damaged("its checksum does not match, so it was altered after it was saved")
    return sections


def damaged(cause: str) -> ModelFileError:
    return ModelFileError(f"The model file is damaged: {cause}. Copy it again, or build it again.")


def newer(sign: str) -> ModelFileError:
    return ModelFileError(
        f"The model file was saved by a newer version of LSI Workbench: {sign}. "
        "Upgrade lsi-core, or reload the page."
    )


def _pieces(sections: Iterable[tuple[str, Bytes]]) -> Iterator[Bytes]:
    yield SIGNATURE + _NUMBER.pack(VERSION)
    for name, content in sections:
        yield from (_HEAD.pack(name.encode(), len(content)), content)
    yield _HEAD.pack(_END.encode(), 0)


class _Reader:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self.checksum = 0
        self.left = file.seek(0, 2)
        file.seek(0)

    def take(self, size: int) -> bytes:
        data = self._file.read(size) if size <= self.left else b""
        if len(data) != size:
            raise damaged("it is truncated, as after a download or a copy that did not finish")
        self.left -= size
        self.checksum = zlib.crc32(data, self.checksum)
        return data
