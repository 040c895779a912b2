"""Getting documents in, and changing them."""

import io
import zipfile
from functools import partial

import openpyxl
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
    new_project,
    open_tab,
    press,
    reach,
    search,
)

TICKETS = "Tickets for May\n\nref;summary;team\nA1;café printer jams;north\nA2;printer is out of paper;south\nA3;reset my password;north\n"  # noqa: E501


@pytest.fixture
def blank(shared_app):
    shared_app.keyboard.press("Escape")
    new_project(shared_app)
    return shared_app


def test_files_replace_an_untouched_sample(shared_app):
    add_files(shared_app, {"trees.txt": TREES})
    analyse(shared_app)
    expect_model(shared_app, "4 documents")
    expect(field(shared_app, "Documents")).to_have_value("")


def test_the_split_is_shown_and_can_be_changed(blank):
    field(blank, "Documents").fill("Oaks grow slowly. Elms grow fast.\nFirs stay green.")
    expect(blank.locator(".sources")).to_contain_text("2 documents, one per line")
    field(blank, "Split by").select_option("sentence")
    analyse(blank)
    expect_model(blank, "3 documents")


def test_a_messy_table_is_previewed_and_its_columns_can_be_changed(blank):
    add_files(blank, {"TICKETS.CSV": TICKETS.encode("utf-16")})
    expect(blank.locator(".sources")).to_contain_text("3 documents, one per row, from summary")
    press(blank, "How TICKETS.CSV is read")
    expect(blank.get_by_role("dialog")).to_contain_text("café printer jams")
    field(blank, "Use of the column team").select_option("text")
    expect(blank.get_by_role("dialog").get_by_role("status")).to_contain_text("summary + team")
    press(blank, "Done")
    analyse(blank)
    press(blank, "List, edit and add documents")
    expect(blank.get_by_role("dialog")).to_contain_text("reset my password north")


def test_an_unreadable_file_is_named_and_the_rest_load(blank):
    workbook, sheet, archive = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    for row in (["text"], ["oak and elm trees"], ["elm and fir trees"]):
        workbook.active.append(row)
    workbook.save(sheet)
    with zipfile.ZipFile(archive, "w") as files:
        files.writestr("notes/a.md", "# Ash\n\nAsh and yew trees.")
    broken = b"%PDF-1.4 cut short"
    add_files(blank, {"a.xlsx": sheet.getvalue(), "scan.pdf": broken, "b.zip": archive.getvalue()})
    analyse(blank)
    expect_model(blank, "3 documents")
    expect(blank.get_by_role("alert")).to_contain_text("scan.pdf")
    press(blank, "Dismiss")


def test_dropped_files_join_the_draft(blank):
    blank.evaluate(
        """(text) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([text], "dropped.txt"));
          document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
        }""",
        TREES,
    )
    expect(blank.locator(".sources")).to_contain_text("4 documents")
    expect(blank.get_by_role("tabpanel")).to_contain_text("Press Analyse to find")


def test_a_folder_gives_a_document_per_file_under_its_relative_name(blank, tmp_path):
    (tmp_path / "deep").mkdir()
    (tmp_path / "a.txt").write_text("oak elm\nelm fir")
    (tmp_path / "deep/b.txt").write_text("fir ash")
    field(blank, "Folder").set_input_files(tmp_path)
    analyse(blank)
    press(blank, "List, edit and add documents")
    expect(blank.locator(".document-list .badge")).to_have_text(["a.txt", "deep/b.txt"])
    expect(field(blank, f"Project: {tmp_path.name}")).to_have_count(1)


def test_a_sites_assets_are_folded_away_and_a_kind_of_file_can_be_left_out(blank):
    pages = {f"{tree}.md": f"{tree} trees" for tree in ("oak", "elm", "fir")}
    add_files(blank, {**pages, "notes.txt": "to do", "a.png": b"\x89PNG\0\0", "b.js": "f()"})
    expect(blank.locator(".sources summary")).to_have_text("2 files left out")
    press(blank, "Leave out 1 .txt file")
    analyse(blank)
    expect_model(blank, "3 documents")
    expect(blank.get_by_role("alert")).to_have_count(0)


def test_a_few_sentences_are_one_click_from_the_books_numbers(blank):
    open_tab(blank, "Search")
    analyse(blank, SHIPMENTS)
    press(blank, "Match the book")
    expect(blank.get_by_role("tabpanel")).to_contain_text("0.3961")


