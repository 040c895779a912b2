"""The built site in Chromium, driven as a user would."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright import sync_api
from playwright.sync_api import Page, sync_playwright

from build.cache import SITE, BuildError
from build.checks.browsers import install_browser, launch_chromium
from lsi_core.publishing.server import serving

PROBE = Path(__file__).with_name("probe.js")


@dataclass(frozen=True)
class Browser:
    playwright: sync_api.Playwright
    url: str

    @contextmanager
    def blank(self) -> Iterator[Page]:
        """A new process each time, so that nothing is cached or compiled already."""
        with launch_chromium(self.playwright) as browser:
            size: sync_api.ViewportSize = {"width": 1440, "height": 900}
            page = browser.new_page(viewport=size, service_workers="block")
            page.set_default_timeout(60_000)
            page.add_init_script(path=PROBE)
            page.wait_for_timeout(1000)  # the browser is still starting its own processes
            yield page

    @contextmanager
    def started(self) -> Iterator[Page]:
        with self.blank() as page:
            page.goto(self.url)
            wait_until_ready(page)
            # The page warms up while its visitor reads the example.
            settle(page)
            yield page


@contextmanager
def chromium() -> Iterator[Browser]:
    install_browser("chromium")
    with serving(SITE) as url, sync_playwright() as playwright:
        yield Browser(playwright, url)


def wait_until_ready(page: Page) -> float:
    """The page's own clock, in seconds, when it became ready."""
    state, at = page.evaluate("probe.settled()")
    if state != "ready":
        raise BuildError(f"the page failed: {page.get_by_role('alert').all_inner_texts()}")
    return float(at) / 1000


def settle(page: Page) -> None:
    """Wait until the page has asked its worker nothing for a while."""
    page.evaluate("probe.quiet()")


def open_tab(page: Page, name: str) -> None:
    page.get_by_role("tab", name=name, exact=True).click()
    settle(page)


def analyse(page: Page) -> None:
    page.get_by_role("button", name="Analyse", exact=True).click()
    wait_until_ready(page)


def fit_file(page: Page, file: Path, k: int) -> float:
    """Seconds from adding the file until the page is ready."""
    page.get_by_label("Dimensions (k)", exact=True).fill(str(k))
    settle(page)  # the example that is still open takes the new k too
    start = time.perf_counter()
    page.get_by_label("Add files", exact=True).set_input_files(file)
    analyse(page)
    return time.perf_counter() - start
