"""Hatchling's hook: put the built site into the wheel, as lsi_core/site/.

LSI_WHEEL_SITE names a site that is already built, or is `none` for a wheel without one.
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

NO_NODE = 3  # the exit status of `run.py` on a machine without a usable Node.js


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = TemporaryDirectory()
        given = os.environ.get("LSI_WHEEL_SITE")
        if given == "none" or version == "editable":
            return
        if site := given or self._build_site():
            build_data["force_include"][str(site)] = "lsi_core/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()

    def _build_site(self) -> Path | None:
        site = Path(self.scratch.name, "site")
        command = [sys.executable, "build/run.py", "build", "--no-wheel", "--out", str(site)]
        # pip isolates a build through PYTHONPATH, which would hide our own tools' packages.
        variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        status = subprocess.call(command, cwd=self.root, env=variables)
        if status == NO_NODE:
            self.app.display_warning("This wheel has the library and the CLI, but not the site.")
            return None
        if status:
            raise RuntimeError("The site did not build. LSI_WHEEL_SITE=none installs without it.")
        return site
