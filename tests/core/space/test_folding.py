import numpy as np
import pytest

from lsi_core import LsiError, Model

TREES = ["oak elm", "elm fir", "fir ash", "ash yew", "yew oak oak"]


@pytest.fixture
def model():
    return Model.fit(TREES, k=3)


def test_an_added_copy_lands_on_the_original(model):
    grown = model.add(["elm fir"])
    assert list(grown.corpus.ids) == ["1", "2", "3", "4", "5", "6"]
    np.testing.assert_allclose(grown.document_vectors[5], model.document_vectors[1])
    np.testing.assert_array_equal(grown.u, model.u)
    assert grown.search("elm fir", top=2)[1].id in {"2", "6"}


def test_words_that_were_ignored_are_named(model):
    notices = {notice.code: notice.message for notice in model.add(["oak zebra"]).notices}
    assert "zebra" in notices["ignored-words"]
    assert "1 document" in notices["folded-in"]


def test_a_refit_takes_added_documents_in(model):
    refitted, fresh = model.add(["oak zebra"]).refit(), Model.fit([*TREES, "oak zebra"], k=3)
    assert refitted.terms == fresh.terms
    assert refitted.notices == fresh.notices
    np.testing.assert_allclose(refitted.singular_values, fresh.singular_values)


def test_an_edit_keeps_the_id_and_the_place(model):
    edited = model.edit("2", "ash yew")
    assert [document.text for document in edited.corpus][:3] == ["oak elm", "ash yew", "fir ash"]
    assert list(edited.corpus.ids) == list(model.corpus.ids)
    np.testing.assert_allclose(edited.coordinates[1], model.coordinates[3])


def test_removing_keeps_the_other_ids(model):
    smaller = model.remove("1", "4")
    assert list(smaller.corpus.ids) == ["2", "3", "5"]
    np.testing.assert_array_equal(smaller.coordinates, model.coordinates[[1, 2, 4]])
    assert len(set(smaller.add(["oak", "elm"]).corpus.ids)) == 5


def test_the_last_document_cannot_be_removed(model):
    with pytest.raises(LsiError, match="at least one"):
        model.remove(*model.corpus.ids)
