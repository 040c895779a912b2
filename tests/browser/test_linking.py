"""What holds across the views: one query, selection and k, and one Python that they all share."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.steps import (
    SHIPMENTS,
    TREES,
    analyse,
    expect_model,
    field,
    from_project_menu,
    in_worker,
    open_tab,
    press,
    reach,
    search,
)

HANG_AT_NEXT_PROGRESS = """() => {
  const post = self.postMessage.bind(self);
  self.postMessage = (message, ...rest) => {
    post(message, ...rest);
    if (message.progress) hang();
  };
}"""


def view(page, tab, name):
    panel = open_tab(page, tab)
    panel.get_by_role("radio", name=name).check()
    return panel


def test_without_its_third_dimension_every_view_shows_the_published_numbers(shared_app):
    page = shared_app
    analyse(page, SHIPMENTS, preset="textbook", k=3)
    open_tab(page, "Topics").get_by_label("Use dimension 3").uncheck()
    expect(search(page, "gold silver truck")).to_contain_text("0.9910")
    expect(open_tab(page, "Weights")).to_contain_text("21.9610")
    expect(open_tab(page, "Map")).to_contain_text("On dimensions 1 and 2")
    field(page, "Query").fill("silver")
    expect(view(page, "Terms", "Neighbours")).to_contain_text(re.compile("truck.*0.8754"))


def test_back_and_forward_walk_through_selections(shared_app):
    page, inspector = shared_app, field(shared_app, "Inspector")
    analyse(page, SHIPMENTS, preset="textbook", k=2)
    search(page, "silver").get_by_role("button", name="d2", exact=True).click()
    inspector.get_by_role("button", name="delivery", exact=True).click()
    expect(view(page, "Terms", "Neighbours")).to_contain_text("Nearest to delivery")
    page.go_back()
    page.go_back()
    expect(inspector).to_contain_text("Similar documents")
    page.go_forward()
    expect(inspector).to_contain_text("1 of 3 documents")
    press(page, "Close the inspector")


@pytest.mark.parametrize(
    ("tab", "first", "second", "address"),
    [
        ("Search", "Cosine", "Compare", "#search/compare"),
        ("Weights", "Counts", "Term × term", "#weights/term-term"),
        ("Terms", "Neighbours", "Duplicates", "#terms/duplicates"),
        ("Topics", "SVD", "NMF", "#topics/nmf"),
        ("Map", "Neighbours", "Two axes", "#map/axes"),
        ("Tune", "Judge", "Advice", "#tune/advice"),
    ],
)
def test_back_and_forward_walk_through_sub_views(shared_app, site_url, tab, first, second, address):
    page = shared_app
    field(page, "Query").fill("silver")
    view(page, tab, first)
    choices = view(page, tab, second).get_by_role("radiogroup").first
    assert page.url == site_url + address
    page.go_back()
    expect(choices.get_by_role("radio", name=first)).to_be_checked()
    page.go_forward()
    expect(choices.get_by_role("radio", name=second)).to_be_checked()
    view(page, tab, first)


def test_forward_brings_back_a_typed_query(shared_app):
    page = shared_app
    open_tab(page, "Clusters")
    search(page, "a long question")
    page.wait_for_function("() => history.state.query === 'a long question'")
    page.go_back()
    expect(field(page, "Query")).not_to_have_value("a long question")
    page.go_forward()
    expect(field(page, "Query")).to_have_value("a long question")


def test_a_link_opens_on_the_sub_view_that_it_was_made_in(shared_app):
    page = shared_app
    view(page, "Weights", "Difference")
    from_project_menu(page, "Share a link…")
    link = page.get_by_role("dialog").get_by_role("textbox").input_value()
    press(page, "Close")
    view(page, "Weights", "Counts")
    page.goto(link)
    expect(page.get_by_role("radio", name="Difference")).to_be_checked()
    reach(page)


def test_what_was_typed_about_some_documents_goes_with_them(shared_app):
    page = shared_app
    boxes = [
        ("Terms", "Thesaurus", "Filter the thesaurus"),
        ("Terms", "Check a draft", "Or pick a document"),
        ("Tune", "Vocabulary", "Find a term"),
    ]
    analyse(page, SHIPMENTS, preset="textbook", k=2)
    for tab, name, box in boxes:
        view(page, tab, name)
        field(page, box).fill("silver")
    analyse(page, TREES)
    for tab, name, box in boxes:
        expect(view(page, tab, name)).to_contain_text("oak")
        expect(field(page, box)).to_have_value("")


@pytest.mark.parametrize("way_out", ["Cancel", "another tab", "Analyse"])
def test_a_views_endless_work_gives_way(shared_app, way_out):
    page = shared_app
    view(page, "Terms", "Neighbours")
    analyse(page, f"{TREES}\n{way_out}", preset="textbook", k=2)
    field(page, "Term or terms to explore").fill("yew")
    view(page, "Topics", "SVD dimensions")
    in_worker(page, HANG_AT_NEXT_PROGRESS)
    cancel = view(page, "Topics", "NMF").get_by_role("button", name="Cancel", exact=True)
    expect(cancel).to_be_visible()
    if way_out == "Analyse":
        analyse(page, SHIPMENTS)
        expect_model(page, "3 documents")
    else:
        if way_out == "Cancel":
            cancel.click()
        expect(open_tab(page, "Terms")).to_contain_text("Nearest to yew", timeout=60_000)
    view(page, "Topics", "SVD dimensions")
