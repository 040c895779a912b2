"""Build, serve, test or benchmark LSI Workbench. Each command does its own set-up.

build [--no-wheel] [--out DIR]   the site in dist/site, and the wheel in dist/
serve [--port N]                 build the site and serve it on loopback
test [STAGE ...] [PYTEST ARGS]   stages: lint types native pyodide browser (default: all)
bench [PART ...]                 measure speed and quality beside scikit-learn, gensim and bm25s
"""

import os
import signal
import subprocess
import sys
from pathlib import Path
from types import ModuleType


def main(arguments: list[str]) -> int:
    from build.cache import ROOT, BuildError
    from build.tools import environment, node

    def run(tools: str, module: str, *rest: str) -> int:
        node()  # every command needs it, so say so before installing anything
        with subprocess.Popen([environment(tools), "-m", module, *rest], cwd=ROOT) as child:
            signal.signal(signal.SIGTERM, lambda *_: child.terminate())  # leave no server behind
            return child.wait()

    # Container images often set this. Each process would then compile SciPy or pip from source.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    try:
        match arguments:
            case ["-h" | "--help"] | ["test", "-h" | "--help"]:
                print(__doc__)
                return 0
            case ["build", *rest]:
                return run("build", "build.website", *rest)
            case ["serve", *rest]:
                return run("build", "build.website", "--no-wheel", "--serve", *rest)
            case ["test", *rest]:
                return run("dev", "build.checks", *rest)
            case ["bench", *rest]:
                # These pin OpenBLAS to slower kernels, which would flatter us against the peers.
                os.environ.pop("OPENBLAS_CORETYPE", None)
                os.environ.pop("OPENBLAS_L2_SIZE", None)
                return run("dev", "build.website", "--no-wheel") or run("dev", "build.bench", *rest)
    except BuildError as error:
        print(f"error: {error}", file=sys.stderr)
        return error.status
    except KeyboardInterrupt:
        return 130
    print(__doc__)
    return 2


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("error: Python 3.11 or later is needed")
    # This folder has no __init__.py, so that `python -m build` still means PyPA's tool.
    # That tool may be installed in the user's Python, so claim the name for this process.
    sys.modules["build"] = ModuleType("build")
    sys.modules["build"].__path__ = [str(Path(__file__).resolve().parent)]
    sys.exit(main(sys.argv[1:]))
