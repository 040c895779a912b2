"""The largest corpora that we promise to take, on made-up text: time, memory and a query."""

import os
import statistics
import subprocess
import sys
from functools import partial
from pathlib import Path

from playwright.sync_api import Page

from build.bench.browser import Browser, fit_file, settle
from build.bench.corpora import made_up, write_lines
from build.bench.fitting import K
from build.bench.measuring import duration, heading, row, time_each, timed
from build.bench.responses import page_responses, queries_from
from lsi_core import Model

PAGE_SIZES = ((100_000, 130), (250_000, 52))
CLI_SIZE = (1_000_000, 130)
QUERY_TIMES = ("Exact dense search", "Default search", "A keystroke, until painted")
# The worker's Python is out of reach, but its memory shows itself whenever it grows.
WATCH_MEMORY = """() => {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    self.heap = this;
    return grow.call(this, pages);
  };
}"""
ANSWER = """async (input, value) => {
  probe.watchInput();
  await probe.respond(() => probe.type(input, value));
  return probe.sinceInput();
}"""


def largest(browser: Browser, scratch: Path) -> None:
    heading("The largest corpora", "Where", "Corpus", "Fit", "Peak memory", *QUERY_TIMES)
    for documents, words in PAGE_SIZES:
        file = write_lines(scratch / "large.jsonl", made_up(documents, words))
        with browser.started() as page:
            page.workers[0].evaluate(WATCH_MEMORY)
            seconds = fit_file(page, file, K)
            settle(page)
            queries = queries_from(list(made_up(300, words)))
            _, keystrokes = next(page_responses(page, queries))
            searches = [_page_searches(page, queries, rank) for rank in ("Cosine", "Hybrid")]
            heap = page.workers[0].evaluate("self.heap.buffer.byteLength")
        _report("Page", documents, file, seconds, heap, [*searches, keystrokes])

    documents, words = CLI_SIZE
    file, saved = write_lines(scratch / "large.jsonl", made_up(*CLI_SIZE)), scratch / "large.lsi"
    seconds, peak = timed(lambda: _peak_of("build", file, "-o", saved))
    model, queries = Model.load(saved), queries_from(list(made_up(300, words)))
    searches = [time_each(partial(model.search, rank=r), queries) for r in ("cosine", "hybrid")]
    _report("CLI", documents, file, seconds, peak, [*searches, []])


def _page_searches(page: Page, queries: list[str], rank: str) -> list[float]:
    """From typing a whole query until the worker's last reply, with snippets and explanations."""
    page.get_by_role("radio", name=rank).check()
    settle(page)
    box = page.get_by_label("Query", exact=True)
    return [box.evaluate(ANSWER, query) / 1000 for query in queries]


def _peak_of(*arguments: str | Path) -> int:
    command = subprocess.Popen([sys.executable, "-m", "lsi_core", *arguments], stdout=sys.stderr)
    _, status, usage = os.wait4(command.pid, 0)
    if status:
        raise subprocess.CalledProcessError(status, command.args)
    return usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def _report(
    where: str, documents: int, file: Path, seconds: float, peak: int, times: list[list[float]]
) -> None:
    size = f"{documents:,} documents, {file.stat().st_size / 1e6:,.0f} MB"
    medians = (duration(statistics.median(each)) if each else "" for each in times)
    row((where, size, duration(seconds), f"{peak / 1e9:.1f} GB", *medians))
