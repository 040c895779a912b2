"""Where the build keeps things: a content-keyed cache that concurrent builds can share."""

import hashlib
import os
import shutil
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
WEB = ROOT / "web"
DIST = ROOT / "dist"
SITE = DIST / "site"
CACHE = Path(os.environ.get("LSI_BUILD_CACHE", ROOT / ".cache")).resolve()


class BuildError(Exception):
    """A failure that the person running the build can act on."""

    status = 1


class NoNodeError(BuildError):
    status = 3  # wheel_hook.py carries on without the site when it sees this


def files_under(folder: Path) -> list[Path]:
    return sorted(p for p in folder.rglob("*") if p.is_file() and "__pycache__" not in p.parts)


def fingerprint(inputs: Iterable[Path | bytes | str]) -> str:
    """A short hash of strings, bytes, files and folders, wherever those are checked out."""
    digest = hashlib.sha256()
    for item in inputs:
        if isinstance(item, Path) and item.is_dir():
            item = fingerprint(
                part for p in files_under(item) for part in (p.relative_to(item).as_posix(), p)
            )
        if isinstance(item, Path):
            item = item.read_bytes()
        digest.update(hashlib.sha256(item.encode() if isinstance(item, str) else item).digest())
    return digest.hexdigest()[:12]


@contextmanager
def locked(name: str) -> Iterator[None]:
    """SQLite is the standard library's one portable lock that ends with its process."""
    (CACHE / "locks").mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(CACHE / "locks" / name, timeout=3600)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield


def cached(
    name: str, inputs: Iterable[Path | bytes | str], fill: Callable[[Path], object], keep: int = 0
) -> Path:
    """The folder that `fill` makes from these inputs, made once. Beyond `keep`, older ones go.

    A marker is written last, and no folder without one is used. Renaming a finished folder into
    place would break the environments, which record their own path.
    """
    folder = CACHE / f"{name}-{fingerprint(inputs)}"
    marker = folder.with_name(f"{folder.name}.done")
    with locked(folder.name):
        if not (marker.exists() and folder.exists()):
            marker.unlink(missing_ok=True)
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            fill(folder)
            marker.touch()
            if keep:
                _prune(name, keep)
    return folder


def _prune(name: str, keep: int) -> None:
    with locked("prune"):
        markers = sorted(CACHE.glob(f"{name}-*.done"), key=lambda path: path.stat().st_mtime_ns)
        for marker in markers[:-keep]:
            marker.unlink()
            shutil.rmtree(marker.with_suffix(""), ignore_errors=True)
