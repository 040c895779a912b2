"""Run the benchmarks beside the peers, and print their tables in Markdown."""

import argparse
import os
import platform
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from build.bench import corpora, fitting
from build.bench.browser import chromium
from build.bench.features import every_feature
from build.bench.largest import largest
from build.bench.quality import quality
from build.bench.responses import responses
from build.bench.starting import first_visit

USUAL = ("library", "page", "start", "responses", "quality")
LONG = ("features", "largest")
PEERS = ("numpy", "scipy", "scikit-learn", "gensim", "bm25s")


def main() -> None:
    parser = argparse.ArgumentParser(prog="run.py bench", description=__doc__)
    about = f"default: {' '.join(USUAL)}; also {' '.join(LONG)}"
    parser.add_argument("parts", nargs="*", metavar="PART", help=about)
    parser.add_argument(
        "--corpus", type=Path, nargs="+", help="JSON Lines to time in place of the usual four"
    )
    parser.add_argument("--repeats", type=int, default=3, help="runs to take the median of")
    args = parser.parse_args()
    parts = args.parts or USUAL
    if unknown := set(parts) - {*USUAL, *LONG}:
        parser.error(f"there is no part named {min(unknown)}")

    versions = ", ".join(f"{name} {version(name)}" for name in PEERS)
    print(f"{os.cpu_count()} cores, Python {platform.python_version()}, {versions}")
    own = [(path.stem, corpora.texts_of(path)) for path in args.corpus or ()]
    shapes = own or list(corpora.shapes())
    if "library" in parts:
        fitting.library(shapes, args.repeats)
    with chromium() as browser, TemporaryDirectory() as folder:
        scratch = Path(folder)
        if "page" in parts:
            fitting.page(shapes, args.repeats, browser, scratch)
        if "start" in parts:
            first_visit(browser, args.repeats, scratch)
        if "responses" in parts:
            name, texts = shapes[0]
            responses(name, texts, browser, scratch)
        if "features" in parts:
            every_feature(shapes[0][1], browser, scratch)
        if "largest" in parts:
            largest(browser, scratch)
    if "quality" in parts:
        if collections := corpora.collections():
            quality(collections)
        else:
            print("\nRanking quality was skipped: LSI_COLLECTIONS is unset.")


if __name__ == "__main__":
    main()
