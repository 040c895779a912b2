"""Dimensions and their slices, NMF topics, and tags."""

import json

import numpy as np
import pytest

from lsi_core import LsiError, Model
from lsi_core.base.results import plain
from lsi_core.topics import additive

GOLD = [
    "Shipment of gold damaged in a fire.",
    "Delivery of silver arrived in a silver truck.",
    "Shipment of gold arrived in a truck.",
]
TREES, FISH = "oak oak oak elm elm fir", "cod cod cod eel eel ray"


@pytest.fixture(scope="module")
def gold():
    return Model.fit(GOLD, preset="textbook", k=3)


@pytest.fixture(scope="module")
def nature():
    texts = [TREES, TREES, TREES, FISH, FISH, f"{FISH} {FISH} {TREES}", ""]
    return Model.fit(texts, preset="textbook", k=1)


def test_a_dimension_has_the_published_strength_and_poles(gold):
    first, second, _ = gold.topics()
    assert [first.strength, second.strength] == pytest.approx([4.0989, 2.3616], abs=1e-4)
    assert first.negative.terms == first.negative.documents == []
    assert second.positive.terms[0].term == "silver"
    assert second.positive.terms[0].weight == pytest.approx(0.6093, abs=1e-4)
    assert [row.id for row in second.negative.documents] == ["1", "3"]
    assert second.negative.documents[0].weight == pytest.approx(-0.6492, abs=1e-4)
    assert sum(row.share for row in gold.topics()) == pytest.approx(1)


def test_all_the_slices_add_up_to_the_counts(gold):
    total = np.zeros((3, 11))
    for number in (1, 2, 3):
        part = gold.dimension_slice(number)
        rows = [gold.terms.index(row.term) for row in part.terms]
        total[np.ix_([int(row.id) - 1 for row in part.documents], rows)] += part.values.T
    assert total == pytest.approx(gold.matrix.dense(), abs=1e-6)


def test_a_dimension_that_is_switched_off_stays_listed(gold):
    listed = gold.without_dimensions([1]).topics()
    assert [row.on for row in listed] == [False, True, True]
    assert [row.label for row in listed] == [row.label for row in gold.topics()]
    with pytest.raises(LsiError, match="from 1 to 3"):
        gold.dimension(4)


def test_nmf_recovers_the_parts_that_the_documents_were_made_of(nature):
    found = {row.label: row for row in nature.nmf_topics(2)}
    assert set(found) == {"oak / elm / fir", "cod / eel / ray"}
    weights = [row.weight for row in found["oak / elm / fir"].terms[:3]]
    assert weights == pytest.approx(np.array([3, 2, 1]) / 14**0.5, abs=0.02)
    assert sum(row.share for row in found.values()) == pytest.approx(1)


def test_a_mixed_document_gets_both_tags_and_an_empty_one_none(nature):
    tags = nature.with_topic_count(2).tags()
    assert tags[0] == ["oak / elm / fir"]
    assert tags[5:] == [["cod / eel / ray", "oak / elm / fir"], []]


def test_more_topics_than_the_matrix_holds_get_a_notice(nature):
    found = nature.nmf_topics(9)
    assert (len(found), found.notices[0].code) == (2, "fewer-topics")
    assert Model.fit(["walrus"]).tags() == [["walrus"]]


def test_documents_outside_the_sample_are_tagged_too(monkeypatch):
    monkeypatch.setattr(additive, "_SAMPLE", 10)
    tags = Model.fit([TREES, FISH, TREES] * 20, preset="textbook").tags(2)
    assert tags == [["oak / elm / fir"], ["cod / eel / ray"], ["oak / elm / fir"]] * 20


@pytest.mark.parametrize("seed", range(12))
def test_any_tiny_corpus_has_finite_topics_and_clusters(seed):
    random = np.random.default_rng(seed)
    words = ["oak", "elm", "cod", "eel", "42"]
    texts = [" ".join(random.choice(words, random.integers(4))) for _ in range(seed)]
    options = {"scaling": ["scaled", "unscaled"][seed % 2], "k": 1 + seed % 3, "min_df": 1}
    model = Model.fit([*texts, "oak cod"], **options).add(["elm", "walrus"])
    found = [model.topics(), model.nmf_topics(), model.clusters(), model.dimension_slice(1)]
    assert "NaN" not in json.dumps(plain(found))
    assert len(model.tags()) == len(model.assignment()) == seed + 3
    assert (model.tags()[-1], model.assignment()[-1]) == ([], -1)
