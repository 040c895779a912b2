"""Read wheels, and write the archives that the page unpacks."""

import gzip
import io
import zipfile
from collections.abc import Iterable
from fnmatch import fnmatchcase
from pathlib import Path

Files = dict[str, bytes]


def read(archive: Path) -> Files:
    with zipfile.ZipFile(archive) as source:
        return {name: source.read(name) for name in source.namelist() if not name.endswith("/")}


def without(files: Files, patterns: Iterable[str]) -> Files:
    return {n: data for n, data in files.items() if not any(fnmatchcase(n, p) for p in patterns)}


def zipped(files: Files, compression: int = zipfile.ZIP_STORED) -> bytes:
    """A zip with no dates in it, so that the same files give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as target:
        for name in sorted(files):
            target.writestr(zipfile.ZipInfo(name), files[name], compression)
    return buffer.getvalue()


def packed(files: Files) -> bytes:
    """A stored zip, gzipped whole.

    That is smaller than compressing file by file, on any host, and the browser inflates it in
    native code while it downloads.
    """
    return gzip.compress(zipped(files), mtime=0)
