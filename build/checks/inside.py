"""Runs inside the shipped Pyodide bundle, for pyodide.mjs."""

import importlib
import io
import site
import sys
import zipfile


def main(extras: memoryview, arguments: list[str]) -> int:
    """Add pytest, and the stripped modules that only tests use, and then run it."""
    sys.dont_write_bytecode = True
    with zipfile.ZipFile(io.BytesIO(extras)) as archive:
        archive.extractall(site.getsitepackages()[0])
    importlib.invalidate_caches()

    import pytest

    return int(pytest.main(["--capture=sys", "-p", "no:faulthandler", *arguments]))
