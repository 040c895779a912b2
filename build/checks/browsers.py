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


def launch_chromium(playwright: Playwright, *more_flags: str) -> Browser:
    flags = CHROMIUM_FLAGS + more_flags
    return playwright.chromium.launch(executable_path=_on_path("chromium"), args=flags)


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
        system = _system_administered()
        # Ubuntu's packages of both browsers only install snaps, which Playwright cannot drive well.
        if system == "debian":
            _install_from_debian(DEBIAN_NAMES[name], "fonts-liberation")
        if not _on_path(name):
            libraries_and_fonts = ["--with-deps"] if system in ("debian", "ubuntu") else []
            output(sys.executable, "-m", "playwright", "install", *libraries_and_fonts, name)


def _install_from_debian(*packages: str) -> None:
    try:
        output("apt-get", "update")
        install = ("apt-get", "install", "-y", "--no-install-recommends")
        output(*install, *packages, DEBIAN_FRONTEND="noninteractive")
    except BuildError as error:
        print(f"{error}\nTrying Playwright's build instead", flush=True)


def _on_path(name: str) -> str | None:
    return shutil.which(DEBIAN_NAMES[name])


def _system_administered() -> str | None:
    """The Linux distribution, if we may install its packages."""
    with suppress(OSError):
        system = platform.freedesktop_os_release()["ID"]
        return system if os.geteuid() == 0 else None
    return None
