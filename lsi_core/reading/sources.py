"""Where input comes from: pasted text, bytes, files and folders."""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from lsi_core.base.errors import ReadError
from lsi_core.reading import limits
from lsi_core.reading.values import clean_text

_SYSTEM_NAMES = {"__macosx", "thumbs.db", "desktop.ini", "__pycache__", "node_modules", "icon\r"}


@dataclass(frozen=True)
class Source:
    """A name and its content. `overrides` are `ReadOptions`, by name, for this source alone.

    Pasted text and standard input have no name. A path is read only when its turn comes.
    """

    name: str
    content: bytes | str | Path = field(repr=False)
    overrides: Mapping[str, Any] = field(default_factory=dict)

    @classmethod
    def of_bytes(cls, name: str, data: bytes, **overrides: Any) -> "Source":
        return cls(clean_text(name), bytes(data), overrides)

    @classmethod
    def of_text(cls, text: str, **overrides: Any) -> "Source":
        return cls("", clean_text(text), overrides)

    @property
    def root(self) -> Path | None:
        """The folder on disk that the name is relative to."""
        depth = self.name.count("/") + 1
        return Path(*self.content.parts[:-depth]) if isinstance(self.content, Path) else None

    def load(self) -> bytes | str:
        if not isinstance(self.content, Path):
            limits.check_file_size(len(self.content))
            return self.content
        try:
            limits.check_file_size(self.content.stat().st_size)
            with self.content.open("rb") as file:
                # A pipe or a device has no size to check beforehand.
                data = file.read() if self.content.is_file() else limits.read_stream(file)
        except OSError as error:
            raise ReadError(f"{error.strerror or error}.") from None
        return data


def sources_at(path: str | os.PathLike[str]) -> list[Source]:
    """The file at `path`, or a folder's files under their relative names, in natural order."""
    root = Path(path)
    try:
        if not root.exists():
            raise ReadError(f"There is no file or folder named “{root}”.")
        if not root.is_dir():
            return [Source(clean_text(root.name), root)]
        found = [
            Source(clean_text(file.relative_to(root).as_posix()), file) for file in _walk(root)
        ]
    except OSError as error:
        raise ReadError(f"Cannot read “{root}”: {error.strerror}.") from None
    if not found:
        raise ReadError(f"The folder “{root}” holds no files to read.")
    return sorted(found, key=lambda source: natural_order(source.name))


def is_hidden(name: str) -> bool:
    """Whether a relative name is a hidden, lock or system file, or lies in such a folder."""
    return any(
        (part.startswith((".", "~$")) and part.strip(".") != "") or part.lower() in _SYSTEM_NAMES
        for part in name.split("/")
    )


def natural_order(name: str) -> tuple[list[str], str]:
    """Sorts chapter 2 before chapter 10, as file managers do."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), name.casefold()).split("/"), name


def _walk(folder: Path) -> Iterator[Path]:
    for entry in folder.iterdir():
        if is_hidden(entry.name):
            continue
        if not entry.is_dir():
            # A broken link is kept, to be reported; a pipe would block for ever.
            if entry.is_file() or not entry.exists():
                yield entry
        elif not os.access(entry, os.R_OK | os.X_OK):
            yield entry
        elif not entry.is_symlink():
            yield from _walk(entry)
