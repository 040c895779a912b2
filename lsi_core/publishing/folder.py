"""Write a site into a folder. Only the files of an earlier site are ever replaced or removed."""

import json
import os
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from lsi_core.publishing import app
from lsi_core.publishing.app import Files
from lsi_core.storage.atomic import PathLike, WriteError


def write_folder(files: Files, folder: PathLike) -> None:
    """Everything is written aside first, so that a full disk leaves the earlier site whole."""
    check_folder(folder)
    target = Path(folder).resolve()
    earlier = _earlier_files(target) or set()
    try:
        for name, data in files.items():
            if name not in earlier and _is_in_the_way(target / name, data):
                raise _refusal(folder, f"“{name}” in it is not from the earlier site. Move it")
        target.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=target, prefix=".writing-") as scratch:
            for name, data in files.items():
                Path(scratch, name).parent.mkdir(parents=True, exist_ok=True)
                Path(scratch, name).write_bytes(data)
            for name in files:
                (target / name).parent.mkdir(parents=True, exist_ok=True)
            # The files at the top name the others, so they go in last.
            for name in sorted(files, key=lambda name: ("/" not in name, name == app.LISTING)):
                Path(scratch, name).replace(target / name)
        for name in earlier - files.keys():
            _remove(target, name)
    except OSError as error:
        raise _refusal(folder, (error.strerror or str(error)).lower()) from error


def check_folder(folder: PathLike) -> None:
    """Take a new folder, an earlier site, or one that holds only a repository's hidden files."""
    target = Path(folder).resolve()
    if not os.fspath(folder):
        raise _refusal(folder, "the folder needs a name")
    if not target.exists():
        return
    if not target.is_dir():
        raise _refusal(folder, "it is a file. Name a folder")
    if target == app.app_folder().resolve():
        raise _refusal(folder, "it is the app that sites are copied from. Name another folder")
    names = sorted(path.name for path in target.iterdir() if path.is_file() or _has_files(path))
    others = [name for name in names if not name.startswith(".") and name != "CNAME"]
    if others and _earlier_files(target) is None:
        cause = f"it holds “{others[0]}” and is not a site written by lsi. Name a new folder"
        raise _refusal(folder, cause)


def _earlier_files(target: Path) -> set[str] | None:
    try:
        names = json.loads((target / app.LISTING).read_bytes())
        if not app.description((target / app.PAGE).read_bytes()) or app.PAGE not in names:
            return None
        return {name for name in names if target in (target / name).resolve().parents}
    except (OSError, ValueError, TypeError):
        return None


def _has_files(folder: Path) -> bool:
    return any(path.is_file() for path in folder.rglob("*"))


def _is_in_the_way(path: Path, data: bytes) -> bool:
    return path.exists() and (path.is_dir() or path.read_bytes() != data)


def _remove(target: Path, name: str) -> None:
    (target / name).unlink(missing_ok=True)
    for parent in Path(name).parents[:-1]:
        with suppress(OSError):  # it holds something else
            (target / parent).rmdir()


def _refusal(folder: PathLike, cause: str) -> WriteError:
    return WriteError(f"Cannot write the site to “{os.fspath(folder)}”: {cause}.")
