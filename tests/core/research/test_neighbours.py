import numpy as np
import pytest

from lsi_core import LsiError, Model
from lsi_core.explain.cooccurrence import orders
from lsi_core.research.thesaurus import headwords


def unit(vectors):
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


@pytest.mark.parametrize("scaling", ["scaled", "unscaled"])
@pytest.mark.parametrize("off", [(), (1,)])
def test_scores_are_the_cosines_of_a_dense_svd(garcia, scaling, off):
    model = garcia.refit(k=3, scaling=scaling).without_dimensions(off)
    u, s, vt = np.linalg.svd(model.matrix.dense().T, full_matrices=False)
    scale = s if scaling == "scaled" else 1
    terms, documents = (unit((side * scale)[:, len(off) :]) for side in (u, vt.T))
    expected = dict(zip(model.terms, terms @ terms[model.term("silver")], strict=True))
    del expected["silver"]
    found = model.neighbours("Silver", top=99)
    assert {row.term: row.score for row in found} == pytest.approx(expected)
    assert [row.score for row in found] == sorted((row.score for row in found), reverse=True)
    alike = {row.id: row.score for row in model.similar("1")}
    assert alike == pytest.approx(
        {"2": documents[0] @ documents[1], "3": documents[0] @ documents[2]}
    )


def test_neighbours_carry_their_order_of_cooccurrence(garcia):
    found = {row.term: row.order for row in garcia.neighbours("silver", top=99)}
    assert (found["truck"], found["gold"]) == (1, 2)


@pytest.mark.parametrize("asked", [["gold", "truck"], "gold, truck", "gold truck zebra"])
def test_several_terms_are_taken_by_their_mean_direction(garcia, asked):
    units = dict(zip(garcia.terms, unit(garcia.term_vectors), strict=True))
    found = garcia.neighbours(asked, top=99)
    assert found.terms == ["gold", "truck"]
    mean = unit(units.pop("gold") + units.pop("truck"))
    assert {row.term: row.score for row in found} == pytest.approx(
        {term: vector @ mean for term, vector in units.items()}
    )
    assert {row.term: row.near for row in found}["silver"] == "truck"
    assert bool(found.notices) == ("zebra" in asked)


def test_rare_terms_are_left_out_counted_and_can_be_let_in(subjects):
    guarded = subjects.neighbours("a3", top=20)
    everything = subjects.neighbours("a3", top=999, min_documents=1)
    assert guarded.min_documents == 4
    assert list(guarded) == [row for row in everything if row.documents >= 4][:20]
    passed_over = [r for r in everything if r.documents < 4 and r.score > guarded[-1].score]
    assert guarded.hidden == len(passed_over) > 0


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ("silvr", "closest spellings are “silver”"),
        ("", "at least one"),
        (",", "not a term"),
        (7, "words"),
    ],
)
def test_what_is_not_a_term_gets_its_reason(garcia, asked, message):
    with pytest.raises(LsiError, match=message):
        garcia.neighbours(asked)


def test_what_lies_outside_the_dimensions_has_no_cosine():
    model = Model.fit(["oak elm", "oak elm fir", "tuna", ""], preset="textbook", k=1)
    assert {row.term for row in model.neighbours("oak")} == {"elm", "fir"}
    assert [row.id for row in model.similar("1")] == ["2"]
    for nothing in (model.neighbours("tuna"), model.similar("3"), model.similar("4")):
        assert (list(nothing), nothing.notices[0].code) == ([], "no-direction")
    assert {entry.term: entry.neighbours for entry in model.thesaurus()}["tuna"] == []
    assert [sorted(group.terms) for group in model.term_groups()] == [["elm", "fir", "oak"]]


def test_a_model_of_one_word_answers_everything():
    model = Model.fit(["oak"])
    assert model.neighbours("oak") == model.similar("1") == model.duplicates() == []
    assert model.thesaurus()[0].neighbours == []
    assert model.thesaurus(min_documents=9)[0].neighbours == []
    assert model.term_groups(min_documents=9).notices[0].code == "no-terms"
    assert model.gaps("oak").lacks == []


def test_the_thesaurus_agrees_with_each_terms_own_list(subjects):
    found = subjects.thesaurus(top=5)
    assert sorted(entry.term for entry in found) == sorted(subjects.terms)
    for entry in found[::9]:
        alone = subjects.neighbours(entry.term, top=5)
        assert entry.scores == pytest.approx([row.score for row in alone], abs=1e-5)
        assert entry.term not in entry.neighbours


def test_orders_found_in_bulk_are_those_found_one_by_one(subjects):
    seen = set()
    for entry in subjects.thesaurus(top=100)[::7]:
        others = np.array([subjects.term(word) for word in entry.neighbours])
        assert entry.orders == orders(subjects, subjects.term(entry.term), others).tolist()
        seen.update(entry.orders)
    assert {0, 1, 2} <= seen


def test_the_thesaurus_can_be_cut_by_score_and_filtered(garcia):
    found = {entry.term: entry.neighbours for entry in garcia.thesaurus(min_score=0.9)}
    assert found["silver"] == ["delivery"]
    assert [garcia.terms[row] for row in headwords(garcia, "s")] == ["shipment", "silver"]


def test_groups_of_terms_follow_the_subjects(subjects):
    groups = subjects.truncated(3).term_groups(3)
    assert sorted("".join({term[0] for term in group.terms}) for group in groups) == ["a", "b", "c"]
    own = subjects.truncated(3).term_groups(2, terms=["a1", "b1", "a2", "b2", "zebra"])
    assert sorted(sorted(group.terms) for group in own) == [["a1", "a2"], ["b1", "b2"]]
    assert "zebra" in own.notices[0].message


def test_synonyms_are_accepted_and_rejected_in_any_spelling():
    model = Model.fit(["car cars car auto", "auto van", "van car"], min_df=1)
    reviewed = model.accept_synonyms("Cars", ["AUTO", "vans", "car"]).accept_synonyms("car", "auto")
    assert reviewed.synonyms() == reviewed.annotations["synonyms"] == {"car": ["auto", "van"]}
    assert model.synonyms() == {}
    dropped = reviewed.refit(extra_stop_words=["van"])
    assert dropped.reject_synonyms("cars", "van").synonyms() == {"car": ["auto"]}
    assert reviewed.reject_synonyms("car").annotations == {}
    with pytest.raises(LsiError, match="zebra"):
        model.accept_synonyms("car", "zebra")
