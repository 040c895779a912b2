"""The Topics and Clusters tabs, and their inspectors."""

import csv
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.steps import (
    SHIPMENTS,
    analyse,
    expect_model,
    field,
    open_tab,
    press,
    reach,
    reload,
)

NAME = "<b>Motoring</b>"


def test_a_named_cluster_survives_k_and_a_reload_and_is_exported(shared_app):
    page = shared_app
    panel = open_tab(page, "Clusters")
    expect(panel).to_contain_text("10 clusters")
    panel.get_by_role("button", name=re.compile("^Rename .*engine")).click()
    page.keyboard.type(NAME)
    page.keyboard.press("Enter")
    card = panel.locator(".card", has_text=NAME)
    expect(card).to_contain_text("32 documents")
    field(page, "Dimensions (k)").fill("2")
    press(page, "Analyse")
    reach(page)
    reload(page)
    expect(card).to_contain_text("32 documents")

    with page.expect_download() as saved:
        press(page, "Save documents as CSV")
    with Path(saved.value.path()).open(encoding="utf-8-sig", newline="") as lines:
        rows = [row for row in csv.DictReader(lines) if row["cluster"] == NAME]
    assert [row["subject"] for row in rows] == ["cars"] * 32


def test_a_cluster_opens_as_a_corpus_and_there_is_a_way_back(shared_app):
    page = shared_app
    panel = open_tab(page, "Clusters")
    panel.get_by_role("button", name="Open as a corpus").first.dblclick()
    expect_model(page, "32 documents")
    reach(page)
    expect(panel).not_to_contain_text("\u203a")
    page.get_by_role("button", name="Go back").click()
    expect_model(page, "320 documents")


def test_on_a_phone_an_opened_cluster_starts_at_its_banner(shared_app):
    page, usual = shared_app, shared_app.viewport_size
    page.set_viewport_size({"width": 375, "height": 700})
    open_tab(page, "Clusters").get_by_role("button", name="Open as a corpus").last.click()
    reach(page)
    expect(page.get_by_role("button", name="Go back")).to_be_in_viewport()
    press(page, "Go back")
    reach(page)
    page.set_viewport_size(usual)


def test_back_does_not_bring_a_selection_into_other_documents(shared_app):
    page = shared_app
    panel = open_tab(page, "Clusters")
    panel.locator(".cluster-link button").first.click()
    expect(field(page, "Inspector")).to_be_visible()
    open_tab(page, "Terms")
    open_tab(page, "Clusters")
    panel.get_by_role("button", name="Open as a corpus").first.click()
    reach(page)
    page.go_back()
    expect(panel).to_contain_text("Terms view")
    expect(field(page, "Inspector")).to_have_count(0)
    press(page, "Go back")
    reach(page)
    press(page, "Close the inspector")


def test_a_new_number_of_clusters_asks_before_dropping_names(shared_app):
    page = shared_app
    panel = open_tab(page, "Clusters")
    panel.get_by_role("button", name="Rename").first.click()
    page.keyboard.type("Mine\n")
    expect(panel).to_contain_text("You have named clusters")
    field(page, "Number of clusters").fill("4")
    page.keyboard.press("Enter")
    press(page, "Cluster again")
    expect(panel).to_contain_text("4 clusters")
    expect(panel).not_to_contain_text("Mine")


def test_nmf_topics_tag_the_documents(shared_app):
    panel = open_tab(shared_app, "Topics")
    panel.get_by_role("radio", name="NMF topics and tags").check()
    expect(
        panel.get_by_role("listitem").filter(has_text="vintage automobile").last
    ).to_contain_text("engine")
    expect(panel).not_to_contain_text("Use the automatic number")
    panel.get_by_role("button", name="d1", exact=True).click()
    expect(field(shared_app, "Inspector")).to_contain_text(re.compile("Cluster.+Topic tagsengine"))


def test_a_dimension_shows_its_slice_and_can_be_switched_off_and_on(shared_app):
    page = shared_app
    analyse(page, SHIPMENTS, preset="textbook", k=2)
    panel = open_tab(page, "Topics")
    panel.get_by_role("radio", name="SVD dimensions").check()
    press(page, "Dimension 2")
    inspector = page.get_by_role("complementary", name="Inspector")
    expect(inspector).to_contain_text("2.3616")
    expect(inspector.get_by_role("row").filter(has_text="silver")).to_contain_text("1.0352")
    panel.get_by_label("Use dimension 2").uncheck()
    expect(panel).to_contain_text("Switched off")
    expect(panel.get_by_label("Use dimension 1")).to_be_disabled()
    panel.get_by_label("Use dimension 2").check()
    expect(panel).not_to_contain_text("Switched off")
