"""Which Python packages the site ships, and what it leaves out of them."""

import sys
from pathlib import Path
from typing import NamedTuple

from build.cache import cached
from build.runtime import archives
from build.runtime.archives import Files
from build.runtime.compiler import PYTHON
from build.tools import REQUIREMENTS, node_modules, output

PLATFORM = "pyemscripten_2026_0_wasm32"


class Bundle(NamedTuple):
    """Packages that download as one file. Each package is named for its top-level module."""

    name: str
    packages: tuple[str, ...]
    at_start: bool = False
    only: str = ""  # a folder that this bundle takes out of another's package


BUNDLES = (
    Bundle("numpy", ("numpy", "snowballstemmer"), at_start=True),
    Bundle("random", ("numpy",), only="numpy/random/"),  # a quarter of NumPy, and no fit uses it
    Bundle("chardet", ("chardet",)),
    Bundle("stopwordsiso", ("stopwordsiso",)),
    Bundle("openpyxl", ("openpyxl", "et_xmlfile", "defusedxml")),
    Bundle("pypdf", ("pypdf",)),
)

UNUSED_IN_PACKAGES = (
    *("*/tests/*", "*/conftest.py", "*_tests.*.so", "*/RECORD", "*.dist-info/licenses/*"),
    *("*.pyi", "*.pxd", "*.pyx", "*.h", "*.c", "*.a", "*.ini", "*.pc", "*.build"),
    *(f"numpy/{name}/*" for name in ("f2py", "fft", "polynomial", "testing", "core", "doc")),
    *("numpy/_pyinstaller/*", "numpy/_core/include/*", "numpy/random/_examples/*"),
    "numpy/linalg/lapack_lite.*",  # numpy.linalg calls _umath_linalg, which has its own copy
)

# Tools for terminals, and clients and servers for sockets that a browser does not have.
UNUSED_IN_STDLIB = (
    *("_pyrepl/*", "unittest/*", "multiprocessing/*", "xmlrpc/*", "wsgiref/*", "dbm/*"),
    *("pdb.py", "bdb.py", "doctest.py", "pydoc.py", "pickletools.py", "optparse.py", "trace.py"),
    *("mailbox.py", "imaplib.py", "smtplib.py", "ftplib.py", "poplib.py", "http/cookiejar.py"),
    *("_pydecimal.py", "_pydatetime.py", "_pyio.py", "modulefinder.py", "_osx_support.py"),
)


def download(requirements: str) -> dict[str, Path]:
    """Wheels for Pyodide by package name, checked against the hashes in a requirements file."""
    pins = REQUIREMENTS / f"{requirements}.txt"

    def fetch(folder: Path) -> None:
        output(
            *(sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary", ":all:"),
            *("--platform", PLATFORM, "--python-version", PYTHON),
            *("--require-hashes", "-r", pins, "-d", folder),
        )

    return {w.name.split("-")[0]: w for w in cached("wheels", [pins], fetch).glob("*.whl")}


def bundle_sources(bundle: Bundle) -> Files:
    wheels = download("browser")
    files: Files = {}
    for package in bundle.packages:
        files |= archives.without(archives.read(wheels[package]), UNUSED_IN_PACKAGES)
    # NumPy runs these at import only to attach docstrings.
    files |= {name: b"" for name in files if name.startswith("numpy/_core/_add_newdocs")}
    if "snowballstemmer" in bundle.packages:
        lazy = Path(__file__).with_name("lazy_snowball.py")
        files["snowballstemmer/__init__.py"] = lazy.read_bytes()
    if "chardet" in bundle.packages:
        # Once it has the encoding it guesses the language, which takes longer and is not used.
        files["chardet/pipeline/language.py"] = b"def fill_languages(data, found): return found"
    if bundle.only:
        return {name: data for name, data in files.items() if name.startswith(bundle.only)}
    return archives.without(files, [f"{other.only}*" for other in BUNDLES if other.only])


def stock_stdlib() -> Files:
    return archives.read(node_modules() / "pyodide" / "python_stdlib.zip")


def stdlib_sources() -> Files:
    return archives.without(stock_stdlib(), UNUSED_IN_STDLIB)
