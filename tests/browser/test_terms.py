"""The Terms tab, and the inspectors of terms and documents."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.steps import SHIPMENTS, analyse, expect_model, field, open_tab, press, reach


@pytest.fixture(scope="module")
def shipments(shared_app):
    analyse(shared_app, SHIPMENTS, preset="textbook", k=2)
    return shared_app


def tool(page, name):
    panel = open_tab(page, "Terms")
    panel.get_by_role("radio", name=name, exact=True).check()
    return panel


def explore(page, terms):
    panel = tool(page, "Neighbours")
    field(page, "Term or terms to explore").fill(terms)
    expect(panel).to_contain_text(f"Nearest to {terms}")
    return panel


def row_of(panel, term):
    return panel.get_by_role("row").filter(has_text=re.compile(f"^{term}"))


def test_the_tab_opens_on_the_query_and_gives_the_published_cosines(shipments):
    field(shipments, "Query").fill("silver")
    panel = tool(shipments, "Neighbours")
    expect(row_of(panel, "truck")).to_contain_text(re.compile("0.8754.*1st"))
    expect(row_of(panel, "gold")).to_contain_text(re.compile("-0.4690.*2nd"))
    expect(panel).to_contain_text("need not be synonyms")
    row_of(panel, "gold").get_by_role("button", name="2nd").click()
    expect(field(shipments, "Inspector")).to_contain_text("How these are related")


def test_half_a_word_is_offered_its_ending(shipments):
    panel = tool(shipments, "Neighbours")
    field(shipments, "Term or terms to explore").fill("deliv")
    expect(panel).to_contain_text("is not a term")
    panel.get_by_role("button", name="delivery", exact=True).last.click()
    expect(panel).to_contain_text("Nearest to delivery")


def test_a_ticked_synonym_is_kept_until_it_is_removed(shipments):
    explore(shipments, "shipment")
    field(shipments, "delivery is a synonym of shipment").check()
    explore(shipments, "gold")
    expect(field(shipments, "delivery is a synonym of gold")).not_to_be_checked()
    explore(shipments, "shipment")
    expect(field(shipments, "delivery is a synonym of shipment")).to_be_checked()
    press(shipments, "Remove delivery from the synonyms of shipment")
    expect(field(shipments, "delivery is a synonym of shipment")).not_to_be_checked()


def test_the_whole_thesaurus_can_be_saved(shipments):
    panel = tool(shipments, "Thesaurus")
    expect(panel).to_contain_text("1–11 of 11")
    expect(panel).to_contain_text("gold-0.46902nd")
    expect(panel.locator(".latent-chips", has_text="-0.")).to_have_count(0)
    with shipments.expect_download() as saved:
        press(shipments, "CSV of the whole thesaurus")
    lines = Path(saved.value.path()).read_text("utf-8-sig").splitlines()
    assert (lines[0], len(lines)) == ("term,neighbour,score,order", 1 + 11 * 10)


def test_drafts_groups_and_comparisons(shipments):
    panel = tool(shipments, "Check a draft")
    field(shipments, "Your draft").fill("silver")
    lacks = panel.get_by_role("table", name="Terms that your draft lacks")
    expect(lacks).to_contain_text(re.compile("delivery.*arrived"))
    expect(tool(shipments, "Groups")).to_contain_text("cohesion")
    tool(shipments, "Compare texts")
    field(shipments, "One text").fill("gold silver truck")
    field(shipments, "Others, one on each line").fill(f"{SHIPMENTS}\n<b>zebra</b>")
    expect(panel).to_contain_text(re.compile(r"0\.9910.*0\.4480.*-0\.0540.*<b>zebra</b>"))


def test_the_inspectors_lead_from_a_term_to_a_document(shipments):
    row_of(explore(shipments, "truck"), "silver").get_by_text("silver").click()
    inspector = field(shipments, "Inspector")
    expect(inspector).to_contain_text("1 of 3 documents, 2 uses")
    inspector.get_by_role("button", name="d2", exact=True).click()
    expect(inspector).to_contain_text("Delivery of silver arrived in a silver truck.")
    expect(inspector).to_contain_text(re.compile("Similar documents.*gold arrived.*gold damaged"))
    inspector.get_by_role("button", name="More like this").click()
    expect(shipments.get_by_role("tabpanel", name="Search")).to_contain_text("gold arrived")


def test_a_term_can_be_made_a_stop_word_and_brought_back(shipments):
    open_tab(shipments, "Search").get_by_role("radio", name="Keyword").check()
    press(shipments, "Options")
    field(shipments, "Repair typos").check()
    press(shipments, "Reset")
    row_of(explore(shipments, "gold"), "fire").get_by_text("fire").click()
    press(shipments, "Make it a stop word")
    expect(field(shipments, "Inspector")).to_contain_text("is a stop word")
    expect_model(shipments, "10 terms")
    press(shipments, "Keep it in the matrix")
    expect_model(shipments, "11 terms")
    reach(shipments)
    expect(open_tab(shipments, "Search").get_by_role("radio", name="Keyword")).to_be_checked()
    press(shipments, "Options")
    expect(field(shipments, "Repair typos")).not_to_be_checked()


def test_copies_are_listed_and_removed(shared_app):
    app = shared_app
    analyse(app, f"{SHIPMENTS}\nSHIPMENT OF GOLD DAMAGED IN A FIRE!")
    panel = tool(app, "Duplicates")
    expect(row_of(panel, "d4")).to_contain_text("d11.0000")
    press(app, "Remove 1 copy")
    press(app, "Remove and refit")
    expect(panel).to_contain_text("No duplicates")
    expect_model(app, "3 documents")
