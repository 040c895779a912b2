"""Paste documents, run the SVD, and read the table, the neighbours and the ranking."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.steps import (
    SHIPMENTS,
    TREES,
    analyse,
    expect_model,
    field,
    new_project,
    open_tab,
    press,
    reach,
    search,
)


def run_the_published_example(page):
    analyse(page, SHIPMENTS, preset="textbook", k=2)
    weights = open_tab(page, "Weights")
    expect(weights).to_contain_text("0.3961")
    expect(weights).to_contain_text("21.9610")
    ranking = re.compile(r"0\.9910.*0\.4480.*-0\.0540", re.DOTALL)
    expect(search(page, "gold silver truck")).to_contain_text(ranking)
    expect(open_tab(page, "Terms")).to_contain_text(re.compile(r"\d\.\d{4}"))


def test_the_example_shows_before_python_is_up(page, site_url):
    page.context.route("**/*.wasm", lambda _: None)
    page.goto(site_url)
    expect(page.get_by_role("tabpanel")).to_contain_text("vintage automobile")
    expect(page.locator("html")).to_have_attribute("data-state", "starting")


def test_the_names_that_scripts_rely_on_are_unique(shared_app):
    for name in ("Search", "Weights", "Terms", "Topics", "Clusters", "Map", "Tune"):
        open_tab(shared_app, name)
        expect(shared_app.locator(".loading")).to_have_count(0)
        for label in ("Documents", "Add files", "Preset", "Dimensions (k)", "Query"):
            expect(field(shared_app, label)).to_have_count(1)
        expect(shared_app.get_by_role("button", name="Analyse", exact=True)).to_have_count(1)
        expect(shared_app.get_by_role("tab")).to_have_count(7)


def test_pasting_replaces_an_untouched_sample(shared_app):
    shared_app.context.grant_permissions(["clipboard-read", "clipboard-write"])
    shared_app.evaluate("(text) => navigator.clipboard.writeText(text)", TREES)
    field(shared_app, "Documents").press("ControlOrMeta+v")
    expect(field(shared_app, "Documents")).to_have_value(TREES)


def test_a_samples_settings_go_with_its_text_but_not_with_an_edit(shared_app):
    for text, preset in ((SHIPMENTS + " Again.", "textbook"), (TREES, "default")):
        field(shared_app, "Sample").select_option("gold-silver-truck")
        reach(shared_app)
        field(shared_app, "Documents").fill(text)
        expect(field(shared_app, "Preset")).to_have_value(preset)


def test_a_sample_opens_at_its_own_address_and_names_its_source_plainly(shared_app, site_url):
    open_tab(shared_app, "Terms")
    field(shared_app, "Sample").select_option("cats-and-dogs")
    expect(shared_app.get_by_role("tabpanel")).to_contain_text("source: cats-and-dogs.txt")
    expect(shared_app).to_have_url(f"{site_url}#search")
    reach(shared_app)


def test_a_very_long_paste_stays_out_of_the_text_area(shared_app):
    new_project(shared_app)
    line = "oak elm café " * 100 + "\n"
    shared_app.evaluate("(text) => navigator.clipboard.writeText(text)", line * 400)
    field(shared_app, "Documents").press("ControlOrMeta+v")
    expect(shared_app.locator(".sources")).to_contain_text("400 documents")
    expect(field(shared_app, "Documents")).to_have_value("")
    press(shared_app, "Remove Long pasted text")


def test_the_published_example(shared_app):
    run_the_published_example(shared_app)


def test_the_published_example_in_firefox(firefox_app):
    run_the_published_example(firefox_app)


def test_the_slider_changes_every_number_without_a_fit(shared_app):
    analyse(shared_app, SHIPMENTS, preset="textbook", k=2)
    weights = open_tab(shared_app, "Weights")
    field(shared_app, "Slide to change k").press("ArrowRight")
    expect(field(shared_app, "Dimensions (k)")).to_have_value("3")
    expect(shared_app.get_by_text("100.0% kept")).to_be_visible()
    expect(weights).not_to_contain_text("0.3961")


def test_analyse_sets_working_at_once(shared_app):
    button = shared_app.get_by_role("button", name="Analyse", exact=True)
    click = "(button) => { button.click(); return document.documentElement.dataset.state }"
    assert button.evaluate(click) == "working"
    reach(shared_app)


@pytest.mark.parametrize(("text", "said"), [("", "no documents"), ("the of\nand the", "stop")])
def test_input_with_nothing_to_analyse_is_explained_and_stays(shared_app, text, said):
    analyse(shared_app, TREES, preset="default")
    analyse(shared_app, text, state="error")
    alert = shared_app.get_by_role("alert")
    expect(alert).to_contain_text(said)
    expect(shared_app.get_by_text(alert.locator("p").inner_text())).to_have_count(1)
    expect(field(shared_app, "Documents")).to_have_value(text)
    expect(search(shared_app, "oak")).to_contain_text("oak elm")


def test_one_document_and_k_above_the_rank(shared_app):
    analyse(shared_app, "oak oak elm", k=50)
    expect_model(shared_app, "1 document · 2 terms · k = 1")
    expect(shared_app.get_by_role("tabpanel")).to_contain_text("lowered from 50 to 1")
    expect(search(shared_app, "zebra")).to_contain_text("“zebra”")


def test_back_and_forward_walk_through_the_tabs(shared_app):
    open_tab(shared_app, "Terms")
    open_tab(shared_app, "Weights")
    selected = shared_app.get_by_role("tab", selected=True)
    shared_app.go_back()
    expect(selected).to_have_text("Terms")
    shared_app.go_forward()
    expect(selected).to_have_text("Weights")


def test_the_policy_keeps_the_worker_from_reaching_another_origin(shared_app, site_url):
    """Every test fails on a request that leaves the site. This one shows that none could."""
    app = shared_app
    other_origin = site_url.replace("127.0.0.1", "localhost")
    attempt = "(url) => fetch(url, { mode: 'no-cors' }).then(() => 'sent', () => 'blocked')"
    assert other_origin != site_url
    assert app.workers[-1].evaluate(attempt, site_url) == "sent"
    assert app.workers[-1].evaluate(attempt, other_origin) == "blocked"
    # The fixture's own report is the last of the messages.
    with app.expect_console_message(lambda said: said.text.startswith("Content Security Policy")):
        assert app.evaluate(attempt, other_origin) == "blocked"
    assert app.evaluate(attempt, site_url) == "sent"
    app.faults.clear()


@pytest.mark.parametrize(
    ("name", "size", "query", "found"),
    [("med", "1,033", "crystalline lens", "lens"), ("reuters21578", "19,043", "cocoa", "COCOA")],
)
def test_real_collections(shared_app, collections, name, size, query, found):
    new_project(shared_app)
    field(shared_app, "Add files").set_input_files(collections / name / "corpus.jsonl.gz")
    press(shared_app, "Analyse")
    reach(shared_app)
    expect_model(shared_app, f"{size} documents")
    expect(search(shared_app, query).locator(".hit").first).to_contain_text(found, ignore_case=True)
