import numpy as np
import pytest

from lsi_core import Model
from lsi_core.base.errors import LimitError, NotFoundError, OptionError
from lsi_core.search.batch import trec_lines
from lsi_core.search.completing import suggestions
from lsi_core.search.ranking import plain_scores
from lsi_core.search.scoring import best

RANKS = ["hybrid", "cosine", "sum", "keyword"]
ROWS = [
    ("The automobile engine needs oil and a mechanic", "cars", 2019, "2019-03-01"),
    ("A mechanic changed the oil of my car engine", "cars", 2020, "2020-05-01"),
    ("Car brakes and tires checked by the mechanic", "cars", 2021, "2021-01-09"),
    ("Worn tires and brakes, part XJ900, on an old car", "cars", 2022, "2022-07-04"),
    ("Fry garlic in olive oil for the pasta sauce", "home cooking", 2020, "2020-12-31"),
    ("Oil the pan, add an olive, garlic and tomato sauce", "home cooking", 2021, "2021-06-01"),
    ("Tomato sauce with basil on pasta", "home cooking", 9, "2018-01-01"),
    ("My puppy chews the leash on a walk", "pets", 2022, "2022-02-02"),
    ("Walk the dog and the puppy on a leash", "pets", 2023, "2023-02-02"),
    ("The dog and the puppy saw a vet", "pets", 2023, "2023-03-03"),
]
DOCUMENTS = [dict(zip(("text", "Subject", "year", "day"), row, strict=True)) for row in ROWS]


@pytest.fixture(scope="module")
def model():
    return Model.fit(DOCUMENTS, k=4, min_df=1)


def ids(hits):
    return [int(hit.id) for hit in hits]


def marked(hit):
    return [(hit.snippet[mark.start : mark.end], mark.kind) for mark in hit.highlights]


def codes(hits):
    return [notice.code for notice in hits.notices]


def test_finds_texts_that_share_no_word_and_leaves_out_the_unrelated(model):
    hits = model.search("automobile")
    assert ids(hits)[:2] == [1, 2]
    assert not {7, 8, 9, 10} & set(ids(hits))
    assert [hit.shares_no_word for hit in hits[:2]] == [False, True]
    assert ("automobile", "matched") in marked(hits[0])
    assert ("engine", "related") in marked(hits[1])


def test_a_code_outside_the_matrix_is_found_by_hybrid_and_explained_by_cosine():
    model = Model.fit(DOCUMENTS, min_df=2)
    assert ids(model.search("xj900"))[0] == 4
    assert codes(model.search("xj900", rank="cosine")) == ["words-outside-matrix"]


@pytest.mark.parametrize("rank", RANKS)
@pytest.mark.parametrize("scaling", ["scaled", "unscaled"])
@pytest.mark.parametrize(
    "choices",
    [
        {},
        {"strike": ["mechanic", "sauce"]},
        {"relevant": ["3"], "not_relevant": ["5"]},
        {"like": "2"},
        {"past_queries": ["engine oil change"], "with_past": True},
    ],
)
def test_the_parts_add_up_to_the_score(rank, scaling, choices):
    model = Model.fit(DOCUMENTS, k=9, min_df=1, scaling=scaling).without_dimensions([3])
    hits = model.add(["Engine oil for a sedan"]).search("engine oil", rank=rank, **choices)
    assert len(hits) > 2
    for hit in hits:
        assert sum(part.value for part in hit.parts) == pytest.approx(hit.score, abs=1e-6)
        assert not {part.term for part in hit.parts} & set(choices.get("strike", ()))


def test_latent_only_hybrid_is_a_mean_of_cosines_at_three_truncations():
    rng = np.random.default_rng(0)
    texts = [" ".join(f"w{i}" for i in rng.choice(150, 12, replace=False)) for _ in range(120)]
    model = Model.fit(texts, k=40)
    query, documents = model.transform(["w1 w2"])[0], model.document_vectors
    hits = model.search("w1 w2", latent_share=1, expansion=0)
    assert len(hits) == 10
    for hit in hits:
        pairs = [(query[:k], documents[int(hit.id) - 1, :k]) for k in (10, 20, 40)]
        cosines = [a @ b / np.linalg.norm(a) / np.linalg.norm(b) for a, b in pairs]
        assert sum(part.latent for part in hit.parts) == pytest.approx(np.mean(cosines), abs=1e-5)


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ('"olive oil"', {5}),
        ("“Olive, OIL”", {5}),
        ('"olive oil', {5}),
        ('"on a"', {8, 9}),
        ('"live oil"', set()),
        ("oil +mechanics", {1, 2, 3}),
        ("+oil -garlic", {1, 2}),
        ('+oil -"olive oil"', {1, 2, 6}),
        ("+oil +zebra", set()),
        ('+oil subject:"Home cooking"', {5, 6}),
        ("subject:cars subject:pets year:>=2022", {4, 8, 9, 10}),
        ("year:<2020", {1, 7}),
        ("day:2020..2020", {2, 5}),
        ("+oil -subject:cars", {5, 6}),
    ],
)
def test_operators_and_filters(model, query, expected):
    assert set(ids(model.search(query))) == expected


@pytest.mark.parametrize(
    ("values", "wanted", "expected"),
    [
        ([9.5, 95, 9.05], "9.50", [1]),
        (["9.50", "9.500", "950"], "9.5", [1, 2]),
        ([100, 10, 1], "10.00", [2]),
        (["-10.0", "-100", "-1"], "-10", [1]),
        (["1.1", "1.10", "1.100"], "1.10", [2]),
        ([9.5, 1, 2], '"9.50"', []),
        ([2**53, 1, 2], str(2**53 + 1), []),
    ],
)
def test_a_filter_finds_a_number_with_more_or_fewer_decimal_zeros(values, wanted, expected):
    model = Model.fit([{"text": f"oak w{n}", "price": value} for n, value in enumerate(values)])
    assert ids(model.search(f"price:{wanted}")) == expected


