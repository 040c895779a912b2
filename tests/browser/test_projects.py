"""Keeping and sharing the work."""

import threading

import pytest
from playwright.sync_api import expect

from build.cache import SITE
from lsi_core import Model
from lsi_core.publishing.serving import app_server
from lsi_core.reading.read import read_sources
from lsi_core.reading.sources import Source
from lsi_core.space.fitting import fit
from lsi_core.space.options import Options
from tests.browser.steps import (
    SHIPMENTS,
    TREES,
    add_files,
    analyse,
    expect_model,
    field,
    from_project_menu,
    new_project,
    open_tab,
    press,
    reach,
    reload,
    search,
)

LOG_CALLS = """{
  window.asked = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    asked.push(String(message.argumentList?.[0]?.value));
    return post.call(this, message, ...rest);
  };
}"""


# Written as docs/projects.md describes version 1. Later versions must still open it.
STORE_VERSION_1 = """async ([text, model]) => {
  const opening = indexedDB.open(`lsi-workbench ${location.pathname}`);
  await new Promise((done) => (opening.onsuccess = done));
  const store = opening.result.transaction("projects", "readwrite").objectStore("projects");
  store.put({ id: "v1", name: "Old", updated: 1, documents: 3, stamp: "s", format: 1 }, "entry:v1");
  store.put(text, "text:v1");
  store.put([], "files:v1");
  const draft = { textOverrides: {}, keep: false, options: {}, sample: null };
  store.put({ given: { preset: "textbook", k: 2 }, draft, fitted: true }, "settings:v1");
  store.put(new Blob([new Uint8Array(model)]), "model:v1");
  await new Promise((done) => (store.transaction.oncomplete = done));
}"""


@pytest.fixture
def app(shared_app):
    """The module's one page, with no projects."""
    shared_app.keyboard.press("Escape")
    new_project(shared_app)
    shared_app.evaluate(
        """async () => {
          const opening = indexedDB.open(`lsi-workbench ${location.pathname}`);
          await new Promise((done) => (opening.onsuccess = done));
          opening.result.transaction("projects", "readwrite").objectStore("projects").clear();
        }"""
    )
    return shared_app


def project_names(page):
    from_project_menu(page, "Projects…")
    expect(page.locator(".projects li").first).to_be_visible()
    return sorted(name.input_value() for name in page.locator(".projects input").all())


def test_work_is_there_after_a_reload_with_no_refit(app):
    analyse(app, SHIPMENTS, preset="textbook", k=2)
    search(app, "gold silver truck")
    press(app, "Switch to the dark theme")
    app.add_init_script(LOG_CALLS)
    reload(app)
    press(app, "Switch to the light theme")
    expect(app.get_by_role("tabpanel")).to_contain_text("0.9910")
    expect(field(app, "Documents")).to_have_value(SHIPMENTS)
    expect(field(app, "Preset")).to_have_value("textbook")
    asked = app.evaluate("asked")
    assert "project.open" in asked
    assert not {"documents.fit", "model.refit"} & set(asked)


def test_projects_are_listed_renamed_reopened_and_deleted(app):
    analyse(app, TREES)
    field(app, "Sample").select_option("cats-and-dogs")
    reach(app)
    assert project_names(app) == ["oak elm elm fir"]
    field(app, "Name of oak elm elm fir").fill("Trees")
    app.keyboard.press("Tab")
    press(app, "Open Trees")
    reach(app)
    expect(field(app, "Documents")).to_have_value(TREES)
    expect_model(app, "4 documents · 5 terms")
    assert project_names(app) == ["Trees"]
    press(app, "Delete Trees")
    press(app, "Delete")
    expect(app.get_by_role("dialog")).to_contain_text("No projects yet")
    expect(field(app, "Documents")).to_have_value("")


def test_a_name_given_inside_an_opened_cluster_outlasts_going_back_and_a_reload(app):
    def open_first_cluster():
        open_tab(app, "Clusters").get_by_role("button", name="Open as a corpus").first.click()
        expect_model(app, "32 documents")
        reach(app)

    field(app, "Sample").select_option("everyday")
    expect_model(app, "320 documents")
    open_first_cluster()
    app.get_by_role("button", name="Rename").first.click()
    app.keyboard.type("Inner name\n")
    press(app, "Go back")
    expect_model(app, "320 documents")
    reach(app)
    reload(app)
    open_first_cluster()
    expect(app.get_by_role("tabpanel")).to_contain_text("Inner name")


def test_work_on_a_sample_makes_it_a_project(app):
    field(app, "Sample").select_option("cats-and-dogs")
    reach(app)
    app.get_by_role("tabpanel").get_by_role("button", name="relevant").first.click()
    field(app, "Sample").select_option("book-titles")
    reach(app)
    assert project_names(app) == ["Cats and dogs"]


