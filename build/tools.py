"""Find or install the programs that the build runs."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from build.cache import ROOT, WEB, BuildError, NoNodeError, cached, locked

REQUIREMENTS = ROOT / "build" / "requirements"
OLDEST_NODE = 20


def output(*command: str | Path, cwd: Path = ROOT, **variables: str) -> str:
    """Run a program quietly and return what it printed; its failure is a BuildError."""
    done = subprocess.run(
        command,
        cwd=cwd,
        env=os.environ | variables,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        raise BuildError(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout.strip()


def program(folder: Path, name: str) -> Path:
    """A program inside a virtual or conda environment."""
    places = os.pathsep.join(str(folder / place) for place in ("bin", "Scripts", "."))
    found = shutil.which(name, path=places)
    if not found:
        raise BuildError(f"{folder} holds no {name}. Delete that folder and run again.")
    return Path(found)


def environment(name: str, python: str | Path = sys.executable) -> Path:
    """The Python of a virtual environment that holds requirements/NAME.txt."""
    pins = REQUIREMENTS / f"{name}.txt"

    def install(folder: Path) -> None:
        print(f"Installing the {name} tools (once)", flush=True)
        output(python, "-m", "venv", folder)
        pip = (program(folder, "python"), "-m", "pip")
        output(*pip, "install", "--no-deps", "--no-compile", "-r", pins)

    return program(cached(name, [pins, str(Path(python).resolve())], install), "python")


def conda_program(name: str, package: str) -> Path:
    micromamba = shutil.which("micromamba")
    if not micromamba:
        raise BuildError("micromamba is not installed")

    def install(folder: Path) -> None:
        print(f"Installing {package} from conda-forge (once)", flush=True)
        output(micromamba, "create", "-y", "-p", folder / "env", "-c", "conda-forge", package)

    return program(cached(f"conda-{name}", [package], install) / "env", name)


def node() -> str:
    found = shutil.which("node")
    if not found or not shutil.which("npm"):
        raise NoNodeError(f"building the site needs Node.js {OLDEST_NODE} or later, with npm")
    version = output(found, "--version")
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        raise NoNodeError(f"Node.js is {version}; the site needs {OLDEST_NODE} or later")
    return found


def node_modules() -> Path:
    """web/node_modules, installed by `npm ci` (which checks hashes) unless it matches the lock."""
    folder = WEB / "node_modules"
    with locked("npm"):
        if not _matches_lock():
            if folder.is_symlink():
                raise BuildError(f"{folder} is a link to packages that differ from the lock file")
            node()
            print("Installing the page's libraries (once)", flush=True)
            output(str(shutil.which("npm")), "ci", "--include=dev", "--no-audit", cwd=WEB)
    return folder


def _matches_lock() -> bool:
    def version(package: str) -> str | None:
        manifest = WEB / package / "package.json"
        return json.loads(manifest.read_bytes())["version"] if manifest.exists() else None

    packages = json.loads((WEB / "package-lock.json").read_bytes())["packages"]
    return all(
        version(package) == entry["version"]
        for package, entry in packages.items()
        if package and not entry.get("optional")
    )
