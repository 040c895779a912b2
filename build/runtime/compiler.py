"""Byte-compile archives with pyodide-build, so that the browser does not have to."""

import shutil
import sys
from functools import cache
from pathlib import Path

from build.cache import BuildError, cached
from build.tools import conda_program, environment, output, program

# Bytecode loads only on the Python version that wrote it, so this is Pyodide's.
PYTHON = "3.14"


@cache
def find_compiler() -> Path | None:
    """pyodide-build's command on the right Python, or None when there is no such Python."""
    for source in (_from_path, _from_micromamba, _from_uv):
        try:
            python = source()
        except BuildError:
            continue
        return program(environment("compiler", python).parent.parent, "pyodide")
    print(
        f"warning: no Python {PYTHON} on PATH, from micromamba or from uv. "
        "The site is built uncompiled: it works, but starts more slowly.",
        flush=True,
    )
    return None


def compile_archive(archive: Path, *, docstrings: bool) -> Path:
    """Replace a wheel or zip, alone in its folder, by its compiled form."""
    if compiler := find_compiler():
        output(
            *(compiler, "py-compile", "--silent", archive),
            cwd=archive.parent,
            PYTHONOPTIMIZE="" if docstrings else "2",
            PYTHONNODEBUGRANGES="1",  # column numbers are useless without the source
            SOURCE_DATE_EPOCH="1000000000",  # any fixed date keeps the clock out of the bytecode
        )
    return next(archive.parent.iterdir())


def _from_path() -> Path:
    probe = "import sys, ensurepip; print(*sys.version_info[:2], sep='.'); print(sys.executable)"
    for name in (f"python{PYTHON}", "python3", "python"):
        try:
            version, python = output(shutil.which(name) or name, "-c", probe).splitlines()
        except (BuildError, OSError):  # absent, or a version manager's shim with nothing behind it
            continue
        if version == PYTHON:
            return Path(python)
    raise BuildError(f"no Python {PYTHON} on PATH")


def _from_micromamba() -> Path:
    return conda_program("python", f"python={PYTHON}")


def _from_uv() -> Path:
    def uv(folder: Path, *arguments: str) -> str:
        command = (sys.executable, "-m", "uv", "python", *arguments, PYTHON)
        return output(*command, UV_PYTHON_INSTALL_DIR=str(folder), UV_HTTP_RETRIES="0")

    folder = cached("uv-python", [PYTHON], lambda folder: uv(folder, "install", "--no-bin"))
    return Path(uv(folder, "find", "--managed-python", "--no-project"))
