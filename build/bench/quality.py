"""Ranking quality on the judged collections, by pytrec_eval over the full ranking."""

import csv
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import pytrec_eval

from build.bench import peers
from build.bench.corpora import JUDGED, records, texts_of
from build.bench.measuring import heading, row

SYSTEMS: dict[str, Callable[[list[str]], peers.Fitted]] = {
    "**Ours, default (hybrid)**": peers.ours,
    "Ours, `cosine`": partial(peers.ours, rank="cosine"),
    "Ours, `keyword`": partial(peers.ours, rank="keyword"),
    "bm25s, stemmed": peers.bm25,
    "gensim, k = 100": partial(peers.gensim, k=100, min_df=1),
    "gensim, k = 200": partial(peers.gensim, k=200, min_df=1),
    "scikit-learn, k = 200": partial(peers.scikit_learn, k=200, min_df=1),
}


def quality(collections: Path) -> None:
    heading("Ranking quality: MAP / nDCG@10", "System", *JUDGED, "Mean")
    for name, system in SYSTEMS.items():
        figures = [_measure(system, collections / collection) for collection in JUDGED]
        figures.append(np.mean(figures, axis=0))
        row((name, *(" / ".join(f"{x:.3f}".lstrip("0") for x in pair) for pair in figures)))


def _measure(system: Callable[[list[str]], peers.Fitted], folder: Path) -> list[float]:
    ids = [record["_id"] for record in records(folder / "corpus.jsonl.gz")]
    fitted = system(texts_of(folder / "corpus.jsonl.gz"))
    judged: dict[str, dict[str, int]] = {}
    with (folder / "qrels.tsv").open(encoding="utf-8") as rows:
        for query, document, grade in list(csv.reader(rows, delimiter="\t"))[1:]:
            judged.setdefault(query, {})[document] = int(grade)
    run = {}
    for asked in records(folder / "queries.jsonl"):
        scores = zip(ids, fitted.scores(asked["text"]).tolist(), strict=True)
        run[asked["_id"]] = {document: score for document, score in scores if score > -np.inf}
    results = pytrec_eval.RelevanceEvaluator(judged, {"map", "ndcg_cut.10"}).evaluate(run).values()
    return [
        sum(result[name] for result in results) / len(judged) for name in ("map", "ndcg_cut_10")
    ]
