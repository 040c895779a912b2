"""Every feature through the library, the CLI and the page, at one size and at ten times that."""

import random
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import chdir
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from build.bench.browser import Browser
from build.bench.corpora import write_lines
from build.bench.files import WRITERS
from build.bench.measuring import duration, heading, row, timed
from build.bench.page_features import page_times
from build.bench.responses import queries_from
from build.cache import ROOT
from build.tools import output
from lsi_core import Model, read

USUAL_SIZE = 10_000
EXPORTS = ("documents-csv", "word2vec", "projector", "matrix-market", "bulk", "synonyms")


@dataclass(frozen=True)
class Feature:
    """`library` gets a model with nothing cached. `command` runs in a folder of prepared files."""

    library: Callable[[Model], object]
    command: str


def every_feature(texts: list[str], browser: Browser, scratch: Path) -> None:
    seconds: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    with chdir(scratch):
        # A first pass pays for imports and bytecode, which would be charged to the small size.
        for feature in _prepared(_spliced(texts, 1000))[0].values():
            feature.library(Model.load("model.lsi"))
            _run(feature.command)
        for size in (USUAL_SIZE, 10 * USUAL_SIZE):
            for name, interface, elapsed in _times(_spliced(texts, size), browser):
                print(f"{size:,}: {name}, {interface}: {duration(elapsed)}", file=sys.stderr)
                seconds[name][interface].append(elapsed)
    interfaces = ("Library", "CLI", "Page")
    title = f"Each feature on {USUAL_SIZE:,} / {10 * USUAL_SIZE:,} documents (readers: a tenth)"
    heading(title, "Feature", *interfaces)
    for name, times in seconds.items():
        row((name, *(" / ".join(map(duration, times[interface])) for interface in interfaces)))


def _spliced(texts: list[str], count: int) -> list[str]:
    """As many different documents as wanted: the first half of one text, the second of another."""
    rng = random.Random(0)
    words = [text.encode("ascii", "ignore").decode().split() for text in texts]
    pairs = (rng.sample(words, 2) for _ in range(count))
    spliced = (" ".join(one[: len(one) // 2] + other[len(other) // 2 :]) for one, other in pairs)
    return ["".join(filter(str.isprintable, text)) for text in spliced]


def _prepared(texts: list[str]) -> tuple[dict[str, Feature], str]:
    """Write the files that the features read. Returns the features, and a word to ask about."""
    write_lines(Path("corpus.jsonl"), texts)
    for suffix, writer in WRITERS.items():
        Path(f"part.{suffix}").write_bytes(writer(texts[: len(texts) // 10]))
    queries = queries_from(texts)
    Path("queries.tsv").write_text("".join(f"q{at}\t{text}\n" for at, text in enumerate(queries)))
    Path("qrels.txt").write_text("".join(f"q{at} 0 {at + 1} 1\n" for at in range(len(queries))))
    model = Model.fit(texts)
    model.save("model.lsi")
    word = model.term_counts(sort="documents", top=40)[-1].term
    return _features(texts, word), word


def _times(texts: list[str], browser: Browser) -> Iterator[tuple[str, str, float]]:
    features, word = _prepared(texts)
    for name, feature in features.items():
        yield name, "Library", timed(partial(feature.library, Model.load("model.lsi")))[0]
        yield name, "CLI", timed(partial(_run, feature.command))[0]
    with browser.started() as page:
        for name, elapsed in page_times(page, word, EXPORTS):
            yield name, "Page", elapsed


def _features(texts: list[str], word: str) -> dict[str, Feature]:
    def reader(name: str) -> Feature:
        return Feature(lambda _: read(name), f"build {name} --dry-run")

    def exporter(name: str) -> Feature:
        return Feature(lambda model: model.export(name, "out"), f"export model.lsi {name} -o out")

    def fit(flags: str, **options: Any) -> Feature:
        build = f"build corpus.jsonl -o out.lsi {flags}"
        return Feature(lambda _: Model.fit(texts, **options), build)

    return {
        **{f"Read {suffix}": reader(f"part.{suffix}") for suffix in WRITERS},
        "Fit": fit(""),
        "Fit, unstemmed": fit("--no-stem", stem=False),
        "Fit with phrases": fit("--phrases", phrases=True),
        "Save": Feature(lambda model: model.save("out.lsi"), "build model.lsi -o out.lsi"),
        "Load": Feature(lambda _: Model.load("model.lsi"), "info model.lsi"),
        "First search": Feature(lambda model: model.search(word), f"search model.lsi {word}"),
        "A window of A_k": Feature(lambda model: model.table()._repr_html_(), "table model.lsi"),
        "Explain a cell": Feature(lambda m: m.explain(word, "1"), f"explain model.lsi {word} 1"),
        "Neighbours": Feature(lambda m: m.neighbours(word), f"neighbours model.lsi {word}"),
        "Thesaurus": Feature(Model.thesaurus, "thesaurus model.lsi --csv"),
        "Term groups": Feature(Model.term_groups, "groups model.lsi"),
        "Duplicates": Feature(Model.duplicates, "duplicates model.lsi"),
        "Topics": Feature(Model.topics, "topics model.lsi"),
        "NMF": Feature(Model.nmf_topics, "topics model.lsi --nmf"),
        "Clusters": Feature(Model.clusters, "clusters model.lsi"),
        "Map": Feature(Model.map, "map model.lsi --csv"),
        "Evaluate 30 queries": Feature(
            lambda model: model.evaluate("queries.tsv", "qrels.txt"),
            "evaluate model.lsi --queries queries.tsv --qrels qrels.txt",
        ),
        "Advice": Feature(Model.advice, "advice model.lsi"),
        **{f"Export {name}": exporter(name) for name in EXPORTS},
        "Report": Feature(Model.report, "report model.lsi -o out"),
        "Start-up": Feature(lambda _: _python("-c", "from lsi_core import Model"), "--version"),
    }


def _run(command: str) -> None:
    _python("-m", "lsi_core", *command.split())


def _python(*arguments: str) -> None:
    output(sys.executable, *arguments, cwd=Path.cwd(), PYTHONPATH=str(ROOT))
