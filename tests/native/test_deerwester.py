"""Deerwester et al. (1990) report 0.51 precision on MED, averaged over nine recall levels."""

import csv
import json

import numpy as np
import pytrec_eval

from lsi_core import Model


def test_the_published_precision_on_med_reproduces(collections, records):
    options = {"preset": "textbook", "stop_words": "english", "min_df": 2, "scaling": "scaled"}
    model = Model.fit(records("med"), k=100, **options)
    judged = {}
    with (collections / "med/qrels.tsv").open() as rows:
        for query, document, _ in list(csv.reader(rows, delimiter="\t"))[1:]:
            judged.setdefault(query, {})[document] = 1
    queries = map(json.loads, (collections / "med/queries.jsonl").read_text().splitlines())
    found = model.search_many({query["_id"]: query["text"] for query in queries}, top=1033)
    run = {}
    for row in found:
        run.setdefault(row.query, {})[row.id] = row.score
    curves = pytrec_eval.RelevanceEvaluator(judged, {"iprec_at_recall"}).evaluate(run).values()
    levels = [f"iprec_at_recall_0.{tenth}0" for tenth in range(1, 10)]
    assert 0.48 <= np.mean([curve[level] for curve in curves for level in levels]) <= 0.53
