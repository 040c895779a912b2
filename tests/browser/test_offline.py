"""After one visit the site works offline, and a new deployment replaces the old one whole."""

import shutil
from contextlib import suppress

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


def test_a_new_deployment_takes_over_whole_on_a_later_visit(open_page, folder):
    with serving(folder, sub_path="lsi") as url:
        page = visit(open_page, url)
        index, script = folder / "index.html", next(folder.glob("assets/main-*.js"))
        text = index.read_text("utf-8").replace(script.name, "main-new.js")
        index.write_text(text.replace("<title>", "<title>New "), "utf-8")
        script.rename(script.with_name("main-new.js"))
        (folder / "service-worker.js").unlink()
        add_service_worker(folder)

        reload(page)
        expect(page).to_have_title("LSI Workbench")
        page.evaluate(
            """async () => {
              const registration = await (await navigator.serviceWorker.ready).update();
              while (!registration.waiting) await new Promise((done) => setTimeout(done, 50));
            }"""
        )
        # The browser hands over only once the old worker is idle, which a busy page can put off.
        for _ in range(30):
            page.goto("about:blank")
            page.wait_for_timeout(1500)
            page.goto(url, wait_until="commit")
            with suppress(AssertionError):
                expect(page).to_have_title("New LSI Workbench", timeout=2000)
                break
        expect(page).to_have_title("New LSI Workbench")
        reach(page)
