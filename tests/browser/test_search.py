import pytest
from playwright.sync_api import expect

from tests.browser.steps import analyse, field, open_tab, press, search


@pytest.fixture
def view(shared_app):
    panel = search(shared_app, "")
    panel.get_by_role("radio", name="Hybrid").check()
    return panel


def hits(view):
    return view.get_by_role("list", name="Results").get_by_role("listitem")


def test_a_hit_without_the_word_is_marked_and_its_parts_add_up(view):
    search(view.page, "automobile")
    hit = hits(view).nth(2)
    expect(hit).to_contain_text("No shared word")
    hit.get_by_role("button", name="Why").click()
    parts = hit.locator("tbody td:last-child")
    expect(parts.first).to_be_visible()
    score = float(hit.locator(".hit-score .number").inner_text())
    assert sum(map(float, parts.all_inner_texts())) == pytest.approx(score, abs=1e-3)


def test_a_word_completes_and_a_repair_can_be_undone(view):
    box = field(view.page, "Query")
    box.fill("automo")
    expect(hits(view).first).to_contain_text("automobile")
    expect(view.page.get_by_role("search")).to_contain_text("automobile")
    box.press("ArrowRight")
    expect(box).to_have_value("automobile")
    box.fill("mehcanic")
    press(view, "Use “mehcanic” as typed")
    expect(view).to_contain_text("No document holds “mehcanic”")


def test_a_struck_word_is_no_longer_highlighted(view):
    search(view.page, "automobile")
    expect(view.locator("mark", has_text="engine").first).to_be_visible()
    press(view, "Strike engine")
    expect(view.locator("mark", has_text="engine")).to_have_count(0)


def test_marks_change_the_ranking_only_when_asked(view):
    search(view.page, "vintage automobile")
    # A mark belongs to the results on show, which may still be those of the last query.
    expect(view.locator("mark:not(.latent)").first).to_have_text("vintage")
    press(view, "Mark d1 as not relevant")
    expect(view).to_contain_text("0 marked relevant, 1 not")
    expect(hits(view).first).to_contain_text("I inherited")
    press(view, "Search again")
    expect(hits(view).first).not_to_contain_text("I inherited")


def test_more_like_this_and_back(view):
    search(view.page, "kibble")
    expect(hits(view).first).to_contain_text("kibble")
    hits(view).first.get_by_role("button", name="More like this").click()
    expect(view).to_contain_text("More like d")
    expect(hits(view).first).to_contain_text("subject: pets")
    press(view, "Back")
    expect(field(view.page, "Query")).to_have_value("kibble")


def test_past_queries_come_from_a_file(view):
    search(view.page, "puppy")
    press(view, "More ways to search")
    view.get_by_role("button", name="Past queries").click()
    file = {"name": "log.txt", "mimeType": "text/plain", "buffer": b"puppy training\ntax return\n"}
    view.get_by_label("Load a file").set_input_files(file)
    press(view, "Keep 2 queries")
    expect(view.locator(".reading")).to_contain_text("puppy training")
    expect(view.locator(".reading")).not_to_contain_text("tax return")


def test_enter_leads_from_another_tab_to_the_comparison(view):
    view.get_by_role("radio", name="Compare").check()
    open_tab(view.page, "Terms")
    field(view.page, "Query").fill("automobile")
    expect(view.page.get_by_role("search")).to_contain_text("results")
    field(view.page, "Query").press("Enter")
    expect(view).to_contain_text("Keyword misses it")


def test_highlights_keep_their_place_in_markup_and_emoji(view):
    analyse(view.page, "🙂🙂 1 < 2 & needle\nplain hay\nmore hay")
    search(view.page, "needle")
    expect(hits(view).first.locator("mark:not(.latent)")).to_have_text("needle")
    expect(hits(view).first).to_contain_text("🙂🙂 1 < 2 & needle")