def test_documents_are_folded_in_edited_and_removed_and_survive_a_refit(blank):
    analyse(blank, TREES)
    press(blank, "List, edit and add documents")
    press(blank, "Add")
    field(blank, "New text").fill("oak zebra")
    press(blank, "Fold in")
    listing = blank.get_by_role("dialog", name="Document list")
    expect(listing).to_contain_text("“zebra”")
    press(blank, "Edit d2")
    blank.get_by_role("textbox", name="Text", exact=True).fill("elm birch")
    press(blank, "Save")
    expect(listing).to_contain_text("elm birch")
    press(blank, "Remove d1")
    press(blank, "Remove")
    reach(blank)
    press(blank, "Refit")
    reach(blank)
    rows = listing.get_by_role("listitem")
    expect(rows).to_have_text(["d2elm birch", "d3fir ash", "d4ash yew", "d5oak zebra"])
    expect_model(blank, "4 documents · 7 terms")


def test_documents_cannot_be_edited_under_text_that_would_undo_it(blank):
    analyse(blank, TREES)
    field(blank, "Documents").fill(TREES + "\nyew oak")
    press(blank, "List, edit and add documents")
    expect(blank.get_by_role("dialog")).to_contain_text("Analyse them, then edit here")
    expect(blank.get_by_role("button", name="Edit d2")).to_have_count(0)


def test_analyse_pressed_twice_adds_text_to_a_model_once(blank, tmp_path):
    Model.fit(["oak elm\nand fir", "elm fir", "fir ash"]).save(tmp_path / "trees.lsi")
    field(blank, "Add files").set_input_files(tmp_path / "trees.lsi")
    expect_model(blank, "3 documents")
    field(blank, "Documents").fill("ash yew")
    blank.get_by_role("button", name="Analyse", exact=True).dblclick()
    reach(blank)
    expect_model(blank, "4 documents")


def test_markup_formulas_and_special_names_stay_text(blank):
    markup = "<img src=x id=injected>"
    rows = [
        f"id,text,__proto__,{markup}",
        f"__proto__,{markup} constructor __proto__ oak,constructor,a",
        "constructor,=1+1 constructor oak elm,__proto__,b",
        f"{markup},__proto__ elm toString,{markup},a",
    ]

    def look():
        expect(blank.locator(".loading")).to_have_count(0)
        expect(blank.locator("#injected")).to_have_count(0)
        expect(blank.get_by_role("alert")).to_have_count(0)
        assert "native code" not in blank.locator("body").inner_text()

    add_files(blank, {f"{markup}.csv": "\n".join(rows)})
    press(blank, f"How {markup}.csv is read")
    field(blank, "Use of the column text").select_option("text")
    expect(blank.get_by_role("dialog")).to_contain_text("=1+1")
    look()
    press(blank, "Done")
    analyse(blank, preset="textbook", k=2)
    search(blank, f"{markup} constructor __proto__")
    with blank.expect_download() as download:
        from_project_menu(blank, "Save as a file")
    add_files(blank, {f"{markup}.lsi": download.value.path().read_bytes()})
    reach(blank)
    search(blank, f"{markup} constructor __proto__")
    from_project_menu(blank, "Share a link…")
    link = field(blank, "Link").input_value()
    press(blank, "Close")
    blank.goto(link)
    expect(blank.get_by_role("button", name="Project: Shared example")).to_be_visible()
    reach(blank)
    for tab in ("Weights", "Terms", "Topics", "Clusters", "Map", "Tune", "Search"):
        open_tab(blank, tab)
        look()
    expect(blank.get_by_role("tabpanel")).to_contain_text(markup)
    selections = [
        {"kind": "term", "term": "constructor"},
        {"kind": "document", "id": "__proto__"},
        {"kind": "cell", "term": "constructor", "id": markup},
        {"kind": "pair", "first": "constructor", "second": "elm"},
        {"kind": "dimension", "number": 1},
        {"kind": "cluster", "number": 1},
    ]
    for selection in selections:
        step = "(selection) => dispatchEvent(new PopStateEvent('popstate', {state: {selection}}))"
        blank.evaluate(step, selection)
        expect(blank.locator(".inspector-title")).to_be_visible()
        look()
    press(blank, "Close the inspector")
    dialogs = [partial(press, blank, name) for name in ("Export", "List, edit and add documents")]
    for item in ("Projects…", "Write a report…", "Publish a search site…"):
        dialogs.append(partial(from_project_menu, blank, item))
    for open_dialog in dialogs:
        open_dialog()
        expect(blank.get_by_role("dialog")).to_be_visible()
        look()
        press(blank, "Close")


def test_no_terms_left_points_at_the_filter(blank):
    blank.get_by_text("Which words count").click()
    blank.locator("#option-min_df").fill("9")
    analyse(blank, TREES, state="error")
    blank.get_by_text("Which words count").click()
    blank.get_by_role("alert").get_by_role("button", name="Go to").click()
    expect(blank.locator("#option-min_df")).to_be_focused()
