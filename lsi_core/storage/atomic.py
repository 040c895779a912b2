"""The one way that a file is written: whole, or not at all."""

import os
import stat
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import BinaryIO

from lsi_core.base.errors import LsiError

PathLike = str | os.PathLike[str]

STANDARD_OUTPUT = "/dev/stdout"

_DESCRIPTORS = (STANDARD_OUTPUT, "/dev/stderr", "/dev/fd/", "/proc/self/fd/")


class WriteError(LsiError):
    """A file that could not be written. What was there before is still there."""


@contextmanager
def replacing(path: PathLike) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only if the block ends without an error."""
    check_writable(path)
    try:
        with _opened(path) as file:
            yield file
    except BrokenPipeError:
        raise
    except OSError as error:
        raise _refusal(path, error.strerror or str(error)) from error


def is_stream(path: PathLike) -> bool:
    """Whether the path is a pipe, a device or an open descriptor, which cannot be replaced."""
    try:
        special = stat.S_IFMT(Path(path).stat().st_mode) not in (stat.S_IFREG, stat.S_IFDIR)
    except OSError:
        special = False
    return special or os.fspath(path).startswith(_DESCRIPTORS)


def check_writable(path: PathLike) -> None:
    """Refuse a path that cannot be written, before the work of filling it is done."""
    if os.fspath(path) == STANDARD_OUTPUT:
        return
    target = Path(path)
    try:
        if target.is_dir() or os.fspath(path).endswith(("/", os.sep)):
            raise _refusal(path, "it names a folder. Give a file name")
        if not target.parent.is_dir():
            raise _refusal(path, f"there is no folder “{target.parent}”")
        if not os.access(target if target.exists() else target.parent, os.W_OK):
            raise _refusal(path, "it is read-only")
    except OSError as error:
        raise _refusal(path, error.strerror or str(error)) from error


def _opened(path: PathLike) -> AbstractContextManager[BinaryIO]:
    if os.fspath(path) == STANDARD_OUTPUT:
        # By its descriptor: Windows has no such name, and Linux cannot open a socket by it.
        return os.fdopen(1, "wb", closefd=False)
    return Path(path).open("ab") if is_stream(path) else _beside(Path(path).resolve())


@contextmanager
def _beside(target: Path) -> Iterator[BinaryIO]:
    draft = target.with_name(f".{os.urandom(8).hex()}.tmp")
    try:
        # Unlike tempfile's, a plainly opened file gets the permissions that the umask asks for.
        with draft.open("xb") as file:
            if target.exists():
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _refusal(path: PathLike, cause: str) -> WriteError:
    return WriteError(f"Cannot write “{os.fspath(path)}”: {cause[:1].lower()}{cause[1:]}.")
