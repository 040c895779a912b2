"""After one visit the site works offline, and a new deployment replaces the old one whole."""

import shutil
import socket
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from build.cache import SITE
from build.website.scripts import add_service_worker
from lsi_core.publishing.server import LOOPBACK, serving
from tests.browser.steps import TREES, add_files, analyse, expect_model, open_tab, reach, reload

UPDATE_IS_CACHED = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  while (!registration.waiting) await new Promise((again) => setTimeout(again, 50));
}"""


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(SITE, tmp_path / "site")


def visit(open_page, url):
    page = open_page(site=url, service_workers="allow")
    page.goto(url)
    reach(page)
    page.evaluate(
        """() => new Promise((done) => navigator.serviceWorker.controller
          ? done() : navigator.serviceWorker.addEventListener("controllerchange", () => done()))"""
    )
    return page


def test_the_site_works_once_its_server_is_gone_or_never_answers(open_page, folder):
    with serving(folder, sub_path="lsi") as url:
        page = visit(open_page, url)
    page.context.set_offline(True)
    reload(page)
    add_files(page, {"trees.txt": TREES.encode("utf-16")})
    analyse(page)
    expect_model(page, "4 documents")
    expect(open_tab(page, "Weights")).to_contain_text("oak")

    page.context.set_offline(False)
    with socket.create_server((LOOPBACK, urlsplit(url).port)):
        page.reload()
        expect(page.locator(".sources")).to_contain_text("trees.txt")


def redeploy(folder):
    """The page, its script and the Terms tab change, and the Weights tab's file goes."""
    index, script = folder / "index.html", next(folder.glob("assets/main-*.js"))
    text = index.read_text("utf-8").replace(script.name, "main-new.js")
    index.write_text(text.replace("<title>", "<title>New "), "utf-8")
    script.rename(script.with_name("main-new.js"))
    terms = next(folder.glob("assets/TermsView-*.js"))
    for code in folder.glob("assets/*.js"):
        code.write_text(code.read_text("utf-8").replace(terms.name, "terms-new.js"), "utf-8")
    terms.rename(terms.with_name("terms-new.js"))
    next(folder.glob("assets/WeightsView-*.js")).unlink()
    (folder / "service-worker.js").unlink()
    add_service_worker(folder)


def test_a_visit_gets_the_new_deployment_and_each_open_tab_keeps_its_own(open_page, folder):
    with serving(folder, sub_path="lsi") as url:
        older = visit(open_page, url)
        redeploy(folder)
        newer = older.context.new_page()
        newer.goto(url)
        expect(newer).to_have_title("New LSI Workbench")
        reach(newer)
        expect(open_tab(older, "Weights").get_by_role("grid").first).to_be_visible()

        newer.evaluate(UPDATE_IS_CACHED)
        (folder / "assets/terms-new.js").unlink()
        expect(open_tab(newer, "Terms")).to_contain_text("Nearest to automobile")
