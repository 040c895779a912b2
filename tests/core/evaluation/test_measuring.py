import json
import math

import pytest

from lsi_core import LsiError, Model
from lsi_core.base.results import plain
from lsi_core.evaluation.judgments import as_beir
from lsi_core.evaluation.significance import difference
from lsi_core.reading.sources import Source

TEXTS = [
    "Shipment of gold damaged in a fire.",
    "Delivery of silver arrived in a silver truck.",
    "Shipment of gold arrived in a truck.",
]
QUERIES = {"a": "gold silver truck", "b": "fire"}
QRELS = {"a": {"3": 2, "1": 1}, "b": {"1": 1}}


@pytest.fixture(scope="module")
def model():
    return Model.fit(TEXTS, preset="textbook", k=2)


def test_the_published_ranking_gets_the_measures_worked_out_on_paper(model):
    found = model.evaluate({"a": QUERIES["a"]}, {"a": QRELS["a"]})  # The order is 2, 3, 1.
    assert found.map == pytest.approx((1 / 2 + 2 / 3) / 2)
    assert found.ndcg_at_10 == pytest.approx((2 / math.log2(3) + 1 / 2) / (2 + 1 / math.log2(3)))
    assert (found.precision_at_10, found.mrr, found.recall_at_100) == (0.2, 0.5, 1)
    assert found.curve == pytest.approx([2 / 3] * 11)
    assert found.baseline.name == "keyword"
    json.dumps(plain(found), allow_nan=False)


def test_whatever_does_not_match_is_reported(model):
    queries = {"051": "fire", "2": "zebra", "3": "gold", "4": "truck"}
    qrels = {"51": ["1", "99"], "2": ["1"], "4": {"2": 0}, "5": ["1"]}
    found = model.evaluate(queries, qrels, rank="keyword")
    assert [(row.id, row.average_precision) for row in found.per_query] == [("051", 0.5), ("2", 0)]
    assert {notice.code for notice in found.notices} == {
        "queries-unjudged",
        "queries-missing",
        "nothing-relevant",
        "documents-missing",
        "no-results",
    }


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ((), "no queries or judgments"),
        ((QUERIES,), "no judgments"),
        ((QUERIES, {"q1": ["1"]}), "“a” and “b”.*“q1”"),
        ((QUERIES, {"a": ["d1"]}), "“d1”.*“1”, “2” and “3”"),
        ((QUERIES, {"a": {"1": 0}}), "No document is judged relevant"),
    ],
)
def test_a_set_that_cannot_be_measured_is_refused(model, given, cause):
    with pytest.raises(LsiError, match=cause):
        model.evaluate(*given)


def test_judgments_and_marks_are_saved_and_exported_with_the_model(model, tmp_path):
    judged = model.with_judgments(QUERIES, QRELS).judge("fire", "3", True)
    judged = judged.judge("silver", "2", True).judge("silver", "1", True).judge("silver", "1", None)
    judged.judge("gold silver truck", "1", False).save(tmp_path / "m.lsi")
    again = Model.load(tmp_path / "m.lsi")
    rows = again.evaluate().per_query
    assert [(row.text, row.relevant) for row in rows] == [
        ("gold silver truck", 1),
        ("fire", 2),
        ("silver", 1),
    ]
    assert model.evaluate(*map(Source.of_text, as_beir(again))).per_query == rows


def test_the_pool_has_each_rankings_places_and_the_known_grades(model):
    pool = {row.id: row for row in model.judge("silver", "3", True).pool("silver")}
    assert pool["2"].places["keyword"] == 1
    assert (pool["3"].grade, pool["3"].places["cosine"], pool["2"].grade) == (1, 2, None)
    assert "keyword" not in pool["3"].places


@pytest.mark.parametrize("attempt", ["sweep_k", "compare_weightings"])
def test_applying_a_trial_gives_what_was_measured(model, attempt):
    trials = getattr(model, attempt)(QUERIES, QRELS)
    assert [trial.verdict for trial in trials].count("in use") == 1
    assert trials.best.map == max(trial.map for trial in trials)
    for trial in trials:
        tuned = model.tuned(trial)
        assert tuned.counts is model.counts
        fresh = Model.fit(TEXTS, **vars(tuned.options))
        assert fresh.evaluate(QUERIES, QRELS).map == pytest.approx(trial.map)


def test_changed_judgments_are_not_answered_from_memory(model):
    maps = [model.evaluate({"a": "fire"}, {"a": [name]}, rank="keyword").map for name in "12"]
    assert maps == [1, 0]


def test_a_difference_needs_enough_queries_and_allows_for_many_tries():
    assert difference([1] * 5, [0] * 5).verdict == "too few queries"
    assert difference([1] * 6, [0] * 6).verdict == "better"
    assert difference([0] * 6, [1] * 6).verdict == "worse"
    assert difference([1] * 6, [0] * 6, tries=10).verdict == "within noise"
    assert difference([1, 0] * 9, [0, 1] * 9).verdict == "within noise"
    assert difference([0.5] * 9, [0.5] * 9).verdict == "same"
