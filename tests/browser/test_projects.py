"""Keeping and sharing the work."""

import pytest
from playwright.sync_api import expect

from lsi_core import Model
from tests.browser.steps import (
    SHIPMENTS,
    TREES,
    add_files,
    analyse,
    expect_model,
    field,
    from_project_menu,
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


def project_names(page):
    from_project_menu(page, "Projects…")
    expect(page.locator(".projects li").first).to_be_visible()
    return sorted(name.input_value() for name in page.locator(".projects input").all())


def test_work_is_there_after_a_reload_with_no_refit(app):
    analyse(app, SHIPMENTS, preset="textbook", k=2)
    search(app, "gold silver truck")
    app.add_init_script(LOG_CALLS)
    reload(app)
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


def test_two_tabs_do_not_overwrite_each_other(app, site_url):
    analyse(app, TREES)
    other = app.context.new_page()
    other.goto(site_url)
    reach(other)
    analyse(app, TREES + "\nfirst tab")
    analyse(other, TREES + "\nsecond tab")
    expect(other.get_by_text("changed in another tab")).to_be_visible()
    for page, last in ((app, "first tab"), (other, "second tab")):
        page.reload()
        expect(field(page, "Documents")).to_have_value(f"{TREES}\n{last}")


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
    add_files(app, {"cut.lsi": data[:-20]})
    reach(app, "error")
    expect_model(app, "320 documents")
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
    press(app, "Open Shipment of gold damaged")
    expect(field(app, "Documents")).to_have_value(TREES)
