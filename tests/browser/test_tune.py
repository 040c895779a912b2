import re

from playwright.sync_api import expect

from tests.browser.steps import SHIPMENTS, analyse, expect_model, field, open_tab, press, reach

# From that stage on, nothing leaves the worker until `release()`.
HOLD_WHILE_COUNTING = """() => {
  const post = self.postMessage.bind(self);
  const released = new Promise((resolve) => { self.release = resolve; });
  self.postMessage = (message, ...rest) => {
    post(message, ...rest);
    if (message.progress?.stage === "Counting words")
      self.postMessage = (...parts) => released.then(() => post(...parts));
  };
}"""


def tool(page, name):
    panel = open_tab(page, "Tune")
    panel.get_by_role("radio", name=name).check()
    return panel


def load(page, label, text):
    file = {"name": "given.txt", "mimeType": "text/plain", "buffer": text.encode()}
    field(page, label).set_input_files(file)


def test_the_sample_is_measured_at_once_and_a_weighting_can_be_applied(shared_app):
    panel = open_tab(shared_app, "Tune")
    expect(panel).to_contain_text("Hybrid ranking, on 20 queries")
    expect(panel.get_by_role("img", name="MAP at each k")).to_be_visible()
    open_tab(shared_app, "Search")
    press(shared_app, "Options")
    typos = panel.get_by_role("checkbox")
    typos.uncheck()
    open_tab(shared_app, "Tune")
    press(shared_app, "Compare weightings")
    row = panel.get_by_role("row").filter(has_text="Binary IDF")
    promised = re.search(r"0\.\d{4}", row.inner_text())[0]
    press(shared_app, "Use Binary IDF")
    reach(shared_app)
    expect(panel.locator("dd strong").first).to_have_text(promised)
    # The sweep and the comparison both run again first.
    expect(row).to_contain_text("in use", timeout=120_000)
    open_tab(shared_app, "Search")
    press(shared_app, "Options 1")
    expect(typos).not_to_be_checked()


def test_a_plot_is_saved_as_an_image_and_its_table_as_csv(shared_app):
    page = shared_app
    tool(page, "Vocabulary")
    press(page, "Save the plot: Zipf’s curve")
    with page.expect_download() as image:
        press(page, "Save as PNG")
    assert image.value.path().read_bytes().startswith(b"\x89PNG")
    press(page, "Show as a table: Zipf’s curve")
    with page.expect_download() as table:
        press(page, "CSV of Zipf’s curve")
    assert table.value.path().read_text("utf-8-sig").startswith("Rank,Term,Uses\n1,need,36")


def test_a_stop_word_is_one_click_and_can_be_put_back(shared_app):
    panel = tool(shared_app, "Vocabulary")
    field(shared_app, "Find a term").fill("automobile")
    press(shared_app, "Leave out automobile")
    expect(panel).to_contain_text("No term contains that")
    press(shared_app, "Put back automobile")
    expect(panel.get_by_role("button", name="Leave out automobile")).to_be_enabled()


def test_judgments_are_made_in_the_page_or_loaded(shared_app):
    analyse(shared_app, SHIPMENTS, preset="textbook", k=2)
    panel = tool(shared_app, "Judge")
    field(shared_app, "A new search to judge").fill("gold silver truck")
    press(shared_app, "Find results")
    press(shared_app, "Relevant: d3")
    tool(shared_app, "Measure")
    expect(panel.locator("dd strong").first).to_have_text("0.5000")
    load(shared_app, "Load judgments", "7 Q0 1 1 0.9 run")
    expect(panel.get_by_role("alert")).to_contain_text("run of results")
    load(shared_app, "Load queries", "7\tfire")
    load(shared_app, "Load judgments", "7 0 1 1")
    expect(panel).to_contain_text("on 2 queries")
    expect(panel.locator("dd strong").first).to_have_text("0.7500")


def test_a_fix_keeps_the_settings_made_before_and_during_it(shared_app):
    page = shared_app
    analyse(page, SHIPMENTS, preset="textbook", k=2)
    tool(page, "Advice")
    page.get_by_text("How words are weighted").click()
    local, overall = page.locator("#option-local_weight"), page.locator("#option-global_weight")
    local.select_option("binary")
    page.workers[-1].evaluate(HOLD_WHILE_COUNTING)
    press(page, "Leave out stop words")
    expect(page.locator(".analyse").get_by_role("status")).to_contain_text("Counting words")
    overall.select_option("idf")
    page.workers[-1].evaluate("release()")
    expect_model(page, "8 terms")
    reach(page)
    expect(local).to_have_value("binary")
    expect(overall).to_have_value("idf")
    expect(page.locator(".analyse")).to_contain_text("The settings have changed")
    analyse(page)
    expect_model(page, "8 terms")
    field(page, "Preset").select_option("default")


def test_fixes_are_applied_and_undone(shared_app):
    analyse(shared_app, f"{SHIPMENTS}\n{SHIPMENTS}", preset="textbook", k=2)
    panel = tool(shared_app, "Advice")
    press(shared_app, "Leave out stop words")
    expect_model(shared_app, "8 terms")
    press(shared_app, "Undo")
    expect(panel).to_contain_text("Filler words lead dimension 1")
    press(shared_app, "Remove 3 copies")
    press(shared_app, "Remove and refit")
    expect(panel).to_contain_text("No document repeats another")
    expect(field(shared_app, "Documents")).to_have_value(SHIPMENTS)
