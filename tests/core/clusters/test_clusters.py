"""Finding clusters, and what becomes of the names that a user gives them."""

import numpy as np
import pytest

from lsi_core import LsiError, Model
from lsi_core.bridge import clusters as calls
from lsi_core.bridge.session import Session
from lsi_core.clusters.partition import Points, partition
from lsi_core.clusters.regrouping import regrouped
from lsi_core.linalg.dense import unit_rows
from lsi_core.linalg.kmeans import group_sums, refined
from lsi_core.storage.model_file import from_bytes, to_bytes

SUBJECTS = [
    ("crude oil", "barrel refinery pipeline tanker drilling petrol rig well diesel opec"),
    ("interest rate", "bank loan mortgage savings credit deposit debt lender bond yield"),
    ("apple tree", "orchard blossom prune harvest cider pear branch graft root soil"),
]
SIZES = [60, 30, 15]


@pytest.fixture(scope="module")
def model():
    random = np.random.default_rng(1)
    texts = [
        f"{phrase}, {', '.join(random.choice(words.split(), 5))}, report"
        for (phrase, words), size in zip(SUBJECTS, SIZES, strict=True)
        for _ in range(size)
    ]
    return Model.fit(texts, k=6)


@pytest.fixture(scope="module")
def named(model):
    return model.rename_cluster(model.clusters(3)[1], "  Money \n matters ")


def membership(rows):
    return {row.label: set(row.documents) for row in rows}


def test_subjects_of_unlike_size_are_found_and_labelled_by_their_phrases(model):
    found = model.clusters(3)
    assert [(row.number, row.size) for row in found] == [(1, 60), (2, 30), (3, 15)]
    assert set(found[2].documents) == {str(number) for number in range(91, 106)}
    for row, (phrase, _) in zip(found, SUBJECTS, strict=True):
        assert row.label.startswith(phrase)
        assert (row.evidence[0].inside, row.evidence[0].outside) == (1, 0)
        assert "report" not in row.terms[:8]


def test_a_small_clique_does_not_take_the_place_of_one_of_two_close_subjects():
    random = np.random.default_rng(0)
    centres = np.array([[1, 0.3, 0], [1, -0.3, 0], [0, 0, 1]]) @ np.eye(3, 30)
    vectors = np.repeat(centres, 150, axis=0) + random.normal(0, 0.15, (450, 30))
    vectors[-40:, 20] += 2
    labels = partition(Points(unit_rows(vectors)), 3).reshape(3, 150)
    assert len({np.bincount(subject).argmax() for subject in labels}) == 3
    assert min(np.bincount(subject).max() for subject in labels) > 135


def test_a_book_whose_chapters_would_not_move_one_by_one_moves_whole():
    books = np.repeat(np.arange(8), 5)
    kinds = books % 2
    vectors = unit_rows(np.hstack((np.eye(8)[books], 0.4 * np.eye(2)[kinds])))
    astray = np.where(books < 2, 1 - kinds, kinds)
    assert refined(vectors, group_sums(vectors, astray, 2)).labels.tolist() == astray.tolist()
    assert regrouped(vectors, astray, books, [np.arange(8)]).tolist() == kinds.tolist()


def test_chapters_that_are_much_alike_still_go_with_their_kind_of_book():
    random, books = np.random.default_rng(3), np.repeat(np.arange(14), 10)
    vectors = random.normal(0, 0.13, (14, 60))[books] + random.normal(0, 0.03, (140, 60))
    vectors[:, :2] += np.column_stack((np.ones(140), np.where(books % 2, 0.3, -0.3)))
    # As an SVD would give them: the strongest dimensions first.
    u, s, _ = np.linalg.svd(vectors, full_matrices=False)
    assert partition(Points(unit_rows(u * s)), 2).tolist() == (books % 2).tolist()


@pytest.mark.parametrize("count", [2, 5, 12])
def test_the_automatic_number_is_the_planted_one(count):
    random = np.random.default_rng(count)
    truth = np.repeat(np.arange(count), 40)
    labels = partition(
        Points(unit_rows(np.eye(30)[truth] + random.normal(0, 0.1, (len(truth), 30)))), None
    )
    assert labels.tolist() == truth.tolist()


