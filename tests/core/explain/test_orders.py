"""Orders of co-occurrence against powers of the dense adjacency matrix."""

import numpy as np
import pytest

from lsi_core import Model
from lsi_core.explain.cooccurrence import orders


@pytest.mark.parametrize("seed", range(4))
def test_the_order_is_the_length_of_the_shortest_chain(seed):
    random = np.random.default_rng(seed)
    texts = [" ".join(f"w{i}" for i in random.integers(50, size=2)) for _ in range(40)]
    model = Model.fit(texts, preset="textbook", k=2)
    present = np.array([[term in text.split() for text in texts] for term in model.terms])
    adjacent = present @ present.T
    expected, reach = np.zeros(adjacent.shape, int), adjacent
    for order in range(1, len(adjacent)):
        expected[reach & (expected == 0)] = order
        reach = reach @ adjacent
    assert {0, 1, 2, 3, 4} <= set(expected.ravel())
    others = random.permutation(len(adjacent))
    for term in range(len(adjacent)):
        assert orders(model, term, others).tolist() == expected[term, others].tolist()


def test_a_term_whose_documents_were_removed_is_not_connected():
    model = Model.fit(["oak elm", "elm ash", "ash yew"], preset="textbook").remove("3")
    ash, oak, yew = map(model.term, ["ash", "oak", "yew"])
    assert orders(model, oak, np.array([yew, ash, yew])).tolist() == [0, 2, 0]
    assert orders(model, yew, np.array([ash])).tolist() == [0]
    assert orders(model, oak, np.array([], int)).tolist() == []
