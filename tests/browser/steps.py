"""What a user does on the page, by the accessible names that outside scripts rely on."""

from playwright.sync_api import expect

SHIPMENTS = (
    "Shipment of gold damaged in a fire.\n"
    "Delivery of silver arrived in a silver truck.\n"
    "Shipment of gold arrived in a truck."
)
TREES = "oak elm\nelm fir\nfir ash\nash yew"

# Stops a worker as endless work would, but leaves the processor to the one that replaces it.
DEFINE_HANG = """() => {
  const { buffer } = new WebAssembly.Memory({ initial: 1, maximum: 1, shared: true });
  self.hang = () => Atomics.wait(new Int32Array(buffer), 0, 0);
}"""


def in_worker(page, script, argument=None):
    """Run a script, which may call `hang()`, in the page's newest worker."""
    page.workers[-1].evaluate(DEFINE_HANG)
    page.workers[-1].evaluate(script, argument)


def field(page, name):
    return page.get_by_label(name, exact=True)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def reach(page, state="ready"):
    page.wait_for_selector("html:is([data-state=ready], [data-state=error])", timeout=120_000)
    problems = page.get_by_role("alert").all_inner_texts()
    assert page.get_attribute("html", "data-state") == state, problems


def analyse(page, text=None, *, preset=None, k=None, state="ready"):
    if text is not None:
        field(page, "Documents").fill(text)
    if preset:
        field(page, "Preset").select_option(preset)
    if k:
        # In a stock Firefox, `fill` would add to the number that is there.
        field(page, "Dimensions (k)").press("ControlOrMeta+a")
        page.keyboard.type(str(k))
    press(page, "Analyse")
    reach(page, state)


def add_files(page, files):
    """`files` maps names to bytes or text."""
    field(page, "Add files").set_input_files(
        [
            {
                "name": name,
                "mimeType": "application/octet-stream",
                "buffer": content.encode() if isinstance(content, str) else content,
            }
            for name, content in files.items()
        ]
    )


def open_tab(page, name):
    page.get_by_role("tab", name=name, exact=True).click()
    return page.get_by_role("tabpanel")


def search(page, query):
    panel = open_tab(page, "Search")
    field(page, "Query").fill(query)
    return panel


def from_project_menu(page, item):
    page.get_by_role("button", name="Project:").click()
    page.get_by_role("button", name=item).click()


def new_project(page):
    from_project_menu(page, "New project")
    reach(page)


def expect_model(page, summary):
    expect(page.locator(".tab-row")).to_contain_text(summary)


def reload(page):
    page.reload()
    reach(page)
