"""The main job with no pointer, and where the focus goes as things open, close and vanish."""

from playwright.sync_api import expect

from tests.browser.steps import SHIPMENTS, expect_model, field, reach

MOST_STOPS = 60


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)


def tab_to(control, key="Tab"):
    control.wait_for()
    for _ in range(MOST_STOPS):
        if control.evaluate("(node) => node.matches(':focus-visible')"):
            return control
        control.page.keyboard.press(key)
    raise AssertionError(f"{key} does not reach {control}")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_from_pasted_text_to_the_reason_for_a_weight(shared_app):
    page, inspector = shared_app, field(shared_app, "Inspector")
    keys(page, "Tab", "Enter")
    expect(field(page, "Query")).to_be_focused()
    tab_to(field(page, "Documents"), "Shift+Tab")
    keys(page, "ControlOrMeta+a")
    page.keyboard.insert_text(SHIPMENTS)
    tab_to(field(page, "Preset"))
    page.keyboard.type("Text")
    tab_to(button(page, "Analyse"))
    keys(page, "Enter")
    expect_model(page, "3 documents · 11 terms · k = 2")
    reach(page)
    keys(page, "/")
    page.keyboard.type("gold silver truck")
    expect(page.get_by_role("tabpanel")).to_contain_text("0.9910")

    hit = tab_to(button(page, "d2"))
    keys(page, "Enter")
    expect(inspector.locator(":focus")).to_contain_text("Similar documents")
    keys(page, "Escape")
    expect(hit).to_be_focused()

    tab_to(page.get_by_role("tab", name="Search"), "Shift+Tab")
    keys(page, "ArrowRight")
    grid = tab_to(page.get_by_role("grid").last)
    keys(page, "ArrowDown", "Enter")
    expect(inspector).to_contain_text("The exact sum")
    keys(page, "Escape")
    expect(inspector).to_be_hidden()
    expect(grid).to_be_focused()


def test_a_menu_takes_arrows_and_closes_behind_the_focus(shared_app):
    page = shared_app
    menu = tab_to(page.get_by_role("button", name="Project:"), "Shift+Tab")
    keys(page, "Enter", "ArrowDown", "Enter")
    expect(page.get_by_role("dialog", name="Projects")).to_be_visible()
    keys(page, "Escape")
    expect(menu).to_be_focused()
    keys(page, "Enter", "ArrowUp")
    expect(button(page, "Licences")).to_be_focused()
    keys(page, "Tab")
    expect(button(page, "Licences")).to_be_hidden()


def test_a_control_that_is_spent_hands_the_focus_on(shared_app):
    page = shared_app
    tab_to(button(page, "How it works"), "Shift+Tab")
    keys(page, "Enter")
    tab_to(button(page, "Next"))
    keys(page, "Enter")
    tab_to(button(page, "Back"), "Shift+Tab")
    keys(page, "Enter")
    expect(button(page, "Next")).to_be_focused()
    keys(page, "Escape")


def test_in_one_column_the_documents_follow_the_results(shared_app):
    page = shared_app
    page.set_viewport_size({"width": 375, "height": 720})
    page.get_by_role("tab", name="Terms").press("Enter")
    page.get_by_role("radio", name="Duplicates").press("Space")
    tab_to(field(page, "Documents"))
    expect(field(page, "Documents")).to_be_in_viewport()
