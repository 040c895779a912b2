import numpy as np
import pytest

from lsi_core import Model
from lsi_core.linalg.dense import unit_rows
from lsi_core.maps import layout as layouts
from lsi_core.maps.layout import layout
from lsi_core.maps.nearby import Index
from lsi_core.maps.repulsion import exact_repulsion, repulsion

SUBJECTS = ("oak", "cod", "jet", "pie")


def planted(count):
    """Document i draws its words from subject i % 4, and two from a stock that all share."""
    random = np.random.default_rng(1)
    texts = [
        " ".join(
            [f"{SUBJECTS[i % 4]}{letter}" for letter in random.choice(list("abcdefghijkl"), 5)]
            + [f"any{letter}" for letter in random.choice(list("abcdefgh"), 2)]
        )
        for i in range(count)
    ]
    return Model.fit(texts, k=12, stem=False)


def share_beside_their_own(positions):
    distances = np.square(positions[:, None] - positions).sum(axis=2)
    np.fill_diagonal(distances, np.inf)
    return np.mean(distances.argmin(axis=1) % 4 == np.arange(len(positions)) % 4)


@pytest.fixture(scope="module")
def model():
    return planted(160)


def test_subjects_lie_further_apart_than_they_are_wide(model):
    groups = layout(model).positions.reshape(-1, 4, 2).swapaxes(0, 1)
    centres = groups.mean(axis=1)
    gaps = np.linalg.norm(centres[:, None] - centres, axis=2)[np.triu_indices(4, 1)]
    assert gaps.min() > 3 * np.linalg.norm(groups - centres[:, None], axis=2).mean()


def test_the_same_documents_give_the_same_layout_and_report_progress(model):
    shares = []
    again = layout(planted(160), lambda _, done: shares.append(done))
    assert np.array_equal(again.positions, layout(model).positions)
    assert 0 == min(shares) < 0.9 < max(shares) <= 1


def test_terms_and_the_query_land_among_their_documents(model):
    found = model.map(query="jeta jetb")

    def subject_at(position):
        return SUBJECTS[np.square(found.documents - position).sum(axis=1).argmin() % 4]

    assert found.dimensions == ()
    assert subject_at(found.query) == "jet"
    for word, position in zip(found.words, found.terms, strict=True):
        assert word[:3] in ("any", subject_at(position))


def test_documents_beyond_the_landmarks_join_their_own_subject(monkeypatch):
    monkeypatch.setattr(layouts, "LANDMARKS", 100)
    assert share_beside_their_own(layout(planted(400)).positions) > 0.98


def test_a_corpus_large_enough_for_the_grid_and_the_cells_keeps_its_subjects_apart():
    assert share_beside_their_own(layout(planted(1100)).positions) > 0.98


@pytest.mark.parametrize(
    ("texts", "k"),
    [(["oak elm"], 1), (["oak elm", "elm fir"], 1), (["oak elm"] * 40, 1), (["oak", "", "elm"], 2)],
)
def test_degenerate_corpora_have_finite_maps(texts, k):
    model = Model.fit(texts, preset="textbook", k=k)
    for view in ("axes", "neighbours"):
        found = model.map(view=view, query="oak")
        assert np.isfinite(np.vstack((found.documents, found.terms, found.query))).all()
        assert "nan" not in found.svg()


def test_a_layout_with_no_document_has_no_place_for_a_query():
    found = Model.fit(["oak elm", "elm fir"]).add(["the"]).remove("1", "2")
    found = found.map(view="neighbours", query="oak")
    assert (found.ids, found.words, found.query) == ([], [], None)


@pytest.mark.parametrize("spread", [0.1, 2, 8])
def test_the_grid_gives_the_forces_of_all_pairs(spread):
    points = (np.random.default_rng(0).normal(size=(2, 800)) * spread).astype(np.float32)
    exact = exact_repulsion(points)
    assert np.linalg.norm(repulsion(points, 1) - exact) < 0.12 * np.linalg.norm(exact)


def test_the_index_finds_most_true_neighbours():
    random = np.random.default_rng(0)
    vectors = unit_rows(random.normal(size=(2000, 6))).astype(np.float32)
    rows, _ = Index.of(vectors).search(vectors[:100], 10)
    true = np.argsort(-vectors[:100] @ vectors.T, axis=1)[:, :10]
    assert np.mean([len(set(a) & set(b)) for a, b in zip(rows, true, strict=True)]) > 9
