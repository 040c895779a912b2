"""Explanations add up, and their chains are true of the texts."""

from itertools import pairwise

import numpy as np
import pytest

from lsi_core import LsiError, Model
from lsi_core.explain.cooccurrence import orders

GOLD = [
    "Shipment of gold damaged in a fire.",
    "Delivery of silver arrived in a silver truck.",
    "Shipment of gold arrived in a truck.",
]


@pytest.fixture(scope="module")
def gold():
    return Model.fit(GOLD, preset="textbook", k=2)


@pytest.fixture(scope="module")
def texts():
    random = np.random.default_rng(3)
    return [" ".join(f"w{i}" for i in random.integers(60, size=3)) for _ in range(26)]


def assert_true_of(texts, path):
    assert [step.terms for step in path.links] == list(pairwise(path.terms))
    for step in path.links:
        holding = {str(i) for i, t in enumerate(texts, 1) if set(step.terms) <= set(t.split())}
        assert step.count == len(holding) > 0
        assert {document.id for document in step.documents} <= holding


def test_silver_reaches_the_third_document_by_way_of_truck_and_arrived(gold):
    cell = gold.explain("silver", "3")
    assert (round(cell.value, 4), cell.original, cell.count) == (0.3961, 0, 0)
    assert [path.terms for path in cell.paths[:2]] == [["silver", "arrived"], ["silver", "truck"]]
    assert [document.id for document in cell.paths[0].links[0].documents] == ["2"]
    assert {part.term: part.order for part in cell.contributions}["gold"] == 2


@pytest.mark.parametrize("options", [{}, {"preset": "textbook"}])
def test_both_sums_make_the_cell(texts, options):
    texts = [*texts, "w1 w2 w2 w30", "zebra"]
    model = Model.fit(texts[:-2], k=6, **options).without_dimensions([2]).add(texts[-2:])
    table, original = model.table(), model.table("a").values
    for row in range(0, len(model.terms), 7):
        for column, document_id in enumerate(table.columns):
            cell = model.explain(model.terms[row], document_id)
            expected = pytest.approx(table.values[row, column], abs=1e-9)
            assert cell.value == expected
            assert sum(part.weight * part.affinity for part in cell.contributions) == expected
            assert sum(part.u * part.s * part.v for part in cell.dimensions) == expected
            assert cell.original == original[row, column]
            for path in cell.paths:
                assert_true_of(texts, path)
    assert {part.dimension for part in cell.dimensions} == {1, 3, 4, 5, 6}
    assert [notice.code for notice in cell.notices] == ["empty-document"]


def test_a_pair_has_true_chains_as_short_as_its_order(texts):
    model, seen = Model.fit(texts, preset="textbook", k=4), set()
    for first in range(0, len(model.terms), 6):
        others = np.delete(np.arange(len(model.terms)), first)
        for second, order in zip(others, orders(model, first, others), strict=True):
            pair = model.cooccurrence(model.terms[first], model.terms[second])
            seen.add(pair.order)
            assert pair.order == order
            assert bool(pair.paths) == (order > 1) or order == 1
            for path in pair.paths:
                assert (path.terms[0], path.terms[-1]) == (pair.first, pair.second)
                assert len(path.links) == max(order, 2)
                assert_true_of(texts, path)
    assert {1, 2, 3, 4} <= seen


def test_specific_words_are_better_bridges_than_those_found_everywhere(gold):
    pair = gold.cooccurrence("silver", "gold")
    assert (pair.order, pair.bridges, pair.together.count) == (2, 5, 0)
    assert pair.truncated == pytest.approx(
        gold.table("term-term", terms=["silver", "gold"]).values[0, 1]
    )
    model = Model.fit(["the car engine", "the auto engine", *["the"] * 5], preset="textbook")
    assert [path.terms[1] for path in model.cooccurrence("car", "auto").paths] == ["engine", "the"]


def test_terms_of_separate_subjects_are_not_connected_and_may_have_no_cosine():
    model = Model.fit(["oak elm", "oak ash", "cod eel"], preset="textbook", k=1)
    pair = model.cooccurrence("oak", "cod")
    assert (pair.order, pair.paths, pair.cosine) == (0, [], None)
    assert "cod" in pair.notices[0].message


def test_one_term_twice_is_refused(gold):
    with pytest.raises(LsiError, match="two different terms"):
        gold.cooccurrence("gold", "Gold")