def test_two_tabs_do_not_overwrite_each_other(app, site_url):
    analyse(app, TREES)
    other = app.context.new_page()
    other.goto(site_url)
    project_names(other)
    press(other, "Close")
    analyse(app, TREES + "\nfirst tab")
    expect(app.get_by_text("changed in another tab")).to_have_count(0)
    field(other, "Documents").fill(TREES + "\nsecond tab")
    expect(other.get_by_text("changed in another tab")).to_be_visible()
    expect(other.get_by_role("button", name="(copy)")).to_be_visible()
    assert project_names(other) == ["oak elm elm fir", "oak elm elm fir (copy)"]
    other.reload()
    expect(field(other, "Documents")).to_have_value(TREES + "\nsecond tab")
    other.close()
    new_project(app)
    project_names(app)
    press(app, "Open oak elm elm fir")
    expect(field(app, "Documents")).to_have_value(TREES + "\nfirst tab")


@pytest.mark.parametrize("whole", [True, False])
def test_a_version_1_record_opens_and_its_text_outlives_a_damaged_model(app, tmp_path, whole):
    Model.fit(SHIPMENTS.splitlines(), preset="textbook", k=2).save(tmp_path / "old.lsi")
    data = (tmp_path / "old.lsi").read_bytes()
    app.evaluate(STORE_VERSION_1, [SHIPMENTS, list(data if whole else data[:-20])])
    assert project_names(app) == ["Old"]
    press(app, "Open Old")
    reach(app)
    expect(field(app, "Documents")).to_have_value(SHIPMENTS)
    if not whole:
        expect(app.get_by_role("alert")).to_contain_text("could not be opened")
        press(app, "Dismiss")
        analyse(app)
    expect(search(app, "gold silver truck")).to_contain_text("0.9910")


def test_a_served_model_is_resumed_after_a_reload(open_page, monkeypatch):
    monkeypatch.setattr("lsi_core.publishing.app.app_folder", lambda: SITE)
    space = fit(read_sources([Source.of_text(TREES)]).corpus, Options())
    with app_server(0, space, "Trees") as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = open_page(site=server.url)
        page.goto(server.url)
        reach(page)
        field(page, "Documents").fill(SHIPMENTS)
        assert project_names(page) == ["Trees"]
        page.reload()
        expect(field(page, "Documents")).to_have_value(SHIPMENTS)
        server.shutdown()


@pytest.mark.parametrize(
    ("method", "error", "said"),
    [
        ("IDBObjectStore.prototype.put", "QuotaExceededError", "storage is full"),
        ("IDBFactory.prototype.open", "SecurityError", "blocks storage"),
    ],
)
def test_refused_storage_is_reported_and_the_page_goes_on(page, site_url, method, error, said):
    page.add_init_script(f"{method} = () => {{ throw new DOMException('', '{error}') }}")
    page.goto(site_url)
    analyse(page, TREES)
    expect(page.get_by_role("alert")).to_contain_text(said)
    expect(search(page, "oak")).to_contain_text("oak elm")


def test_a_model_file_moves_both_ways(app, tmp_path):
    Model.fit(SHIPMENTS.splitlines(), preset="textbook", k=2).save(tmp_path / "in.lsi")
    data = (tmp_path / "in.lsi").read_bytes()
    analyse(app, TREES)
    add_files(app, {"cut.lsi": data[:-20]})
    reach(app, "error")
    expect_model(app, "4 documents")
    add_files(app, {"in.lsi": data})
    reach(app)
    expect(search(app, "gold silver truck")).to_contain_text("0.9910")
    analyse(app, TREES, k=3)
    field(app, "Dimensions (k)").fill("2")
    expect_model(app, "k = 2")
    with app.expect_download() as download:
        from_project_menu(app, "Save as a file")
    values = Model.load(download.value.path()).singular_values
    assert values.tolist() == pytest.approx([1.90211, 1.61803], abs=1e-5)


def test_a_link_opens_beside_the_visitors_own_work(app, site_url):
    analyse(app, SHIPMENTS, preset="textbook", k=2)
    search(app, "gold silver truck")
    from_project_menu(app, "Share a link…")
    link = field(app, "Link").input_value()
    press(app, "Close")
    analyse(app, TREES)
    app.goto("about:blank")
    app.goto(link)
    reach(app)
    expect(app.get_by_role("tabpanel")).to_contain_text("0.9910")
    expect(field(app, "Documents")).to_have_value(SHIPMENTS)
    assert len(project_names(app)) == 2
    press(app, "Open oak elm elm fir")
    expect(field(app, "Documents")).to_have_value(TREES)
