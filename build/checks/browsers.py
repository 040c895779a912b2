"""Find or install the browsers that the tests and benchmarks drive, and launch them."""

import os
import platform
import shutil
import sys
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

from build.cache import BuildError, locked
from build.tools import output

# Chromium otherwise calls home as it starts.
CHROMIUM_FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
)
# Playwright's name for each browser, and Debian's for its package and its command.
DEBIAN_NAMES = {"chromium": "chromium", "firefox": "firefox-esr"}


def launch_chromium(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=_on_path("chromium"), args=CHROMIUM_FLAGS)


def launch_firefox(playwright: Playwright) -> Browser:
    if stock := _on_path("firefox"):
        return playwright.firefox.launch(executable_path=stock, channel="moz-firefox")
    return playwright.firefox.launch()


def install_browser(name: str) -> None:
    """Keep the browser on PATH; else install Debian's where possible; else Playwright's."""
    with locked("browsers"), sync_playwright() as playwright:
        if _on_path(name) or Path(getattr(playwright, name).executable_path).exists():
            return
        print(f"Installing {name} (once)", flush=True)
        if _can_use_apt():
            with suppress(BuildError):
                output("apt-get", "update")
                install = ("apt-get", "install", "-y", "--no-install-recommends")
                packages = (DEBIAN_NAMES[name], "fonts-liberation")
                output(*install, *packages, DEBIAN_FRONTEND="noninteractive")
        if not _on_path(name):
            output(sys.executable, "-m", "playwright", "install", name)


def _on_path(name: str) -> str | None:
    return shutil.which(DEBIAN_NAMES[name])


def _can_use_apt() -> bool:
    # Ubuntu's packages of both browsers only install snaps, which Playwright cannot drive well.
    with suppress(OSError):
        return platform.freedesktop_os_release()["ID"] == "debian" and os.geteuid() == 0
    return False
