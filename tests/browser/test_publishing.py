"""A published search site, from the page's zip and from Python, and the served workbench."""

import shutil
import threading
import zipfile
from contextlib import contextmanager

from playwright.sync_api import expect

from build.cache import SITE, WEB
from lsi_core import Model
from lsi_core.publishing.server import serving
from lsi_core.publishing.serving import app_server
from tests.browser.steps import expect_model, field, from_project_menu, press, reach

AXE = WEB / "node_modules/axe-core/axe.min.js"
PAGES = [
    {"id": "oak.html", "title": "<b>Oaks</b>", "text": "oak and elm grow in the forest"},
    {"id": "elm", "title": "Elms", "text": "elm and fir in a forest", "url": "javascript:alert(1)"},
    {"id": "gold.html", "title": "Gold", "text": "gold and silver from the mine"},
]


def violations(page):
    page.evaluate(AXE.read_text())
    return page.evaluate(
        "async () => (await axe.run({preload: false})).violations.map(({id}) => id)"
    )


@contextmanager
def served(model, port=0):
    with app_server(port, model, "served.lsi") as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def test_the_pages_zip_is_a_search_site_that_stores_nothing(shared_app, open_page, tmp_path):
    app = shared_app
    from_project_menu(app, "Publish a search site")
    expect(app.get_by_role("dialog")).to_contain_text("the full text of 320 documents")
    field(app, "Title").fill("Everyday questions")
    with app.expect_download(timeout=90_000) as download:
        press(app, "Download the site")
    zipfile.ZipFile(download.value.path()).extractall(tmp_path)
    press(app, "Close")

    with serving(tmp_path, sub_path="me/notes") as url:
        page = open_page(url, service_workers="allow")
        page.goto(f"{url}?q=automobile")
        reach(page)
        expect(page).to_have_title("Everyday questions")
        expect(field(page, "Query")).to_have_value("automobile")
        expect(page.get_by_role("listitem").first).to_contain_text("automobile")
        expect(page.get_by_role("tab")).to_have_count(0)
        assert violations(page) == []

        field(page, "Query").fill("puppy")
        expect(page).to_have_url(f"{url}#q=puppy")
        expect(page.get_by_role("listitem").first).to_contain_text("puppy")
        page.get_by_role("link", name="Read").first.click()
        expect(page.get_by_role("article")).to_contain_text("puppy")
        assert violations(page) == []
        page.go_back()
        expect(page.get_by_role("article")).to_have_count(0)
        stored = """async () => [await indexedDB.databases(), await caches.keys(),
          Object.keys(localStorage), Object.keys(sessionStorage)].flat()"""
        assert page.evaluate(stored) == []


def test_a_site_replaces_a_cached_workbench_and_then_its_own_earlier_model(open_page, tmp_path):
    folder = shutil.copytree(SITE, tmp_path / "site")
    with serving(folder, sub_path="docs") as url:
        page = open_page(url, service_workers="allow")
        page.goto(url)
        page.evaluate("navigator.serviceWorker.register('service-worker.js').then(() => {})")
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")

        Model.fit(["walnut cherry", "cherry plum"]).publish(folder)
        page.reload()
        expect(page.get_by_text("walnut cherry", exact=True).last).to_be_visible(timeout=60_000)

        Model.fit(PAGES).publish(folder, base_url="https://example.org/docs")
        page.reload()
        field(page, "Query").fill("elm")
        reach(page)
        expect(page.get_by_role("status")).to_contain_text("result")
        oaks, elms = (page.get_by_role("link", name=n, exact=True) for n in ("<b>Oaks</b>", "Elms"))
        expect(oaks).to_have_attribute("href", "https://example.org/docs/oak.html")
        expect(elms).to_have_attribute("href", "#q=elm&doc=elm")


def test_the_pages_report_stands_alone_in_both_themes_and_on_a_phone(
    shared_app, open_page, tmp_path
):
    app = shared_app
    from_project_menu(app, "Write a report")
    with app.expect_download(timeout=90_000) as download:
        press(app, "Download the report")
    download.value.save_as(tmp_path / "report.html")
    url = (tmp_path / "report.html").as_uri()
    page = open_page(url, viewport={"width": 375, "height": 700})
    page.goto(url)
    expect(page.get_by_role("img")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    for scheme, paper in (("light", "rgb(255, 255, 255)"), ("dark", "rgb(26, 29, 35)")):
        page.emulate_media(color_scheme=scheme)
        expect(page.locator("svg > rect")).to_have_css("fill", paper)
        assert violations(page) == []


def test_one_port_serves_one_model_and_then_another(open_page):
    with served(Model.fit(PAGES)) as server:
        page = open_page(server.url, service_workers="allow")
        page.goto(server.url)
        reach(page)
        expect_model(page, "3 documents")
    with served(Model.fit(["oak elm", "elm fir"]), server.server_port):
        page.reload()
        reach(page)
        expect_model(page, "2 documents")
