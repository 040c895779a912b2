import datetime
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from lsi_core.base.corpus import Corpus, Document
from lsi_core.base.errors import ReadError
from lsi_core.reading.corpora import as_corpus, joined


@pytest.mark.parametrize("make", [list, tuple, iter, np.array, lambda x: np.array(x, object)])
def test_any_iterable_of_texts_is_numbered_from_one(make):
    assert list(as_corpus(make(["Oak", "Elm"]))) == [Document("1", "Oak"), Document("2", "Elm")]


def test_a_corpus_and_a_reading_pass_through(read_file):
    reading = read_file("", "Oak\nElm")
    assert as_corpus(reading) is as_corpus(reading.corpus) is reading.corpus


def test_a_later_change_to_the_list_does_not_reach_the_corpus():
    texts = ["Oak"]
    corpus = as_corpus(texts)
    texts[0] = "Elm"
    assert corpus.text(0) == "Oak"


def test_missing_values_are_empty_documents():
    corpus = as_corpus([None, float("nan"), np.float32("nan"), np.str_("Oak\ud800")])
    assert [document.text for document in corpus] == ["", "", "", "Oak\ufffd"]


def test_documents_and_dicts_keep_ids_titles_and_metadata():
    record = {"id": np.int64(7), "text": "Elm", "day": datetime.date(2024, 2, 1), "x": np.nan}
    first = Document("a", "Oak", "Tree", {"text": "kept"})
    assert list(as_corpus([first, record, "Fir"])) == [
        first,
        Document("7", "Elm", "", {"day": "2024-02-01", "x": None}),
        Document("3", "Fir"),
    ]
    assert record["text"] == "Elm"


class Index(list):
    """What is used of a pandas index."""

    nlevels, inferred_type, name = 1, "integer", None


@pytest.mark.parametrize(("name", "ids"), [(None, ["1", "2"]), ("sku", ["7", "9"])])
def test_a_frame_reads_as_a_table_with_ids_from_a_named_index(name, ids):
    reviews = ["The parcel came late", "Nobody answered the phone"]
    rows = [{"title": "Bad", "review": review} for review in reviews]
    frame = SimpleNamespace(columns=list(rows[0]), index=Index([7, 9]), to_dict=lambda _: rows)
    frame.index.name = name
    corpus = as_corpus(frame)
    assert (corpus.ids, corpus.fields) == (ids, {"title": ["Bad", "Bad"], "text": reviews})


def test_a_mapping_gives_ids():
    assert list(as_corpus({"a": "Oak", 2: "Elm"})) == [Document("a", "Oak"), Document("2", "Elm")]


@pytest.mark.parametrize(
    ("documents", "message"),
    [
        ("Oak and elm", "not one str"),
        (Path("notes.txt"), r"read\(path\)"),
        (7, "not 7"),
        (None, "not None"),
        (["Oak", 7], "Document 2 is of type int"),
        ([["oak", "elm"]], "Document 1 is of type list"),
        ([b"Oak"], "bytes"),
        ([{"year": 2020}], "No column of text"),
    ],
)
def test_other_values_are_refused_by_name(documents, message):
    with pytest.raises(ReadError, match=message):
        as_corpus(documents)


def test_added_documents_carry_the_positions_on():
    first = as_corpus(["Oak", "Elm", "Fir"])
    assert joined(first, as_corpus(["Ash", "Yew"])).ids == ["1", "2", "3", "4", "5"]
    assert joined(first.take([0, 2]), as_corpus(["Ash"])).ids == ["1", "3", "4"]


def test_added_documents_keep_their_own_ids_and_fields():
    more = as_corpus([Document("a", "Elm", "Tree"), Document("b", "Fir")])
    assert list(joined(as_corpus({"a": "Oak"}), more)) == [
        Document("a", "Oak"),
        Document("a-2", "Elm", "Tree"),
        Document("b", "Fir"),
    ]


def test_a_label_leaves_out_the_rules_around_a_heading():
    corpus = Corpus.of_texts(["=======\nPrinters\n=======\nA - B", "----", "x____y"])
    assert [corpus.label(at) for at in range(3)] == ["Printers A - B", "----", "x____y"]
