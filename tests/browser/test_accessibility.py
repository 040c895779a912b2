"""No view, inspector or dialog fails axe-core, overflows a phone or shows code as text."""

import pytest

from build.cache import WEB
from tests.browser.steps import (
    SHIPMENTS,
    add_files,
    analyse,
    field,
    from_project_menu,
    open_tab,
    press,
    search,
)

# Every rule, with those that axe-core leaves off. Two are left out: level AAA's contrast
# of 7 to 1, and "hidden-content", which visits every node and can report no violation.
VIOLATIONS = """async (within) => {
  const left = ["color-contrast-enhanced", "hidden-content"];
  const runOnly = axe.getRules().map(({ ruleId }) => ruleId).filter((id) => !left.includes(id));
  const options = { preload: false, resultTypes: ["violations"], runOnly };
  const { violations } = await axe.run(within, options);
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""
OVERFLOWING = """() => [...document.querySelectorAll("html, .card, .inspector-body, .dialog-body")]
  .filter((node) => node.scrollWidth > node.clientWidth + 1)
  .map((node) => `overflows: ${node.tagName} ${node.innerText.slice(0, 60)}`)"""
CODE_ON_SHOW = r"""() =>
  document.body.innerText.match(/.*(&& \(|\) : \(|\[object |\b(undefined|NaN)\b).*/g) ?? []"""
# A view asks for one thing after another, so it is at rest only after some frames without progress.
AT_REST = """async () => {
  for (let calm = 0; calm < 4; calm = document.querySelector("progress") ? 0 : calm + 1)
    await new Promise(requestAnimationFrame);
}"""


@pytest.fixture(scope="module")
def page(shared_app):
    shared_app.evaluate((WEB / "node_modules/axe-core/axe.min.js").read_text("utf-8"))
    return shared_app


def check(page, within):
    """Once on a phone in the dark theme, and once on a laptop in the light one."""
    for width, scheme in ((375, "dark"), (1280, "light")):
        page.set_viewport_size({"width": width, "height": 720})
        page.emulate_media(color_scheme=scheme)
        page.evaluate(AT_REST)
        faults = page.evaluate(VIOLATIONS, within) + page.evaluate(OVERFLOWING)
        faults += page.evaluate(CODE_ON_SHOW)
        assert not faults, f"{width} px, {scheme}: {faults}"


def check_dialog(page):
    page.get_by_role("dialog").wait_for()
    try:
        check(page, "dialog")
    finally:
        page.keyboard.press("Escape")


def test_the_checks_notice_a_fault(page):
    page.evaluate("""() => document.getElementById("view").insertAdjacentHTML("afterbegin",
      `<p id="planted" class="card">${"wide".repeat(40)} error && (</p>`)""")
    planted = page.locator("#planted")
    planted.evaluate("(node) => { node.style.cssText = 'color: #333; white-space: nowrap' }")
    with pytest.raises(AssertionError, match=r"(?s)color-contrast.*overflows.*error && "):
        check(page, "#planted")
    planted.evaluate("(node) => node.remove()")


def test_the_first_screen_with_a_score_explained(page):
    page.get_by_role("button", name="Why d1").first.click()
    press(page, "Options")
    check(page, "html")
    press(page, "Options")


def check_views(page, tab):
    views = open_tab(page, tab).get_by_role("radiogroup").first.get_by_role("radio")
    views.first.wait_for()
    for view in views.all():
        view.check()
        check(page, "#view")


@pytest.mark.parametrize("tab", ["Terms", "Topics", "Map", "Tune"])
def test_each_view_of_a_tab(page, tab):
    check_views(page, tab)


@pytest.mark.parametrize("tab", ["Weights", "Clusters"])
def test_a_tab_as_it_opens(page, tab):
    open_tab(page, tab)
    check(page, "#view")


def test_two_rankings_side_by_side(page):
    search(page, "automobile").get_by_role("radio", name="Compare").check()
    check(page, "#view")


@pytest.mark.parametrize(
    "selection",
    [
        {"kind": "term", "term": "automobile"},
        {"kind": "document", "id": "1"},
        {"kind": "cell", "term": "car", "id": "1"},
        {"kind": "pair", "first": "automobile", "second": "car"},
        {"kind": "dimension", "number": 2},
        {"kind": "cluster", "number": 1},
    ],
    ids=lambda selection: selection["kind"],
)
def test_each_inspector(page, selection):
    search(page, "")
    page.evaluate(
        "(state) => dispatchEvent(new PopStateEvent('popstate', { state }))",
        {"selection": selection},
    )
    field(page, "Inspector").get_by_role("heading", level=3).nth(1).wait_for()
    check(page, ".inspector")
    press(page, "Close the inspector")


def test_the_empty_search_and_its_dialogs(page):
    search(page, "")
    check(page, "#view")
    for item in ("Phrases and filters", "Past queries"):
        press(page, "More ways to search")
        page.get_by_role("button", name=item).click()
        check_dialog(page)


def test_each_step_of_the_walk(page):
    press(page, "How it works")
    for onward in ("Next", "Next", "Next", "Done"):
        page.get_by_role("dialog").wait_for()
        check(page, "dialog")
        press(page, onward)


@pytest.mark.parametrize("button", ["Export", "List, edit and add documents"])
def test_the_dialog_of_a_button(page, button):
    press(page, button)
    check_dialog(page)


@pytest.mark.parametrize(
    "item", ["Projects…", "Share a link…", "Write a report…", "Publish a search site…"]
)
def test_the_dialogs_of_the_project_menu(page, item):
    from_project_menu(page, item)
    check_dialog(page)


@pytest.mark.parametrize("button", ["Add", "Edit d1", "Remove d1"])
def test_the_dialogs_over_the_document_list(page, button):
    press(page, "List, edit and add documents")
    press(page, button)
    check(page, "dialog dialog")
    page.keyboard.press("Escape")
    press(page, "Close")


def test_each_matrix_the_vectors_and_the_advice_of_a_small_example(page):
    analyse(page, SHIPMENTS, preset="textbook", k=2)
    check_views(page, "Weights")
    open_tab(page, "Map")
    check(page, "#view")
    open_tab(page, "Tune").get_by_role("radio", name="Advice").check()
    check(page, "#view")


def test_the_dialog_of_how_a_table_is_read(page):
    add_files(page, {"notes.csv": "id,text\n1,oak and elm trees\n2,elm and fir trees"})
    press(page, "How notes.csv is read")
    check_dialog(page)
