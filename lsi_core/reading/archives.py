"""Unpacking gzip, zip and tar, within the limits on size and nesting."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING

from lsi_core.base.errors import LsiError, ReadError
from lsi_core.reading import limits
from lsi_core.reading.leaving_out import Folder
from lsi_core.reading.sources import Source, is_hidden, natural_order
from lsi_core.reading.values import clean_text

if TYPE_CHECKING:
    from zipfile import ZipFile

_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_PACKAGES = {
    "word/document.xml": "docx",
    "word/document2.xml": "docx",
    "xl/workbook.xml": "xlsx",
    "xl/workbook.bin": "xlsb",
    "ppt/presentation.xml": "pptx",
    "META-INF/manifest.xml": "odf",
    "META-INF/container.xml": "epub",
}
_KEPT_UNCHECKED = 100_000_000

Load = Callable[[], bytes | str]


@dataclass(frozen=True)
class File:
    """An unpacked file, or why it could not be had. `package` is the format of a zipped one."""

    name: str
    content: bytes | str = field(default=b"", repr=False)
    package: str | None = None
    error: LsiError | None = None
    share: float = 1.0


@contextmanager
def damaged_if_failing(what: str) -> Iterator[None]:
    """Parsers fail in countless ways on damaged files. A missing module or memory is not that."""
    try:
        yield
    except (LsiError, ImportError, MemoryError):
        raise
    except Exception as error:
        raise ReadError(f"It is damaged, or not a real {what} file.") from error


class Unpacker:
    """Unpacks one source. All that it holds, at any depth, shares one size limit."""

    def __init__(self, source: Source, format_is_set: bool = False) -> None:
        self._source = source
        self._format_is_set = format_is_set
        self._unpacked = 0

    def __iter__(self) -> Iterator[File]:
        return self._files(self._source.name, self._source.load, depth=0, share=1.0)

    def _files(self, name: str, load: Load, depth: int, share: float) -> Iterator[File]:
        try:
            limits.check_archive_depth(depth)
            content = load()
            layers = depth
            while isinstance(content, bytes) and content.startswith(b"\x1f\x8b"):
                limits.check_archive_depth(layers := layers + 1)
                content = self._gunzip(content)
            package, members = self._look_inside(content)
        except LsiError as error:
            yield File(name, error=error, share=share)
            return
        if members is None:
            yield File(name, content, package, share=share)
            return
        folder, share = Folder(member for member, _ in members), share / len(members)
        for member, load_member in sorted(members, key=lambda member: natural_order(member[0])):
            inner = f"{name}/{member}" if depth else member
            if share < 1 and (refusal := folder.why_left_out(member, self._format_is_set)):
                yield File(inner, error=refusal, share=share)
                continue
            yield from self._files(inner, load_member, depth + 1, share)
            limits.check_unpacked_size(self._unpacked)

    def _look_inside(self, data: bytes | str) -> tuple[str | None, list[tuple[str, Load]] | None]:
        if isinstance(data, str):
            return None, None
        if data.startswith(_ZIP):
            archive = open_zip(data)
            self._spend(sum(entry.file_size for entry in archive.infolist()))
            names = set(archive.namelist())
            if package := next((kind for part, kind in _PACKAGES.items() if part in names), None):
                return package, None
            members = _zip_members(archive)
        elif data[257:263] in (b"ustar\0", b"ustar "):
            members = self._tar_members(data)
        else:
            return None, None
        named = [(clean_text(n).replace("\\", "/").removeprefix("./"), load) for n, load in members]
        if visible := [member for member in named if not is_hidden(member[0])]:
            return None, visible
        raise ReadError("It is an archive with no files to read.")

    def _spend(self, size: int) -> None:
        self._unpacked += size
        limits.check_unpacked_size(self._unpacked)

    def _gunzip(self, data: bytes) -> bytes:
        import gzip

        # Only unpacking tells the true size. A large file is measured first, without keeping it.
        with damaged_if_failing("gzip"), gzip.GzipFile(fileobj=io.BytesIO(data)) as stream:
            kept = io.BytesIO()
            while chunk := stream.read(1 << 20):
                self._spend(len(chunk))
                if kept.tell() < _KEPT_UNCHECKED:
                    kept.write(chunk)
            stream.seek(kept.tell())
            while chunk := stream.read(1 << 20):
                kept.write(chunk)
        return kept.getvalue()

    def _tar_members(self, data: bytes) -> list[tuple[str, Load]]:
        import tarfile

        def load(entry: tarfile.TarInfo) -> bytes:
            with damaged_if_failing("tar"):
                stream = archive.extractfile(entry)
                return stream.read() if stream else b""

        with damaged_if_failing("tar"):
            archive = tarfile.TarFile(fileobj=io.BytesIO(data))
            entries = [entry for entry in archive if entry.isfile()]
        self._spend(sum(entry.size for entry in entries if entry.issparse()))
        return [(entry.name, partial(load, entry)) for entry in entries]


def open_zip(data: bytes) -> "ZipFile":
    import zipfile

    with damaged_if_failing("zip, docx or xlsx"):
        return zipfile.ZipFile(io.BytesIO(data))


def _zip_members(archive: "ZipFile") -> list[tuple[str, Load]]:
    def load(position: int) -> bytes:
        entry = archive.infolist()[position]
        if entry.flag_bits & 1:
            raise ReadError("It is encrypted. Unpack the archive with its password first.")
        with damaged_if_failing("zip"), archive.open(entry) as stream:
            # Asking for the stated size stops a member that understates it.
            return stream.read(entry.file_size + 1)

    return [
        (entry.filename, partial(load, position))
        for position, entry in enumerate(archive.infolist())
        if not entry.filename.endswith(("/", "\\"))
    ]
