import pytest

from lsi_core import Model
from lsi_core.advice.findings import Fix

TEXTS = ["oaks oak oak oak elm", "oak elm fir", "elm yew yew"]


def terms(model, *arguments, **wanted):
    return [row.term for row in model.term_counts(*arguments, **wanted)]


def test_terms_are_counted_sorted_searched_and_paged():
    model = Model.fit(TEXTS, min_df=2)
    assert [(row.rank, row.term, row.count, row.documents) for row in model.term_counts()] == [
        (1, "oak", 5, 2),
        (2, "elm", 3, 3),
        (3, "yew", 2, 1),
        (4, "fir", 1, 1),
    ]
    assert terms(model, sort="term", start=1, top=2) == ["fir", "oak"]
    assert terms(model, sort="documents", top=1) == ["elm"]
    assert terms(model, sort="weight", reverse=True) == ["elm", "oak", "yew", "fir"]
    assert (terms(model, "E"), terms(model, "Oaks")) == (["elm", "yew"], ["oak"])
    assert model.term_counts("fir")[0].weight is None


def test_counts_that_follow_zipfs_law_have_a_slope_of_minus_one():
    curve = Model.fit([f"w{rank} " * (2520 // rank) for rank in range(1, 11)]).zipf()
    assert curve.slope == pytest.approx(-1)
    assert curve.line == [(1, pytest.approx(2520)), (10, pytest.approx(252))]


def test_stopping_a_word_takes_all_its_forms_even_if_it_was_kept():
    model = Model.fit(TEXTS, keep_words=["oaks"], extra_stop_words=["fir"])
    assert terms(model.fix(Fix("", stop_words=("oak",)))) == ["elm", "yew"]
