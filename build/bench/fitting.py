"""From raw text to a searchable model at k = 100: the library and the page beside the peers."""

import statistics
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from build.bench import peers
from build.bench.browser import Browser, fit_file
from build.bench.corpora import write_lines
from build.bench.measuring import duration, heading, row, side_by_side, timed

K = 100
Corpora = Iterable[tuple[str, list[str]]]


def described(name: str, texts: list[str]) -> str:
    return f"{name} ({len(texts):,}; {sum(len(text.encode()) for text in texts) / 1e6:.0f} MB)"


def library(corpora: Corpora, repeats: int) -> None:
    columns = ("Corpus", "Ours", "Error", "scikit-learn", "Error", "Ratio", "Ours, stemmed")
    heading("The library, unstemmed, beside scikit-learn", *columns)
    for name, texts in corpora:
        contenders = {
            "ours": partial(peers.ours, texts, k=K, stem=False),
            "peer": partial(peers.scikit_learn, texts, K),
            "stemmed": partial(peers.ours, texts, k=K),
        }
        side_by_side(contenders, 1)  # imports and thread pools are not part of a fit
        (ours, model), (peer, theirs), (stemmed, _) = side_by_side(contenders, repeats).values()
        cells = (duration(ours), f"{model.error():.2%}", duration(peer), f"{theirs.error():.1%}")
        row((described(name, texts), *cells, f"{peer / ours:.1f}x", duration(stemmed)))


def page(corpora: Corpora, repeats: int, browser: Browser, scratch: Path) -> None:
    columns = ("Corpus", "Page", "Error", "gensim", "Error", "Ratio")
    heading("The page in Chromium, default settings, beside native gensim", *columns)
    peers.gensim(["warm start up"] * 3 + ["start over again"], 1)
    for name, texts in corpora:
        file = write_lines(scratch / "corpus.jsonl", texts)
        pages, natives = [], []
        for _ in range(repeats):
            with browser.started() as tab:
                pages.append(fit_file(tab, file, K))
            elapsed, theirs = timed(partial(peers.gensim, texts, K))
            natives.append(elapsed)
        ours, peer = statistics.median(pages), statistics.median(natives)
        # The solver is seeded, so the page's singular values are the library's up to rounding.
        error = peers.ours(texts, k=K).error()
        cells = (duration(ours), f"{error:.2%}", duration(peer), f"{theirs.error():.1%}")
        row((described(name, texts), *cells, f"{peer / ours:.1f}x"))
