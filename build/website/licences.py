"""Gather the licence of everything that the site ships into one text."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from build.cache import ROOT, BuildError
from build.runtime import archives
from build.runtime.packages import download
from build.tools import node_modules

LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
# The npm package of Pyodide holds no licence, for itself or for the Python inside it.
KEPT_HERE = Path(__file__).with_name("licence-texts")


def licences(libraries: Iterable[Path]) -> str:
    sections = [
        ("LSI Workbench", (ROOT / "LICENSE").read_bytes()),
        *_runtime(),
        *(section for _, wheel in sorted(download("browser").items()) for section in _wheel(wheel)),
        *(section for folder in sorted(libraries) for section in _npm_package(folder)),
    ]
    rule = "=" * 78
    return "\n".join(f"{rule}\n{name}\n{rule}\n\n{text.decode()}\n" for name, text in sections)


def _runtime() -> Iterator[tuple[str, bytes]]:
    about = json.loads((node_modules() / "pyodide" / "package.json").read_bytes())
    yield (
        f"Pyodide {about['version']} (source: {about['homepage']})",
        (KEPT_HERE / "pyodide.txt").read_bytes(),
    )
    yield "Python, inside Pyodide", (KEPT_HERE / "python.txt").read_bytes()


def _wheel(wheel: Path) -> list[tuple[str, bytes]]:
    package = " ".join(wheel.name.split("-")[:2])
    about = {path.partition(".dist-info/")[2]: data for path, data in archives.read(wheel).items()}
    # A wheel without a licence file states its licence and authors in its metadata.
    names = [name for name in about if LICENCE_FILE.search(name)] or ["METADATA"]
    return [(f"{package}: {name}", about[name]) for name in names]


def _npm_package(folder: Path) -> list[tuple[str, bytes]]:
    about = json.loads((folder / "package.json").read_bytes())
    package = f"{about['name']} {about['version']}"
    files = sorted(path for path in folder.iterdir() if LICENCE_FILE.match(path.name))
    if not files:
        raise BuildError(f"{package} has no licence file, so the site cannot ship it")
    return [(package, path.read_bytes()) for path in files]