@pytest.mark.parametrize("rank", RANKS)
@pytest.mark.parametrize(
    "query", ["", '"', "-", "+ : ..", "zebra", "the of", "year:", "\0🙂", "(*"]
)
def test_a_query_with_nothing_to_find_says_why(model, query, rank):
    hits = model.search(query, rank=rank)
    assert not hits
    assert hits.notices


def test_typos_are_repaired_visibly_and_reversibly(model):
    hits = model.search("mehcanic")
    assert [(repair.typed, repair.used) for repair in hits.repairs] == [("mehcanic", "mechanic")]
    assert ids(hits) == ids(model.search("mechanic"))
    assert codes(hits) == ["typo-repaired"]
    assert not model.search("mehcanic", fix_typos=False)
    assert not model.search("xj901")


def test_the_last_word_completes_only_while_typing(model):
    assert model.search("oil mech", typing=True).repairs[0].used == "mechanic"
    assert not model.search("oil mech ", typing=True).repairs
    assert not model.search("oil mech").repairs
    assert suggestions(model, "oil P") == ["oil Puppy", "oil Pasta", "oil Pan", "oil Part"]
    assert suggestions(model, "oil subject:h") == ['oil Subject:"home cooking"']


@pytest.mark.parametrize("rank", RANKS)
def test_marks_steer_an_ambiguous_query(model, rank):
    cooking = ids(model.search("oil", rank=rank, relevant=["5"], not_relevant=["1"]))
    cars = ids(model.search("oil", rank=rank, relevant=["1"], not_relevant=["5"]))
    assert set(cooking[:2]) == {5, 6}
    assert set(cars[:2]) == {1, 2}
    assert 1 not in cooking


def test_more_like_this_leaves_the_example_out(model):
    assert ids(model.search(like="8")) == [9, 10]


def test_striking_a_related_word_lowers_the_hits_that_relied_on_it(model):
    before, after = model.search("automobile"), model.search("automobile", strike="engine")
    assert "engine" in [related.term for related in before.related]
    assert "engine" not in [related.term for related in after.related]
    assert after[1].score < before[1].score


def test_words_of_one_subject_agree_more_than_words_of_two(model):
    assert model.search("puppy leash").agreement > 0.95
    assert model.search("puppy sauce").agreement < 0.8
    assert model.search("puppy").agreement is None


def test_similar_past_queries_are_listed_and_can_join_in(model):
    past = model.annotated("past_queries", ["leash for a dog", "tomato sauce", "Leash"])
    assert [found.query for found in past.search("leash").similar_queries] == ["leash for a dog"]
    assert 10 not in ids(past.search("leash", rank="keyword"))
    assert 10 in ids(past.search("leash", rank="keyword", with_past=True))


def test_a_threshold_cuts_the_results(model):
    scores = [hit.score for hit in model.search("oil", rank="cosine")]
    assert model.search("oil", rank="cosine", min_score=scores[2] - 1e-9).total == 3


def test_the_comparison_places_each_document_in_both_rankings(model):
    rows = {row.id: row for row in model.compare_rankings("automobile")}
    assert (rows["1"].keyword, rows["2"].keyword) == (1, None)
    assert rows["2"].lsi == ids(model.search("automobile", rank="cosine")).index(2) + 1


@pytest.mark.parametrize("word", ["Needle", "Straße", "İzmir", "天気"])
def test_the_snippet_of_a_long_text_shows_the_match(word):
    filler = "plain filler words " * 300
    (hit, *_) = Model.fit([f"{filler} {word} {filler}", "other text"]).search(word)
    assert (word, "matched") in marked(hit)
    assert len(hit.snippet) < 300


def test_batch_search_reads_no_operators(model):
    assert np.array_equal(plain_scores(model, '-oil "sauce'), plain_scores(model, "oil sauce"))
    run = model.search_many({"q 1": "-vet", "q2": "zebra"}, top=1, rank="keyword")
    assert [line.split()[:4] for line in trec_lines(run, "tag")] == [["q%201", "Q0", "10", "1"]]
    assert "q2" in run.notices[0].message


@pytest.mark.parametrize("rank", RANKS)
@pytest.mark.parametrize("texts", [["oak elm"], ["oak", "oak"], ["oak elm", "", "oak fir elm"]])
def test_tiny_corpora_give_finite_scores(texts, rank):
    hits = Model.fit(texts, k=1, global_weight="none").search("oak", rank=rank)
    assert hits
    assert all(np.isfinite(hit.score) for hit in hits)


def test_bad_arguments_are_refused_by_name(model):
    for name, value in {"top": 0, "rank": "best", "expansion": 2, "rnak": "sum"}.items():
        with pytest.raises(OptionError, match=name):
            model.search("oil", **{name: value})
    with pytest.raises(NotFoundError, match="99"):
        model.search(like="99")


def test_a_query_past_the_limit_is_refused_in_a_batch_too(model):
    for ask in (model.search, model.search_many):
        with pytest.raises(LimitError, match="1,000,000 characters"):
            ask("oil " * 250_001)


@pytest.mark.parametrize("count", [1, 10, 400, 9000])
@pytest.mark.parametrize("floor", [-np.inf, 0, 48])
def test_the_best_scores_are_those_of_a_full_sort(count, floor):
    scores = np.random.default_rng(0).integers(-50, 50, 5000).astype(float)
    scores[::3] = -np.inf
    expected = sorted((i for i in range(5000) if scores[i] > floor), key=lambda i: -scores[i])
    assert best(scores, count, above=floor).tolist() == expected[:count]
