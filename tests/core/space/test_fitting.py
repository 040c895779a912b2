import numpy as np
import pytest

from lsi_core import LsiError, Model
from lsi_core.base import memory

TREES = ["oak elm", "elm fir", "fir ash", "ash yew", "yew oak oak"]


def codes(model):
    return [notice.code for notice in model.notices]


def test_an_explicit_option_overrides_the_preset():
    options = Model.fit(TREES, preset="textbook", local_weight="log").options
    assert (options.local_weight, options.global_weight) == ("log", "none")


def test_a_new_preset_resets_what_presets_govern_and_keeps_k():
    options = Model.fit(TREES, preset="textbook", k=2).refit(preset="default").options
    assert (options.global_weight, options.stem, options.k) == ("entropy", True, 2)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"k": 0}, "k must be a whole number"),
        ({"k": 2.5}, "not 2.5"),
        ({"k": True}, "not True"),
        ({"stem": "no"}, "true or false"),
        ({"local_weight": "tf"}, "one of count, binary"),
        ({"preset": "book"}, "one of default, textbook"),
        ({"normalise": "none"}, "Did you mean normalize"),
    ],
)
def test_a_bad_option_is_refused_by_name(options, said):
    with pytest.raises(LsiError, match=said):
        Model.fit(TREES, **options)


def test_a_new_weighting_does_not_tokenise_again():
    model, stages = Model.fit(TREES), []
    changed = model.refit(global_weight="idf", progress=lambda stage, _: stages.append(stage))
    assert changed.counts is model.counts
    assert stages[0] == "Weighting terms"
    fresh = Model.fit(TREES, global_weight="idf")
    np.testing.assert_allclose(changed.singular_values, fresh.singular_values)


def test_a_lower_k_only_slices_the_factors():
    model = Model.fit(TREES, k=4)
    for lower in (model.truncated(2), model.refit(k=2)):
        assert lower.factors is model.factors
        np.testing.assert_array_equal(lower.u, model.u[:, :2])


def test_k_above_the_rank_is_lowered_with_a_notice():
    model = Model.fit(["oak elm", "oak elm", "fir ash"], preset="textbook", k=100_000)
    assert model.k == 2
    assert "k-lowered" in codes(model)


@pytest.mark.parametrize("copies", [1, 40])
def test_the_automatic_k_stays_below_the_rank(copies):
    words = [" ".join(f"{stem}{letter}" for letter in "abcdefghij") for stem in ("x", "y", "z")]
    assert Model.fit(words * copies, preset="textbook").k == 2


def test_a_cut_through_equal_singular_values_is_noticed():
    model = Model.fit(["oak", "elm", "fir"], preset="textbook", k=2)
    assert "equal-singular-values" in codes(model)
    assert codes(model.truncated(3)) == []


def test_shares_are_of_the_whole_matrix():
    model = Model.fit(TREES, k=5)
    assert model.shares.sum() == pytest.approx(1)
    assert model.truncated(2).shares.sum() == pytest.approx(model.shares[:2].sum())


def test_a_dimension_switched_off_leaves_the_reconstruction():
    model = Model.fit(TREES, k=3)
    rest = model.without_dimensions([2])
    removed = model.u @ model.coordinates.T - rest.u @ rest.coordinates.T
    np.testing.assert_allclose(
        removed, np.outer(model.u[:, 1], model.coordinates[:, 1]), atol=1e-12
    )
    with pytest.raises(LsiError, match="must stay on"):
        model.without_dimensions([1, 2, 3])


@pytest.mark.parametrize("scaling", ["scaled", "unscaled"])
def test_what_lies_outside_the_dimensions_has_no_direction(scaling):
    model = Model.fit(["oak elm", "oak elm fir", "tuna"], preset="textbook", scaling=scaling, k=1)
    assert np.abs(model.unit_documents[:, 0]).tolist() == pytest.approx([1, 1, 0])
    assert not model.unit_terms[model.term("tuna")].any()


@pytest.mark.parametrize(
    ("word", "said"), [("the", "stop word"), ("birch", "min_df"), ("oaak", "closest.*oak")]
)
def test_a_missing_term_gets_its_reason(word, said):
    model = Model.fit([*TREES, "the birch oak"], min_df=2)
    with pytest.raises(LsiError, match=said):
        model.term(word)


def test_a_k_past_the_limit_is_refused_before_the_svd():
    texts = [f"w{number}x w{number + 1}x" for number in range(2100)]
    with pytest.raises(LsiError, match="k can be at most 2,000"):
        Model.fit(texts, preset="textbook", k=2050)


def test_a_fit_that_cannot_get_its_memory_is_refused_with_a_remedy(monkeypatch):
    monkeypatch.setattr(memory, "memory_ceiling", lambda: 100)
    with pytest.raises(LsiError, match=r"GB of memory.*Lower k"):
        Model.fit(TREES)
