"""The Map tab."""

import re
from itertools import combinations
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.browser.steps import SHIPMENTS, analyse, expect_model, field, open_tab, press, reach

BOXES = """(nodes) => nodes.map((node) => {
  const { left, top, right, bottom } = node.getBoundingClientRect();
  return [left + 2, top + 3, right - 2, bottom - 3];
})"""


@pytest.fixture
def panel(shared_app):
    panel = open_tab(shared_app, "Map")
    expect(panel.locator(".map-label").first).to_be_visible()
    return panel


def assert_no_labels_collide(panel):
    boxes = panel.locator(".map-label text").evaluate_all(BOXES)
    assert len(boxes) > 10
    for a, b in combinations(boxes, 2):
        assert a[0] >= b[2] or b[0] >= a[2] or a[1] >= b[3] or b[1] >= a[3]


def saved(page, form):
    press(page, "Save the plot: Map")
    with page.expect_download() as download:
        press(page, f"Save as {form}")
    return download.value.path().read_bytes()


def test_the_sample_opens_on_labelled_groups_with_its_query(panel):
    expect(panel.locator(".map-hit")).to_have_count(10)
    field(panel, "Colour by").select_option("field:subject")
    expect(panel.locator(".map-label.group").filter(has_text="pets")).to_be_visible()
    assert_no_labels_collide(panel)


def test_the_map_is_saved_with_its_points_and_legend(panel):
    field(panel, "Colour by").select_option("field:subject")
    expect(panel.get_by_role("button", name="pets 32")).to_be_visible()
    picture = ElementTree.fromstring(saved(panel.page, "SVG"))
    assert "pets (32)" in picture.itertext()
    assert sum(path.get("d", "").count("h0") for path in picture.findall(".//{*}path")) > 300
    assert saved(panel.page, "PNG").startswith(b"\x89PNG")


def test_no_term_hides_a_document(panel):
    picture = saved(panel.page, "SVG").decode()
    corner = panel.get_by_role("application").bounding_box()
    dots = [
        (corner["x"] + float(x), corner["y"] + float(y))
        for x, y in re.findall(r"M([\d.]+) ([\d.]+)h0", picture)
    ]
    boxes = panel.locator(".map-label.term text").evaluate_all(BOXES)
    assert len(dots) > 300
    assert len(boxes) > 10
    for left, top, right, bottom in boxes:
        assert not any(left < x < right and top < y < bottom for x, y in dots)


def test_a_finger_scrolls_the_page_until_the_map_is_zoomed(panel):
    surface = panel.get_by_role("application")
    expect(surface).to_have_css("touch-action", "pan-y")
    press(panel, "Zoom in")
    expect(surface).to_have_css("touch-action", "none")
    press(panel, "Reset the map")


def test_three_axes_turn_by_keyboard_and_give_way_when_k_falls(panel):
    panel.get_by_role("radio", name="Three axes").check()
    expect(panel).to_contain_text("On dimensions 2, 3 and 4")
    axis = panel.locator(".map-axis path").first
    before = axis.get_attribute("d")
    panel.get_by_role("application").press("ArrowLeft")
    expect(axis).not_to_have_attribute("d", before)
    slider = panel.page.get_by_role("slider").first
    k = slider.input_value()
    slider.fill("2")
    expect(panel).to_contain_text("On dimensions 1 and 2")
    slider.fill(k)
    panel.get_by_role("radio", name="Neighbours").check()
    expect(panel).to_contain_text("Similar documents lie together")


def test_a_lasso_round_the_query_lists_the_cars_and_opens_them_as_a_corpus(panel):
    page = panel.page
    field(panel, "Colour by").select_option("field:subject")
    expect(panel.locator(".map-hit path")).to_have_count(10)
    mark = panel.locator(".map-query-mark").bounding_box()
    press(page, "Lasso")
    page.mouse.move(mark["x"] - 30, mark["y"] - 20)
    page.mouse.down()
    for across, down in ((45, -20), (45, 35), (-30, 35)):
        page.mouse.move(mark["x"] + across, mark["y"] + down)
    page.mouse.up()
    expect(panel.get_by_role("row").nth(1)).to_contain_text("cars")
    title = panel.get_by_role("heading", name="Picked on the map").inner_text()
    count = int(re.search(r"\d+", title)[0])
    assert 10 <= count <= 40
    press(page, "Open as a corpus")
    reach(page)
    expect_model(page, f"{count} documents")


def test_a_solid_opens_whole_with_each_axis_named_beyond_its_end(panel):
    analyse(panel.page, SHIPMENTS, preset="textbook", k=3)
    panel.get_by_role("radio", name="Three axes").check()
    expect(panel.locator(".map-label.axis")).to_have_count(3)
    expect(panel.locator(".map-label.document")).to_have_count(3)
    # The third axis points down and to the left.
    line = panel.locator(".map-axis path").last.bounding_box()
    name = panel.locator(".map-label.axis").last.bounding_box()
    assert name["x"] + name["width"] <= line["x"] + 2


def test_the_textbook_figure_names_every_term_and_has_the_published_coordinates(panel):
    page = panel.page
    analyse(page, SHIPMENTS, preset="textbook", k=2)
    field(page, "Query").fill("gold silver truck")
    expect(panel.locator(".map-vector.query")).to_have_count(1)
    expect(panel.locator(".map-vector.document")).to_have_count(3)
    words = set(re.findall(r"\w+", SHIPMENTS.lower()))
    assert set(panel.locator(".map-label.term text").all_text_contents()) == words
    assert_no_labels_collide(panel)
    panel.locator(".map-label text", has_text="delivery").click()
    expect(panel.locator(".map-chosen")).to_have_count(1)
    press(page, "Show as a table: Map")
    expect(panel.get_by_role("row").nth(1)).to_contain_text(re.compile("query.*0.2140.*0.1821"))
