import numpy as np
import pytest

from lsi_core import LsiError, Model
from lsi_core.research.profiles import heaviest_terms


def cosine(left, right):
    return left @ right / np.linalg.norm(left) / np.linalg.norm(right)


def test_a_documents_closest_terms_are_split_into_had_and_lacked(garcia):
    found = garcia.gaps(document_id="2")
    assert {row.term: row.uses for row in found.has}["silver"] == 2
    found = garcia.gaps("silver zebra", top=3)
    assert [row.term for row in found.has] == ["silver"]
    assert [row.term for row in found.lacks] == ["delivery", "arrived", "truck"]
    expected = cosine(garcia.transform(["silver"])[0], garcia.term_vectors[garcia.term("truck")])
    assert found.lacks[2].score == pytest.approx(expected)
    assert (found.covered, found.closest) == (1, 3)
    assert "zebra" in found.notices[0].message


def test_a_pasted_document_has_the_gaps_of_the_fitted_one(subjects):
    pasted, fitted = subjects.gaps(subjects.corpus.text(4)), subjects.gaps(document_id="5")
    assert [row.term for row in pasted.lacks] == [row.term for row in fitted.lacks]
    assert {row.term[0] for row in pasted.lacks} == {"b"}
    assert subjects.gaps("zebra").notices[0].code == "no-direction"


def test_all_pairs_come_closest_first_and_a_text_without_terms_last(garcia):
    texts = ["gold fire", "silver truck", "zebra", "delivery truck"]
    vectors, found = garcia.transform(texts), garcia.compare(texts)
    assert (found[0].first, found[0].second, found[0].shared) == (2, 4, ["truck"])
    for pair in found[:3]:
        assert pair.score == pytest.approx(
            cosine(vectors[pair.first - 1], vectors[pair.second - 1])
        )
    assert [pair.score for pair in found[3:]] == [None] * 3
    assert garcia.compare(texts, top=2) == found[:2]


def test_one_text_is_compared_with_many(garcia):
    found = garcia.compare(garcia.corpus, to="gold silver truck")
    scores = {pair.second: pair.score for pair in found}
    assert scores == pytest.approx({2: 0.99099, 3: 0.44796, 1: -0.05395}, abs=1e-4)


def test_sentences_are_compared_with_the_next_or_with_another_texts(garcia):
    flow = garcia.compare_sentences("Silver came. The delivery too. Then a fire.")
    assert [(pair.first, pair.second) for pair in flow] == [(1, 2), (2, 3)]
    assert flow[0].score == pytest.approx(1)
    assert flow.mean == pytest.approx((flow[0].score + flow[1].score) / 2)
    matched = garcia.compare_sentences("Silver came. Fire broke out.", "Zebra. Damaged. Delivery.")
    assert [(pair.first, pair.second) for pair in matched] == [(1, 3), (2, 2)]


@pytest.mark.parametrize(
    ("texts", "message"), [(["gold"], "at least 2"), ("gold", "a list"), (["gold"] * 5001, "5,000")]
)
def test_too_few_or_too_many_texts_are_refused(garcia, texts, message):
    with pytest.raises(LsiError, match=message):
        garcia.compare(texts)


def test_a_term_shows_in_context_as_it_was_written():
    long = "Filler words here. " * 200 + "Two  TRUCKS\nleft the yard. " + "More filler. " * 9
    model = Model.fit([long, "A truck.", "Untrucked vans."], min_df=1)
    lines = {line.id: line for line in model.contexts("truck", width=14)}
    assert set(lines) == {"1", "2"}
    assert (lines["1"].before, lines["1"].word, lines["1"].after) == (
        "…here. Two ",
        "TRUCKS",
        " left the…",
    )
    assert (lines["2"].before, lines["2"].after) == ("A ", ".")


def test_a_term_of_no_weight_still_shows_in_context():
    model = Model.fit(["oak elm", "oak fir", "oak ash"], min_df=1)
    assert [line.id for line in model.contexts("oak")] == ["1", "2", "3"]
    assert model.neighbours("oak").notices[0].option == "global_weight"


def test_a_phrase_and_a_title_show_in_context():
    documents = [
        {"title": "Crude oil", "text": "Crude, oil."},
        {"title": "", "text": "crude oil up"},
    ]
    model = Model.fit(documents, ngrams=2, min_df=1)
    assert {line.word for line in model.contexts("crude oil")} == {"Crude oil", "crude oil"}


def test_a_profile_gives_the_facts_or_the_reason():
    model = Model.fit(
        ["the cars car car", "car van", "van yak", "van"], global_weight="idf", min_df=2
    )
    car = model.term_profile("Cars")
    assert (car.term, car.spellings, car.documents, car.uses) == ("car", ["car", "cars"], 2, 4)
    assert (car.weight, car.formula) == (pytest.approx(np.log(2)), "ln(n / df)")
    assert car.strongest[0].id == "1"
    assert "min_df" in model.term_profile("yak").reason
    assert model.contexts("yak")[0].id == "3"
    assert model.term_profile("the").is_stop_word
    assert [row.term for row in heaviest_terms(model, "2")] == ["car", "van"]
