"""The built site under a sub-path, and pages that fail a test when the site misbehaves.

`page`, `app` and `shared_app` are Chromium's; `firefox_page` and `firefox_app` are Firefox's.
Mark a test `service_workers` to allow those. For any other context, or site, use `open_page`.
"""

from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from build.cache import SITE
from build.checks.browsers import launch_chromium, launch_firefox
from lsi_core.publishing.server import serving

START_UP_MS = 90_000
# Most workers here last seconds, and optimising Python's WebAssembly would cost each more than it
# gains. With this budget only long work is optimised.
OPTIMISE_LATE = "--js-flags=--wasm-tiering-budget=2000000000"
REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation", (event) =>
  console.error(`Content Security Policy: ${event.violatedDirective} ${event.blockedURI}`))"""

expect.set_options(timeout=30_000)


@contextmanager
def watched_page(browser, site_url, **options):
    """A page in a fresh context. `page.faults` lists what went wrong in any of its tabs."""
    context = browser.new_context(**{"service_workers": "block", **options})
    faults = []

    def on_request(request):
        if not request.url.startswith((site_url, "blob:", "data:", "about:")):
            faults.append(f"request left the site: {request.url}")

    def on_console(message):
        if "content security policy" in message.text.lower().replace("-", " "):
            faults.append(message.text)

    context.on("request", on_request)
    context.on("console", on_console)
    context.on("weberror", lambda event: faults.append(f"page error: {event.error}"))
    context.add_init_script(REPORT_VIOLATIONS)
    page = context.new_page()
    page.faults = faults
    try:
        yield page
    finally:
        context.close()
    assert_no_faults(page)


def assert_no_faults(page):
    faults, page.faults[:] = list(page.faults), []
    assert not faults, "\n".join(faults)


def start(page, site_url):
    page.goto(site_url)
    page.wait_for_selector("html[data-state=ready]", state="attached", timeout=START_UP_MS)
    return page


@pytest.fixture(scope="session")
def site_url():
    if not (SITE / "index.html").exists():
        pytest.fail("There is no site to test. Run: python3 build/run.py build --no-wheel")
    with serving(SITE, sub_path="some/project") as url:
        yield url


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    with launch_chromium(playwright, OPTIMISE_LATE) as browser:
        yield browser


@pytest.fixture(scope="session")
def firefox(playwright):
    with launch_firefox(playwright) as browser:
        yield browser


@pytest.fixture
def open_page(browser, site_url):
    """`open_page(site=url, **context_options)` gives a watched page, not yet navigated."""
    with ExitStack() as stack:
        yield lambda site=site_url, **options: stack.enter_context(
            watched_page(browser, site, **options)
        )


@pytest.fixture
def page(open_page, request):
    allowed = request.node.get_closest_marker("service_workers")
    return open_page(service_workers="allow" if allowed else "block")


@pytest.fixture
def app(page, site_url):
    return start(page, site_url)


@pytest.fixture(scope="module")
def shared_app(browser, site_url):
    """One started page for a whole module, whose tests see each other's changes."""
    with watched_page(browser, site_url) as page:
        yield start(page, site_url)


@pytest.fixture(autouse=True)
def _blame_the_right_test(request):
    shared = "shared_app" in request.fixturenames and request.getfixturevalue("shared_app")
    yield
    if shared:
        assert_no_faults(shared)


@pytest.fixture
def firefox_page(firefox, site_url):
    with watched_page(firefox, site_url) as page:
        yield page


@pytest.fixture
def firefox_app(firefox_page, site_url):
    return start(firefox_page, site_url)
