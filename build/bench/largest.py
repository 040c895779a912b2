"""The largest corpora that we promise to take, on made-up text: time, memory and a query."""

import os
import statistics
import subprocess
import sys
from pathlib import Path

from build.bench.browser import Browser, fit_file, settle
from build.bench.corpora import made_up, write_lines
from build.bench.fitting import K
from build.bench.measuring import duration, heading, row, time_each, timed
from build.bench.responses import page_responses, queries_from
from lsi_core import Model

PAGE_SIZES = ((100_000, 130), (250_000, 52))
CLI_SIZE = (1_000_000, 130)
# The worker's Python is out of reach, but its memory shows itself whenever it grows.
WATCH_MEMORY = """() => {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    self.heap = this;
    return grow.call(this, pages);
  };
}"""


def largest(browser: Browser, scratch: Path) -> None:
    heading("The largest corpora", "Where", "Corpus", "Fit", "Peak memory", "An exact query")
    for documents, words in PAGE_SIZES:
        file = write_lines(scratch / "large.jsonl", made_up(documents, words))
        with browser.started() as page:
            page.workers[0].evaluate(WATCH_MEMORY)
            seconds = fit_file(page, file, K)
            settle(page)
            _, keystrokes = next(page_responses(page, queries_from(list(made_up(300, words)))))
            heap = page.workers[0].evaluate("self.heap.buffer.byteLength")
        _report("Page", documents, file, seconds, heap, keystrokes)

    documents, words = CLI_SIZE
    file, saved = write_lines(scratch / "large.jsonl", made_up(*CLI_SIZE)), scratch / "large.lsi"
    seconds, peak = timed(lambda: _peak_of("build", file, "-o", saved))
    model, queries = Model.load(saved), queries_from(list(made_up(300, words)))
    searches = time_each(model.search, queries)
    _report("CLI", documents, file, seconds, peak, searches)


def _peak_of(*arguments: str | Path) -> int:
    command = subprocess.Popen([sys.executable, "-m", "lsi_core", *arguments], stdout=sys.stderr)
    _, status, usage = os.wait4(command.pid, 0)
    if status:
        raise subprocess.CalledProcessError(status, command.args)
    return usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def _report(
    where: str, documents: int, file: Path, seconds: float, peak: int, queries: list[float]
) -> None:
    size = f"{documents:,} documents, {file.stat().st_size / 1e6:,.0f} MB"
    query = duration(statistics.median(queries))
    row((where, size, duration(seconds), f"{peak / 1e9:.1f} GB", query))
