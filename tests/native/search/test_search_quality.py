import gzip
import json
from collections import defaultdict
from pathlib import Path

import bm25s
import numpy as np
import pytest
import pytrec_eval
from hypothesis import given, settings
from hypothesis import strategies as st

from lsi_core import Model
from lsi_core.cli import main
from lsi_core.search.completing import suggestions
from lsi_core.search.ranking import plain_scores

SAMPLES = Path(__file__).parents[3] / "web" / "samples"


def records(lines):
    return [json.loads(line) for line in lines.splitlines()]


def mean_average_precision(model, queries, qrels, rank):
    judged, run = defaultdict(dict), defaultdict(dict)
    for query, document, grade in map(str.split, qrels.read_text().splitlines()[1:]):
        judged[query][document] = int(grade)
    texts = {query["_id"]: query["text"] for query in records(queries.read_text())}
    for row in model.search_many(texts, top=1000, rank=rank):
        run[row.query][row.id] = row.score
    scores = pytrec_eval.RelevanceEvaluator(judged, {"map"}).evaluate(run)
    return sum(score["map"] for score in scores.values()) / len(judged)


@pytest.fixture(scope="module")
def everyday():
    return Model.fit(records((SAMPLES / "everyday.jsonl").read_bytes()))


def test_keyword_scores_are_those_of_bm25s(everyday):
    def tokens(text):
        return [str(span.term) for span in everyday.vocabulary.spans(text) if span.term is not None]

    oracle = bm25s.BM25(k1=1.2, b=0.75)
    oracle.index([tokens(document.text) for document in everyday.corpus], show_progress=False)
    for query in ("automobile", "puppy food, puppy training", "inherited a garden"):
        ours = plain_scores(everyday, query, "keyword").clip(0)
        np.testing.assert_allclose(ours, oracle.get_scores(tokens(query)), rtol=1e-5)


def test_automobile_finds_car_texts_and_little_else(everyday):
    hits = everyday.search("automobile", top=100)
    assert sum(hit.shares_no_word for hit in hits[:10]) == 8
    assert {hit.metadata["subject"] for hit in hits[:10]} == {"cars"}
    assert np.mean([hit.metadata["subject"] == "cars" for hit in hits]) > 0.8


def test_hybrid_beats_both_of_its_halves_on_the_sample(everyday):
    files = SAMPLES / "everyday-queries.jsonl", SAMPLES / "everyday-qrels.tsv"
    hybrid, *halves = (
        mean_average_precision(everyday, *files, rank) for rank in ("hybrid", "keyword", "cosine")
    )
    assert hybrid > max(halves) + 0.03


@pytest.mark.parametrize("name", ["med", "cisi", "cacm"])
def test_hybrid_beats_keywords_and_keeps_up_on_known_items(collections, name):
    folder = collections / name
    model = Model.fit(records(gzip.decompress((folder / "corpus.jsonl.gz").read_bytes())))
    files = folder / "queries.jsonl", folder / "qrels.tsv"
    hybrid, keyword = (mean_average_precision(model, *files, r) for r in ("hybrid", "keyword"))
    assert hybrid > keyword + 0.01

    starts = {d.id: " ".join((d.title or d.text).split()[:5]) for d in list(model.corpus)[::10]}
    hybrid, keyword = (
        sum(1 / row.place for row in model.search_many(starts, rank=r) if row.id == row.query)
        for r in ("hybrid", "keyword")
    )
    assert hybrid > 0.99 * keyword


PIECES = st.sampled_from([*'"+-:. <>“', "..", "subject", "car", "the", "oil", "brakse", "İ"])


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(PIECES | st.text(max_size=3), max_size=8).map("".join))
def test_any_text_is_a_valid_query(everyday, text):
    hits = everyday.search(text, top=2, typing=True)
    json.dumps([hit.score for hit in hits] + suggestions(everyday, text), allow_nan=False)
    assert hits or hits.notices


def test_the_command_gives_json_reasons_and_a_trec_run(everyday, tmp_path, capsys):
    path = str(tmp_path / "model.lsi")
    everyday.save(path)

    def printed(*arguments):
        assert not main(["search", path, *arguments])
        return capsys.readouterr().out

    reply = json.loads(printed("automobile", "--json", "--top", "3", "--strike", "rust"))
    expected = everyday.search("automobile", top=3, strike="rust")
    assert [hit["id"] for hit in reply["results"]] == [hit.id for hit in expected]
    assert "related word" in printed("--why", "automobile")
    assert "inherited" not in printed("--top", "3", "--", "-rust automobile")
    assert "lsi" in printed("automobile", "--compare").splitlines()[0]
    queries = str(SAMPLES / "everyday-queries.jsonl")
    assert "buying a used automobile" in printed("used automobile", "--past-queries", queries)
    run = pytrec_eval.parse_run(printed("--queries", queries, "--trec", "--top", "5").splitlines())
    assert {query: len(found) for query, found in run.items()} == {f"q{n}": 5 for n in range(1, 21)}
    assert main(["search", path]) == 2