def test_documents_beyond_the_sample_are_placed_and_zero_vectors_are_not():
    truth = np.arange(3600) % 3
    vectors = unit_rows(np.eye(8)[truth] + np.random.default_rng(0).normal(0, 0.1, (3600, 8)))
    vectors[-3:], truth[-3:] = 0, -1
    assert partition(Points(vectors), 3).tolist() == truth.tolist()


def test_piles_of_copies_do_not_use_up_the_clusters():
    truth = np.repeat([0, 1], 500)
    vectors = np.eye(20)[truth] + np.random.default_rng(0).normal(0, 0.2, (1000, 20))
    for start in (0, 100, 500, 600):
        vectors[start : start + 40] = vectors[start]
    agreement = np.mean(partition(Points(unit_rows(vectors)), 2) == truth)
    assert max(agreement, 1 - agreement) > 0.98


@pytest.mark.parametrize("count", [1, 2, 7, 40])
def test_as_many_clusters_are_made_as_were_asked_for(model, count):
    found = model.clusters(count)
    assert len(found) == count
    assert sorted(d for row in found for d in row.documents) == sorted(model.corpus.ids)


def test_too_few_directions_and_empty_documents_are_explained():
    small = Model.fit(["oak elm", "oak elm", "the", "cod eel"], min_df=1)
    found = small.clusters(4)
    assert [row.documents for row in found] == [["1", "2"], ["4"]]
    assert {notice.code for notice in found.notices} == {"no-direction", "fewer-clusters"}
    assert small.assignment().tolist() == [0, 0, -1, 1]
    assert [row.label for row in Model.fit(["walrus"]).clusters()] == ["walrus"]


def test_a_name_stays_with_its_documents(model, named):
    wanted = membership(named.clusters())
    assert wanted["Money matters"] == set(model.clusters(3)[1].documents)
    for changed in (named.truncated(1), named.without_dimensions([2]), from_bytes(to_bytes(named))):
        assert membership(Model.of(changed).clusters()) == wanted
    refitted = membership(named.refit(local_weight="binary", stem=False).clusters())
    assert refitted["Money matters"] == wanted["Money matters"]


def test_an_edited_document_is_placed_anew_with_a_notice(named):
    found = named.edit("61", "cider from the orchard").add(["bank loan"]).clusters()
    assert "61" in found[2].documents
    assert "106" in membership(found)["Money matters"]
    assert [(notice.code, notice.count) for notice in found.notices] == [("joined-clusters", 2)]


def test_a_name_does_not_move_when_an_earlier_cluster_is_removed(named):
    rest = named.remove(*named.clusters()[0].documents)
    assert [(row.number, row.named) for row in rest.clusters()] == [(2, True), (3, False)]


def test_names_can_be_taken_back(model, named):
    labels = [row.label for row in model.clusters(3)]
    assert [row.label for row in named.rename_cluster(named.clusters()[1], "").clusters()] == labels
    assert [row.named for row in named.with_cluster_count(2).clusters()] == [False, False]


def test_a_cluster_of_another_clustering_cannot_be_named(model, named):
    with pytest.raises(LsiError, match="not one of this model's clusters"):
        named.rename_cluster(model.clusters(9)[-1], "Oil")
    with pytest.raises(LsiError, match="not its number"):
        model.rename_cluster(1, "Oil")


def test_the_page_cannot_name_a_cluster_that_changed_since_it_was_shown(model):
    session = Session(model.with_cluster_count(3))
    signature = calls.overview(session)["signature"]
    calls.choose(session, 2)
    with pytest.raises(LsiError, match="changed in the meantime"):
        calls.rename(session, 1, signature, "Oil")


def test_a_cluster_opens_as_a_model_of_its_own(model):
    opened = model.open_cluster(model.clusters(3)[2])
    alone = Model.fit([model.corpus.text(at) for at in range(90, 105)])
    assert opened.corpus.ids == list(model.corpus.ids[90:])
    assert opened.singular_values == pytest.approx(alone.singular_values)
