"""A first visit: how long until Python is ready beside stock Pyodide, and how much is fetched."""

import gzip
import shutil
import statistics
from pathlib import Path

from playwright.sync_api import Page, Route

from build.bench.browser import Browser, wait_until_ready
from build.bench.measuring import duration, heading, row
from build.cache import SITE
from build.runtime.packages import download
from build.tools import node_modules
from lsi_core.publishing.server import serving

STOCK_PAGE = """<script type="module">
  new Worker("worker.mjs", { type: "module" }).onmessage = () => {
    document.documentElement.dataset.state = "ready";
  };
</script>"""
STOCK_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
const [packageBaseUrl, wheel] = [".", "WHEEL"].map((path) => new URL(path, location.href).href);
const pyodide = await loadPyodide({ packageBaseUrl, packages: [wheel] });
pyodide.pyimport("numpy");
postMessage("ready");
"""


def first_visit(browser: Browser, repeats: int, scratch: Path) -> None:
    heading("A first visit", "What", "Ours", "Stock Pyodide with NumPy", "Ratio")
    stock = _stock_site(scratch / "stock")
    ours, theirs = [], []
    with serving(stock) as stock_url:
        for _ in range(3 * repeats):
            ours.append(_visit(browser, browser.url, SITE))
            theirs.append(_visit(browser, stock_url, stock))
    (seconds, size), (stock_seconds, stock_size) = (
        map(statistics.median, zip(*visits, strict=True)) for visits in (ours, theirs)
    )
    ratio = f"{stock_seconds / seconds:.1f}x"
    row(("Cold start until ready, on loopback", duration(seconds), duration(stock_seconds), ratio))
    row(("Download until ready, gzipped", f"{size / 1e6:.1f} MB", f"{stock_size / 1e6:.1f} MB", ""))
    row(("The first example on screen, gzipped", f"{_first_screen(browser) / 1e3:.0f} kB", "", ""))


def _stock_site(folder: Path) -> Path:
    shutil.copytree(node_modules() / "pyodide", folder)
    wheel = Path(shutil.copy(download("browser")["numpy"], folder))
    (folder / "index.html").write_text(STOCK_PAGE)
    (folder / "worker.mjs").write_text(STOCK_WORKER.replace("WHEEL", wheel.name))
    return folder


def _visit(browser: Browser, url: str, folder: Path) -> tuple[float, int]:
    with browser.blank() as page:
        asked = _requests(page)
        page.goto(url, wait_until="commit")
        seconds = wait_until_ready(page)
        return seconds, _gzipped(list(asked), url, folder)


def _first_screen(browser: Browser) -> int:
    """What it takes to show the example when neither Python nor the model ever arrives."""
    with browser.blank() as page:
        held: list[Route] = []
        for pattern in ("**/assets/worker-*", "**/*.lsi"):
            page.context.route(pattern, lambda route: held.append(route))
        answered: list[str] = []
        page.context.on("response", lambda response: answered.append(response.url))
        page.goto(browser.url)
        page.get_by_role("tabpanel").get_by_role("listitem").first.wait_for()
        size = _gzipped(answered, browser.url, SITE)
        for route in held:
            route.abort()
        return size


def _requests(page: Page) -> list[str]:
    asked: list[str] = []
    page.context.on("request", lambda request: asked.append(request.url))
    return asked


def _gzipped(urls: list[str], site: str, folder: Path) -> int:
    paths = {folder / (url.removeprefix(site) or "index.html") for url in urls if site in url}
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in paths if path.is_file())
