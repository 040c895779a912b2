"""The user's own work keeps its shape, and stays with the documents and terms that it names."""

import pytest

from lsi_core import Document, LsiError, Model
from lsi_core.base.corpus import Corpus
from lsi_core.base.errors import ModelFileError
from lsi_core.evaluation.judgments import own_judgments
from lsi_core.space.annotations import carried
from lsi_core.storage.adjustments import adjustments_of
from lsi_core.storage.model_file import from_bytes, to_bytes

TEXTS = ["oak elm trees", "elm fir trees", "gold silver", "silver tin"]


@pytest.fixture(scope="module")
def model():
    fitted = Model.fit(TEXTS, k=3).with_judgments({"q": "metal"}, {"q": ["3", "4"]})
    return fitted.judge("wood", "2", True).judge("wood", "4", False)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("past_queries", [["oak"]]),
        ("synonyms", ["oak"]),
        ("synonyms", {"oak": 7}),
        ("queries", [["q"]]),
        ("qrels", [["q", ["1", "2"], [1]]]),
        ("qrels", [["q", ["1"], [10**400]]]),
        ("judgments", [{"query": "oak", "id": 1, "relevant": True}]),
        ("topic_count", True),
        ("clusters", 7),
        ("clusters", {"count": 0}),
        ("clusters", {"kept": [{}]}),
        ("clusters", {"kept": [{"name": "", "members": ""}]}),
        ("clusters", {"kept": [{"name": "", "members": "abcd"}]}),
    ],
)
def test_a_wrong_shape_can_be_neither_set_nor_loaded(model, name, value):
    with pytest.raises(LsiError, match=name):
        model.annotated(name, value)
    with pytest.raises(ModelFileError, match=name):
        from_bytes(to_bytes(model), adjustments_of(model) | {"annotations": {name: value}})


@pytest.mark.parametrize(
    "value", [float("nan"), object(), {(1, 2): 3}], ids=["nan", "object", "key"]
)
def test_a_note_that_could_not_be_saved_is_refused_at_once(model, value):
    with pytest.raises(LsiError, match="JSON"):
        model.annotated("note", value)


def test_a_new_document_does_not_inherit_the_judgments_of_a_removed_one(model):
    changed = model.remove("4").add(["ash trees"])
    assert changed.corpus[3].id == "4"
    assert own_judgments(changed)[1] == {"q": {"3": 1}, "m1": {"2": 1}}


def test_work_outlasts_adding_editing_and_refitting(model):
    reviewed = model.accept_synonyms("oak", "elm")
    changed = reviewed.add(["ash"]).edit("2", "fir trees").refit(stem=False)
    assert changed.annotations == reviewed.annotations


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        ([*TEXTS[:2], "ash", *TEXTS[2:]], {"q": {"4": 1, "5": 1}, "m1": {"2": 1, "5": 0}}),
        ([*TEXTS[:2], TEXTS[3]], {"q": {"3": 1}, "m1": {"2": 1, "3": 0}}),
        ([*TEXTS[:3], "silver, tin"], {"q": {"3": 1, "4": 1}, "m1": {"2": 1, "4": 0}}),
    ],
    ids=["inserted", "deleted", "edited"],
)
def test_judgments_follow_lines_whose_positions_change(model, texts, expected):
    fresh = Model.fit(texts)
    for name, value in carried(model.annotations, model.corpus, Corpus.of_texts(texts)).items():
        fresh = fresh.annotated(name, value)
    assert own_judgments(fresh)[1] == expected


@pytest.mark.parametrize(
    ("texts", "kept"),
    [([f"Title {text}" for text in TEXTS], True), (["ash", "yew", "lead", TEXTS[3]], False)],
    ids=["a column more", "other material"],
)
def test_work_is_carried_only_to_mostly_the_same_documents(model, texts, kept):
    found = carried(model.annotations, model.corpus, Corpus.of_texts(texts))
    assert found == (model.annotations if kept else {})


def test_an_edit_keeps_metadata_unless_it_brings_some():
    dated = Model.fit([Document("a", "oak elm", metadata={"year": 1990}), Document("b", "elm")])
    assert dated.edit("a", "oak").corpus[0].metadata == {"year": 1990}
    again = Document("a", "oak", metadata={"year": 2000})
    assert dated.edit("a", again).corpus[0].metadata == {"year": 2000}


def test_dimensions_stay_off_until_there_are_new_ones(model):
    off = model.without_dimensions([1, 3])
    assert off.refit(rank="cosine").switched_off == (1, 3)
    assert off.refit(k=2).switched_off == (1,)
    assert off.refit(k=1).switched_off == off.refit(local_weight="count").switched_off == ()
