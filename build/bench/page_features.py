"""Each feature's time in the page: from the user's action until the last reply that it led to."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from playwright.sync_api import Locator, Page

from build.bench.browser import settle
from build.bench.files import WRITERS
from build.bench.responses import CLICK
from lsi_core.exports.formats import FORMATS


def page_times(page: Page, word: str, exports: Sequence[str]) -> Iterator[tuple[str, float]]:
    """The files that it adds are in the current folder."""

    def field(name: str) -> Locator:
        return page.get_by_label(name, exact=True)

    def button(name: str) -> Locator:
        return page.get_by_role("button", name=name, exact=True)

    def busy(action: Callable[[], object]) -> float:
        settle(page)
        page.evaluate("probe.watchInput()")
        action()
        settle(page)
        return float(page.evaluate("probe.sinceInput()")) / 1000

    def tab(name: str) -> float:
        return busy(page.get_by_role("tab", name=name, exact=True).click)

    def tool(name: str) -> float:
        return busy(page.get_by_role("radio", name=name).check)

    def from_menu(item: str) -> None:
        page.get_by_role("button", name="Project:").click()
        page.get_by_role("button", name=item).click()

    for suffix in WRITERS:
        yield f"Read {suffix}", busy(partial(field("Add files").set_input_files, f"part.{suffix}"))
        button(f"Remove part.{suffix}").click()
    page.get_by_text("Which words count").click()
    for name, stem, phrases in (
        ("Fit, unstemmed", 0, 0),
        ("Fit with phrases", 1, 1),
        ("Fit", 1, 0),
    ):
        page.locator("#option-stem").set_checked(bool(stem))
        page.locator("#option-phrases").set_checked(bool(phrases))
        field("Add files").set_input_files("corpus.jsonl")
        settle(page)
        yield name, button("Analyse").evaluate(CLICK) / 1000
    yield "Save", busy(partial(from_menu, "Save as a file"))
    yield "Load", busy(partial(field("Add files").set_input_files, "model.lsi"))
    yield "First search", busy(partial(field("Query").fill, word))
    yield "A window of A_k", tab("Weights")
    yield "Explain a cell", busy(page.get_by_role("grid").last.get_by_role("gridcell").first.click)
    button("Close the inspector").click()
    yield "Neighbours", tab("Terms")
    yield "Thesaurus", tool("Thesaurus")
    yield "Term groups", tool("Groups")
    yield "Duplicates", tool("Duplicates")
    yield "Topics", tab("Topics")
    yield "NMF", tool("NMF")
    yield "Clusters", tab("Clusters")
    yield "Map", tab("Map")
    yield "Advice", tab("Tune")
    tool("Measure")
    field("Load queries").set_input_files("queries.tsv")
    yield "Evaluate 30 queries", busy(partial(field("Load judgments").set_input_files, "qrels.txt"))
    button("Export").click()
    for name in exports:
        entry = (
            page.get_by_role("dialog").get_by_role("listitem").filter(has_text=FORMATS[name].title)
        )
        yield f"Export {name}", busy(entry.first.get_by_role("button").first.click)
    button("Close").click()
    from_menu("Write a report")
    yield "Report", busy(button("Download the report").click)
