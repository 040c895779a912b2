"""The Weights tab, its inspectors and the guided walk."""

import pytest
from playwright.sync_api import expect

from tests.browser.steps import SHIPMENTS, analyse, expect_model, field, open_tab, press


def test_the_published_table_explains_itself_by_keyboard(shared_app):
    page = shared_app
    analyse(page, SHIPMENTS, preset="textbook", k=2)
    grid = open_tab(page, "Weights").get_by_role("grid").last
    expect(grid.get_by_text("21.9610")).to_be_in_viewport()
    for key in ["Control+End", "ArrowUp", "Enter"]:
        grid.press(key)
    expect(grid.locator("[aria-selected]")).to_have_text("0.3961")
    expect(field(page, "Inspector")).to_contain_text("“arrived” and “truck”")
    field(page, "Inspector").get_by_role("row", name="gold").get_by_role("button").last.click()
    expect(field(page, "Inspector")).to_contain_text("Second-order co-occurrence")
    press(page, "Close the inspector")


@pytest.mark.parametrize("step", ["6 A and", "Doc × doc"])
def test_all_three_documents_show_at_every_size_beside_the_inspector(shared_app, step):
    page, usual = shared_app, shared_app.viewport_size
    analyse(page, SHIPMENTS, preset="textbook", k=2)
    panel = open_tab(page, "Weights")
    panel.get_by_role("radio", name=step).check()
    grid = panel.get_by_role("grid").last
    grid.press("Enter")
    for width in (375, 900, 1440):
        page.set_viewport_size({"width": width, "height": 700})
        expect(grid.get_by_role("columnheader")).to_contain_text(["d1", "d2", "d3"])
        if width > 375:
            grid.get_by_role("columnheader", name="d3").click(trial=True)
        grid.press("Control+End")
        expect(grid.locator("[data-active]")).to_be_in_viewport(ratio=0.9)
    page.set_viewport_size(usual)
    press(page, "Close the inspector")
    panel.get_by_role("radio", name="6 A and").check()


def test_both_tables_scroll_sort_and_filter_together(shared_app):
    page = shared_app
    analyse(page, "\n".join(f"w{i} w{i + 1} all" for i in range(120)), preset="textbook", k=3)
    grids = open_tab(page, "Weights").get_by_role("grid")
    field(page, "Jump to a term").fill("w120")
    press(page, "Jump")
    for grid in grids.all():
        expect(grid.get_by_role("rowheader", name="w120")).to_be_in_viewport()
    grids.first.press("s")
    expect(grids.last.get_by_role("columnheader").nth(1)).to_contain_text("d120")
    field(page, "Filter rows").fill("w120, all")
    expect(grids.last.get_by_role("rowheader")).to_have_count(3)


def test_the_totals_sort_arrow_is_in_their_own_column(shared_app):
    analyse(shared_app, SHIPMENTS, preset="textbook", k=2)
    grid = open_tab(shared_app, "Weights").get_by_role("grid").last
    total = grid.get_by_role("columnheader", name="Total")
    assert total.locator(".sorter").bounding_box()["x"] >= total.bounding_box()["x"]


def test_every_column_is_reached_whole_by_scrolling_and_by_keys(shared_app):
    page = shared_app
    analyse(page, "\n".join(f"w{i % 9} all" for i in range(40)), preset="textbook", k=3)
    grid = open_tab(page, "Weights").get_by_role("grid").last
    headers = grid.get_by_role("columnheader")
    grid.evaluate("(grid) => grid.scrollTo(grid.scrollWidth, 0)")
    expect(headers.nth(-2)).to_contain_text("d40")
    expect(page.get_by_role("tabpanel")).to_contain_text("–40 of 40")
    for header in headers.all():
        expect(header).to_be_in_viewport(ratio=0.99)
    grid.press("Home")
    for column in range(1, 12):
        active = grid.locator("[data-active]")
        expect(active).to_have_attribute("aria-colindex", str(column + 1))
        expect(active).to_be_in_viewport(ratio=0.99)
        grid.press("ArrowRight")


def test_a_chosen_cell_stays_in_view_as_the_inspector_narrows_the_grid(shared_app):
    page, usual = shared_app, shared_app.viewport_size
    analyse(page, "\n".join(f"w{i % 7} all" for i in range(30)), preset="textbook", k=3)
    page.set_viewport_size({"width": 1440, "height": 900})
    grid = open_tab(page, "Weights").get_by_role("grid").last
    grid.press("Control+Home")
    grid.locator("[aria-rowindex='2'] [aria-colindex='6']").click()
    expect(field(page, "Inspector")).to_contain_text("The exact sum")
    expect(grid.locator("[aria-colindex='2']")).to_have_count(0)
    expect(grid.locator("[data-active]")).to_have_attribute("aria-colindex", "6")
    press(page, "Close the inspector")
    page.set_viewport_size(usual)


def test_a_chosen_cell_stays_in_view_as_the_grid_loses_height(shared_app):
    page, usual = shared_app, shared_app.viewport_size
    analyse(page, "\n".join(f"w{i} all" for i in range(60)), preset="textbook", k=3)
    page.set_viewport_size({"width": 1440, "height": 900})
    grid = open_tab(page, "Weights").get_by_role("grid").last
    for key in ["Control+Home", "PageDown", "PageDown"]:
        grid.press(key)
    page.set_viewport_size({"width": 1440, "height": 700})
    expect(grid.locator("[data-active]")).to_be_in_viewport(ratio=0.99)
    page.set_viewport_size(usual)


def test_a_large_matrix_is_sorted_around_the_query(shared_app):
    page = shared_app
    filler = "\n".join(f"w{i} w{i + 1}" for i in range(40))
    analyse(page, f"{filler}\nzebra zebra zebra stripe", preset="textbook", k=3)
    field(page, "Query").fill("zebra")
    grid = open_tab(page, "Weights").get_by_role("grid").last
    press(page, "Sort around “zebra”")
    expect(grid.get_by_role("columnheader").nth(1)).to_contain_text("d41")
    expect(grid.get_by_role("rowheader").nth(1)).to_have_text("stripe")


def test_the_walk_has_live_numbers_and_leaves_the_model_alone(shared_app):
    page = shared_app
    analyse(page, "oak elm\nelm fir", preset="textbook", k=1)
    press(page, "How it works")
    walk = page.get_by_role("dialog")
    for shown in ["Shipment of gold", "4.0989", "0.3961"]:
        expect(walk).to_contain_text(shown)
        press(page, "Next")
    expect(walk).to_contain_text("0.9910")
    field(page, "Words to look for").fill("zebra")
    expect(walk).to_contain_text("Not in the sentences: zebra")
    press(page, "Done")
    expect_model(page, "2 documents")
