from collections import Counter

import numpy as np
import pytest

from lsi_core import Model
from lsi_core.base.progress import silent
from lsi_core.research.minhash import likely_pairs


def overlap(left, right):
    left, right = Counter(left.split()), Counter(right.split())
    return (left & right).total() / (left | right).total()


def words(numbers):
    return " ".join(f"w{number}" for number in numbers)


def fitted(texts):
    return Model.fit(texts, preset="textbook", k=2)


@pytest.mark.parametrize("threshold", [0.5, 0.8, 0.9])
def test_edited_copies_are_found_with_their_exact_overlap(threshold):
    random = np.random.default_rng(2)
    originals = random.integers(0, 400, (60, 40))
    edited = originals.copy()
    for index, row in enumerate(edited):
        row[: index % 20] = random.integers(0, 400, index % 20)
    texts = [words(row) for row in (*originals, *edited)]
    true = {(str(i + 61), str(i + 1)): overlap(texts[i], texts[i + 60]) for i in range(60)}
    found = fitted(texts).duplicates(threshold=threshold)
    expected = {pair: score for pair, score in true.items() if score >= threshold}
    assert {(row.id, row.original): row.score for row in found} == pytest.approx(expected)
    assert {row.id for row in found if row.identical} == {"61", "81", "101"}


def test_documents_on_one_subject_are_not_duplicates(subjects):
    narrow = subjects.truncated(3)
    assert narrow.similar("1")[0].score > 0.999
    assert narrow.duplicates() == []


def test_a_chain_of_small_edits_does_not_join_its_ends():
    texts = [words(range(start, start + 30)) for start in range(40)]
    found = fitted(texts).duplicates()
    assert len(found) >= 25
    assert not {row.id for row in found} & {row.original for row in found}
    assert all(overlap(texts[int(r.id) - 1], texts[int(r.original) - 1]) >= 0.8 for r in found)


def test_blank_documents_are_not_copies_but_repeated_stop_words_are():
    model = Model.fit(["", "", "to be or not", "to be or not", "oak elm", "Oak, elm!", "Oak, elm!"])
    found = [(row.id, row.original, row.identical) for row in model.duplicates()]
    assert found == [("6", "5", False), ("7", "5", False), ("4", "3", True)]


def test_unknown_words_keep_folded_in_documents_apart():
    model = fitted(["oak elm", "fir ash"]).add(["oak tuna cod", "oak pike carp", "Oak tuna cod."])
    assert [(row.id, row.original) for row in model.duplicates()] == [("5", "3")]


def test_a_crowd_of_alike_documents_costs_a_bounded_number_of_pairs_each():
    model = fitted([f"{words(range(30))} x{i}" for i in range(1500)])
    earlier, _ = likely_pairs(model.counts.matrix, np.arange(1500), 0.8, silent)
    assert len(earlier) < 30 * 1500
    assert len(model.duplicates()) == 1499
