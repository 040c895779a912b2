"""The stages of the test command, each a list of commands."""

import shutil
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from build.cache import ROOT, WEB, BuildError
from build.checks.browsers import install_browser
from build.checks.pyodide import pytest_in_pyodide
from build.tools import conda_program, environment, node, node_modules, program


class Check(NamedTuple):
    """A command. With `suites`, it is a pytest that runs those folders."""

    name: str
    command: Sequence[str | Path]
    suites: tuple[str, ...] = ()
    cwd: Path = ROOT


def lint() -> list[Check]:
    ruff, biome = _tool("ruff"), node_modules() / "@biomejs" / "biome" / "bin" / "biome"
    return [
        Check("ruff format", [ruff, "format", "--check"]),
        Check("ruff check", [ruff, "check"]),
        Check("import-linter", [_tool("lint-imports"), "--no-cache"]),
        Check(
            "biome",
            [node(), biome, "ci", "--colors=off", "--config-path=.", ".", "../build"],
            cwd=WEB,
        ),
        Check("actionlint", [_actionlint(), *ROOT.glob(".github/workflows/*.yml")]),
    ]


def types() -> list[Check]:
    return [
        Check("mypy", [_tool("mypy")]),
        Check("tsc", [node(), node_modules() / "typescript" / "bin" / "tsc"], cwd=WEB),
    ]


def native() -> list[Check]:
    return [Check("native", [_tool("pytest")], ("tests/core", "tests/native", "tests/build"))]


def pyodide() -> list[Check]:
    return [Check("pyodide", pytest_in_pyodide(), ("tests/core",))]


def browser() -> list[Check]:
    install_browser("chromium")
    install_browser("firefox")
    return [Check("browser", [_tool("pytest")], ("tests/browser",))]


# Longest first, so that the two lanes end at about the same time.
STAGES: dict[str, Callable[[], list[Check]]] = {
    stage.__name__: stage for stage in (browser, native, pyodide, types, lint)
}


def _tool(name: str) -> Path:
    return program(Path(sys.prefix), name)


def _actionlint() -> str | Path:
    if found := shutil.which("actionlint"):
        return found
    try:
        return conda_program("actionlint", "actionlint=1.7")
    except BuildError:
        return program(environment("actionlint").parent.parent, "actionlint")
