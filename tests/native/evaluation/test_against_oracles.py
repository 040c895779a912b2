import csv
import json

import numpy as np
import pytest
import pytrec_eval
from scipy import stats

from lsi_core import Model
from lsi_core.base.corpus import Corpus
from lsi_core.cli import main
from lsi_core.evaluation.judgments import JudgedQuery
from lsi_core.evaluation.metrics import measure
from lsi_core.evaluation.significance import difference, t_tails

NAMES = {
    "map": "average_precision",
    "ndcg_cut_10": "ndcg_at_10",
    "P_10": "precision_at_10",
    "recip_rank": "reciprocal_rank",
    "recall_100": "recall_at_100",
}


@pytest.mark.parametrize("levels", [1, 4, 10**6])
def test_measures_equal_trec_evals_with_ties_grades_and_absent_documents(levels):
    random, corpus = np.random.default_rng(levels), Corpus.of_texts([""] * 150)
    for _ in range(60):
        scores = random.integers(levels, size=150) / levels - 0.5
        scores[1:][random.random(149) < random.random()] = -np.inf
        judged = random.choice(150, random.integers(1, 60), replace=False).tolist()
        grades = {position: int(random.integers(-1, 4)) for position in judged} | {judged[0]: 1}
        absent = (3,) * int(random.integers(2))
        qrels = {corpus.ids[at]: grade for at, grade in grades.items()}
        qrels |= {"absent": 3} if absent else {}
        run = {corpus.ids[at]: score for at, score in enumerate(scores) if score > -np.inf}
        oracle = pytrec_eval.RelevanceEvaluator({"q": qrels}, {*NAMES, "iprec_at_recall"})
        theirs = oracle.evaluate({"q": run})["q"]
        ours = measure(corpus, scores, JudgedQuery("q", "", grades, absent))
        for name, field in NAMES.items():
            assert getattr(ours, field) == pytest.approx(theirs[name]), name
        curve = [theirs[f"iprec_at_recall_{level / 10:.2f}"] for level in range(11)]
        assert ours.curve == pytest.approx(curve)


def test_the_t_test_equals_scipys():
    for freedom in (1, 2, 3, 4, 29, 224, 7000):
        for t in (0, 0.4, -2.1, 6):
            assert t_tails(t, freedom) == pytest.approx(2 * stats.t.sf(abs(t), freedom), abs=1e-10)
    ours, theirs = np.random.default_rng(0).random((2, 40))
    assert difference(ours, theirs).p_value == pytest.approx(stats.ttest_rel(ours, theirs).pvalue)


def test_the_command_agrees_with_trec_eval_on_its_own_run(collections, records, tmp_path, capsys):
    folder, model = collections / "cran", str(tmp_path / "cran.lsi")
    Model.fit(records("cran")).save(model)
    queries = ["--queries", str(folder / "queries.jsonl")]
    qrels = {}
    for query, document, grade in [*csv.reader((folder / "qrels.tsv").open(), "excel-tab")][1:]:
        qrels.setdefault(query, {})[document] = int(grade)
    assert not main(["search", model, *queries, "--top", "1400", "--trec"])
    run = pytrec_eval.parse_run(capsys.readouterr().out.splitlines())
    theirs = pytrec_eval.RelevanceEvaluator(qrels, {"map", "ndcg_cut_10"}).evaluate(run).values()
    assert not main(["evaluate", model, *queries, "--qrels", str(folder / "qrels.tsv"), "--json"])
    ours = json.loads(capsys.readouterr().out)
    assert ours["map"] == pytest.approx(np.mean([row["map"] for row in theirs]))
    assert ours["ndcg_at_10"] == pytest.approx(np.mean([row["ndcg_cut_10"] for row in theirs]))
