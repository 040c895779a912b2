"""How soon the page paints its answer to a keystroke, a scroll and the slider."""

import statistics
from collections.abc import Iterator, Sequence
from pathlib import Path

from playwright.sync_api import Locator, Page

from build.bench.browser import Browser, fit_file, open_tab, settle
from build.bench.corpora import write_lines
from build.bench.fitting import K
from build.bench.measuring import duration, heading, row, time_each
from lsi_core import Model

TYPE = "(input, value) => probe.respond(() => probe.type(input, value))"
SCROLL = "(grid, step) => probe.respond(() => grid.scrollBy(...step))"
CLICK = "(button) => probe.untilReady(() => button.click())"


def responses(name: str, texts: list[str], browser: Browser, scratch: Path) -> None:
    heading(f"Responses on {name}", "Action", "Median", "Slowest tenth")
    queries = queries_from(texts)
    with browser.started() as page:
        fit_file(page, write_lines(scratch / "corpus.jsonl", texts), K)
        for action, seconds in page_responses(page, queries):
            _report(action, seconds)
    with browser.started() as page:
        _report("100 pasted paragraphs, Analyse to ready", list(_paragraphs(page, texts)))
    model = Model.fit(texts, k=K)
    model.search(queries[0])
    _report("A query in the library", time_each(model.search, queries))


def queries_from(texts: list[str], count: int = 30) -> list[str]:
    """Three longer words from the start of documents all through the corpus."""
    starts = (text.lower().split()[:30] for text in texts[:: max(1, len(texts) // count)])
    chosen = ([word for word in words if word.isalpha() and len(word) > 4][:3] for words in starts)
    return [" ".join(words) for words in chosen if words]


def page_responses(page: Page, queries: list[str]) -> Iterator[tuple[str, list[float]]]:
    def each(target: Locator, script: str, values: Sequence[object]) -> list[float]:
        settle(page)
        return [target.evaluate(script, value) / 1000 for value in values]

    def field(name: str) -> Locator:
        return page.get_by_label(name, exact=True)

    slides = [K - 3 * step for step in range(1, 20)] + [K]
    keystrokes = [query[:end] for query in queries[:6] for end in range(1, len(query) + 1)]
    yield "A keystroke in the query", each(field("Query"), TYPE, keystrokes)
    yield "The k slider, on Search", each(field("Slide to change k"), TYPE, slides)
    open_tab(page, "Weights")
    grid = page.get_by_role("grid").last
    yield "A scroll of A_k, by a screen", each(grid, SCROLL, [(0, 500)] * 30)
    yield "A scroll of A_k, far down and across", each(grid, SCROLL, [(2000, 4000)] * 30)
    yield "The k slider, on Weights", each(field("Slide to change k"), TYPE, slides)
    open_tab(page, "Terms")
    words = dict.fromkeys(word for query in queries for word in query.split())
    yield "A neighbour list", each(field("Term or terms to explore"), TYPE, [*words][:40])


def _paragraphs(page: Page, texts: list[str]) -> Iterator[float]:
    """Analyse is pressed before the preview has read the text, so reading is included."""
    button = page.get_by_role("button", name="Analyse", exact=True)
    for start in range(0, min(1000, len(texts)), 100):
        paragraphs = (" ".join(text.split()[:100]) for text in texts[start : start + 100])
        page.get_by_label("Documents", exact=True).fill("\n\n".join(paragraphs))
        yield button.evaluate(CLICK) / 1000
        settle(page)


def _report(action: str, seconds: list[float]) -> None:
    slow = statistics.quantiles(seconds, n=10, method="inclusive")[-1]
    row((action, duration(statistics.median(seconds)), duration(slow)))
