"""Each failure ends in a clear message, a working page, and the text and last model intact."""

import random

import pytest
from playwright.sync_api import expect

from tests.browser.steps import (
    SHIPMENTS,
    TREES,
    add_files,
    analyse,
    expect_model,
    field,
    from_project_menu,
    in_worker,
    press,
    reach,
    reload,
    search,
)

# Makes the worker do something when the core reports a stage, as a long stage or a fault would.
AT_STAGE = """([stage, action]) => {
  const post = self.postMessage.bind(self);
  self.postMessage = (message, ...rest) => {
    post(message, ...rest);
    if (message.progress?.stage !== stage) return;
    if (action === "hang") hang();
    self.postMessage = post;
    throw new WebAssembly.RuntimeError("unreachable");
  };
}"""


@pytest.fixture
def fitted(shared_app):
    analyse(shared_app, SHIPMENTS, preset="textbook", k=2)
    return shared_app


def hang_a_fit(page, stage):
    in_worker(page, AT_STAGE, [stage, "hang"])
    field(page, "Documents").fill(TREES)
    press(page, "Analyse")
    expect(page.locator(".analyse").get_by_role("status")).to_contain_text(stage)


def expect_nothing_lost(page, text=TREES):
    expect(field(page, "Documents")).to_have_value(text)
    expect(search(page, "gold silver truck")).to_contain_text("0.9910")
    analyse(page, TREES)
    expect_model(page, "4 documents")


@pytest.mark.parametrize(
    "stage", ["Reading documents", "Counting words", "Weighting terms", "Computing the SVD"]
)
def test_cancel_at_each_stage(fitted, stage):
    hang_a_fit(fitted, stage)
    press(fitted, "Cancel")
    reach(fitted)
    expect(fitted.get_by_text("Cancelled.")).to_be_visible()
    expect_nothing_lost(fitted)


def test_a_reload_during_a_fit(fitted):
    hang_a_fit(fitted, "Computing the SVD")
    reload(fitted)
    expect(fitted.locator(".analyse")).to_contain_text("documents have changed")
    expect_nothing_lost(fitted)


def test_a_fault_during_a_fit(fitted):
    in_worker(fitted, AT_STAGE, ["Computing the SVD", "fault"])
    analyse(fitted, TREES, state="error")
    expect(fitted.get_by_role("alert")).to_contain_text("failed unexpectedly")
    expect(search(fitted, "gold silver truck")).to_contain_text("0.9910")
    expect_nothing_lost(fitted)


def test_analyse_does_not_wait_for_a_views_long_work(fitted):
    in_worker(
        fitted,
        """() => {
          JSON.parse = () => { self.postMessage({ progress: { stage: "Stuck" } }); hang(); };
        }""",
    )
    from_project_menu(fitted, "Write a report…")
    press(fitted, "Download the report")
    expect(fitted.get_by_role("dialog")).to_contain_text("Stuck")
    press(fitted, "Close")
    analyse(fitted, TREES)
    expect_model(fitted, "4 documents")


def test_a_worker_that_dies_without_a_word(fitted):
    in_worker(fitted, "setTimeout(() => self.close())")
    expect(fitted.get_by_text("Python stopped and was started again")).to_be_visible()
    reach(fitted)
    expect_nothing_lost(fitted, SHIPMENTS)


def test_running_out_of_memory(fitted):
    rng = random.Random(0)
    lines = (" ".join(f"w{rng.randrange(9000)}x" for _ in range(40)) for _ in range(30_000))
    in_worker(
        fitted, "() => { WebAssembly.Memory.prototype.grow = () => { throw new RangeError() } }"
    )
    add_files(fitted, {"large.txt": "\n".join(lines)})
    expect(fitted.locator(".side")).to_contain_text("ran out of memory")
    press(fitted, "Remove large.txt")
    expect_nothing_lost(fitted, SHIPMENTS)


def test_fast_changes_end_on_the_last_one(fitted):
    in_worker(
        fitted,
        """() => {
          const post = self.postMessage.bind(self);
          self.postMessage = (...parts) => setTimeout(() => post(...parts), parts[0].id ? 60 : 0);
        }""",
    )
    for text, preset, k in (
        (TREES, "default", 3),
        ("oak", "default", 1),
        (SHIPMENTS, "textbook", 3),
    ):
        field(fitted, "Documents").fill(text)
        field(fitted, "Preset").select_option(preset)
        field(fitted, "Dimensions (k)").fill(str(k))
        press(fitted, "Analyse")
    for k, query in ((1, "fire"), (3, "delivery"), (2, "gold silver truck")):
        field(fitted, "Dimensions (k)").fill(str(k))
        search(fitted, query)
    reach(fitted)
    expect_model(fitted, "3 documents · 11 terms · k = 2")
    expect(fitted.get_by_role("tabpanel")).to_contain_text("0.9910")


@pytest.mark.parametrize(
    ("pattern", "reply", "said"),
    [
        ("**/*.wasm", {"status": 404}, "is missing"),
        ("**/numpy*", {"body": "not NumPy"}, "is damaged"),
        ("**/assets/worker-*", {"status": 404}, "could not be loaded"),
    ],
)
def test_a_bad_runtime_file_is_named(page, site_url, pattern, reply, said):
    page.context.route(pattern, lambda route: route.fulfill(**reply))
    page.goto(site_url)
    field(page, "Documents").fill(TREES)
    reach(page, "error")
    expect(page.locator(".analyse").get_by_role("alert")).to_contain_text(said)


def test_a_start_that_hangs_can_be_cancelled_and_one_that_fails_tried_again(page, site_url):
    held = []
    page.context.route("**/*.wasm", lambda route: held.append(route))
    page.goto(site_url)
    field(page, "Documents").fill(TREES)
    press(page, "Analyse")
    press(page, "Cancel")
    expect(page.locator("html")).to_have_attribute("data-state", "starting")
    while not held:
        page.wait_for_timeout(50)
    held[0].abort()
    reach(page, "error")
    page.context.unroute("**/*.wasm")
    analyse(page)
    expect_model(page, "4 documents")
