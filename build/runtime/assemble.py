"""Put Pyodide, the packages and the core's wheel into the site, and describe them for the page."""

import hashlib
import json
import shutil
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from build.cache import ROOT, cached, fingerprint
from build.runtime import archives, packages
from build.runtime.archives import Files
from build.runtime.compiler import compile_archive, find_compiler
from build.tools import REQUIREMENTS, node_modules, output

RECIPE = Path(__file__).parent


def add_runtime(site: Path) -> dict[str, Any]:
    """Write the runtime's files, and return the `Runtime` that web/src/engine/runtime.js takes."""
    pyodide, packs = node_modules() / "pyodide", _packs()

    def add(*sources: Path) -> dict[str, Any]:
        """Pyodide and wheels depend on their file names, so the hash goes in the folder's."""
        folder = site / "runtime" / fingerprint(sources)
        folder.mkdir(parents=True)
        for source in sources:
            shutil.copyfile(source, folder / source.name)
        data = sources[0].read_bytes()
        path = (folder / sources[0].name).relative_to(site).as_posix()
        return {"path": path, "size": len(data), "sha256": hashlib.sha256(data).hexdigest()}

    bundles = {bundle: add(packs / f"{bundle.name}.pack") for bundle in packages.BUNDLES}
    return {
        "compiled": find_compiler() is not None,
        "info": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"],
        "wasm": add(*(pyodide / f"pyodide.{end}" for end in ("asm.wasm", "asm.mjs", "mjs"))),
        "stdlib": add(packs / "stdlib.pack"),
        "core": add(_core_wheel()),
        "atStart": [file for bundle, file in bundles.items() if bundle.at_start],
        "onDemand": [
            {**file, "modules": bundle.packages}
            for bundle, file in bundles.items()
            if not bundle.at_start
        ],
    }


def build_wheel(folder: Path, site: Path | None) -> Path:
    """The project's wheel, carrying this site or none."""
    command = (sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder)
    output(*command, LSI_WHEEL_SITE=str(site or "none"))
    return max(folder.glob("*.whl"), key=lambda wheel: wheel.stat().st_mtime)


def compiled(files: Files, *, docstrings: bool) -> Files:
    with TemporaryDirectory() as scratch:
        archive = Path(scratch, "sources.zip")
        archive.write_bytes(archives.zipped(files))
        return archives.read(compile_archive(archive, docstrings=docstrings))


def _packs() -> Path:
    def fill(folder: Path) -> None:
        print("Stripping and compiling the Python runtime (once)", flush=True)
        stdlib = compiled(packages.stdlib_sources(), docstrings=False)
        (folder / "stdlib.pack").write_bytes(archives.packed(stdlib))
        for bundle in packages.BUNDLES:
            # Dropping docstrings drops asserts too, and the file readers check input with those.
            files = compiled(packages.bundle_sources(bundle), docstrings=not bundle.at_start)
            (folder / f"{bundle.name}.pack").write_bytes(archives.packed(files))

    stdlib = node_modules() / "pyodide" / "python_stdlib.zip"
    inputs = (RECIPE, stdlib, REQUIREMENTS / "browser.txt", str(find_compiler()))
    return cached("packs", inputs, fill)


def _core_wheel() -> Path:
    def fill(folder: Path) -> None:
        wheel = compile_archive(build_wheel(folder, site=None), docstrings=True)
        wheel.write_bytes(archives.zipped(archives.read(wheel), zipfile.ZIP_DEFLATED))

    inputs = (RECIPE, ROOT / "lsi_core", ROOT / "pyproject.toml", str(find_compiler()))
    return next(cached("core", inputs, fill, keep=50).glob("*.whl"))
