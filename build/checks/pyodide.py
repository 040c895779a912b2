"""The command that runs pytest inside the built site's Python."""

from fnmatch import fnmatchcase
from pathlib import Path

from build.cache import SITE, cached
from build.runtime import archives, packages
from build.runtime.assemble import RECIPE, compiled
from build.runtime.compiler import find_compiler
from build.tools import REQUIREMENTS, node


def pytest_in_pyodide() -> list[str | Path]:
    return [node(), Path(__file__).with_name("pyodide.mjs"), SITE, _extras()]


def _extras() -> Path:
    """pytest, numpy.testing, and the few stripped modules that those two import."""
    wanted = ("numpy/testing/*", "unittest/*", "pdb.py", "bdb.py", "_pyrepl/*", "pydoc.py")

    def fill(folder: Path) -> None:
        stock = packages.stock_stdlib() | archives.read(packages.download("browser")["numpy"])
        files = {n: data for n, data in stock.items() if any(fnmatchcase(n, p) for p in wanted)}
        for wheel in packages.download("browser-tests").values():
            files |= archives.read(wheel)
        files = archives.without(files, ("*/tests/*", "*.pyi"))
        (folder / "extras.zip").write_bytes(archives.zipped(compiled(files, docstrings=True)))

    inputs = (Path(__file__), RECIPE, REQUIREMENTS, str(find_compiler()))
    return cached("pyodide-tests", inputs, fill) / "extras.zip"
