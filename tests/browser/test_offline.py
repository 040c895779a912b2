"""After one visit the site works offline, and a new deployment replaces the old one whole."""

import shutil

import pytest
from playwright.sync_api import expect

from build.cache import SITE
from build.website.scripts import add_service_worker
from lsi_core.publishing.server import serving
from tests.browser.steps import TREES, add_files, analyse, expect_model, open_tab, reach, reload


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


def test_the_site_works_once_its_server_is_gone(open_page, folder):
    with serving(folder, sub_path="lsi") as url:
        page = visit(open_page, url)
    page.context.set_offline(True)
    reload(page)
    add_files(page, {"trees.txt": TREES.encode("utf-16")})
    analyse(page)
    expect_model(page, "4 documents")
    expect(open_tab(page, "Weights")).to_contain_text("oak")


def test_the_next_visit_gets_a_new_deployment_though_an_older_tab_is_open(open_page, folder):
    with serving(folder, sub_path="lsi") as url:
        older = visit(open_page, url)
        index, script = folder / "index.html", next(folder.glob("assets/main-*.js"))
        text = index.read_text("utf-8").replace(script.name, "main-new.js")
        index.write_text(text.replace("<title>", "<title>New "), "utf-8")
        script.rename(script.with_name("main-new.js"))
        next(folder.glob("assets/WeightsView-*.js")).unlink()
        (folder / "service-worker.js").unlink()
        add_service_worker(folder)

        newer = older.context.new_page()
        newer.goto(url)
        expect(newer).to_have_title("New LSI Workbench")
        reach(newer)
        expect(open_tab(older, "Weights").get_by_role("grid").first).to_be_visible()
