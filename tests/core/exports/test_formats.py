import csv
import json
import runpy

import numpy as np
import pytest

from lsi_core import LsiError, Model
from lsi_core.bridge.dispatch import answer
from lsi_core.bridge.session import Session
from lsi_core.exports.formats import FORMATS
from lsi_core.exports.spreadsheet import csv_chunks

GOLD = [
    "Shipment of gold damaged in a fire",
    "Delivery of silver arrived in a silver truck",
    "Shipment of gold arrived in a truck",
]
AWKWARD = [
    {"id": "=1+1", "title": "Gold\tfire", "text": 'gold, "damaged"\nin a fire', "tags": "mine"},
    {"id": "b c", "text": "@silver truck arrived", "price": -3, "more": {"a": [1]}},
    {"id": "b_c", "text": "gold truck arrived"},
    {"id": "empty", "text": "of the"},
]


@pytest.fixture(scope="module")
def gold():
    return Model.fit(GOLD, preset="textbook", k=2)


@pytest.fixture(scope="module")
def awkward():
    return Model.fit(AWKWARD, k=2)


@pytest.fixture
def exported(tmp_path):
    """The text of each file of an export."""

    def export(model, format, **options):
        written = model.export(format, tmp_path / "out.x", **options)
        export.notices = [notice.code for notice in written.notices]
        return [(tmp_path / file.path).read_bytes().decode() for file in written]

    return export


def cells(text):
    assert text.startswith("\ufeff")
    return list(csv.reader(text[1:].splitlines(keepends=True)))


def test_text_that_would_be_a_formula_stays_text_and_numbers_stay_numbers():
    row = ["=A1", "+1", "-1", "@x", "\tx", "\rx", -1, -0.5, ["=a", "b"], None, "a=b"]
    expected = ["'=A1", "'+1", "'-1", "'@x", "'\tx", "'\rx", "-1", "-0.5", "'=a, b", "", "a=b"]
    assert cells("".join(csv_chunks(row, [row]))) == [expected, expected]


def test_the_csv_of_ak_holds_the_published_values(gold, exported):
    header, *rows = cells(*exported(gold, "csv"))
    values = {name: list(map(float, numbers)) for name, *numbers in rows}
    assert header == ["term", "1", "2", "3"]
    assert values["silver"][2] == pytest.approx(0.3961, abs=1e-4)
    assert sum(map(sum, values.values())) == pytest.approx(21.9610, abs=1e-4)


def test_ids_stay_text_along_both_sides_of_a_matrix(awkward, exported):
    header, *rows = cells(*exported(awkward, "csv", matrix="document-document"))
    assert header[1:] == [row[0] for row in rows] == ["'=1+1", "b c", "b_c", "empty"]


def test_documents_keep_their_own_columns_beside_cluster_and_tags(awkward, exported):
    header, *lines = cells(*exported(awkward, "documents-csv"))
    first, second, _, empty = (dict(zip(header, line, strict=True)) for line in lines)
    assert (first["text"], first["tags (original)"]) == (AWKWARD[0]["text"], "mine")
    assert (second["text"][:2], second["price"], second["more"]) == ("'@", "-3", '{"a": [1]}')
    assert first["cluster"] == next(c.label for c in awkward.clusters() if "=1+1" in c.documents)
    assert first["tags"]
    assert empty["tags"] == ""


def test_word2vec_tokens_hold_no_space_and_stay_distinct(awkward, exported):
    header, *lines = exported(awkward, "word2vec", vectors="documents")[0].splitlines()
    assert header == "3 2"
    assert [line.split(" ")[:-2] for line in lines] == [["=1+1"], ["b_c_2"], ["b_c"]]
    assert exported.notices == ["no-direction"]


def test_the_projector_gets_two_dimensions_and_a_header_only_over_several_columns(
    gold, awkward, exported
):
    vectors, labels = exported(gold.truncated(1), "projector")
    assert np.loadtxt(vectors.splitlines(), delimiter="\t").shape == (11, 2)
    assert sorted(labels.splitlines()) == gold.terms
    vectors, labels = exported(awkward, "projector", vectors="documents")
    table = [line.split("\t") for line in labels.splitlines()]
    assert len(table) == len(vectors.splitlines()) + 1
    assert all(len(row) == 3 and all(row) for row in table)


def test_synonyms_keep_their_own_word_escape_and_leave_out_what_an_engine_drops(gold, exported):
    reviewed = {"gold": ["silver", "of", "&", "bank of england"], "#1,000": ["x=>y\\z"], "a": ["b"]}
    (text,) = exported(gold.annotated("synonyms", reviewed), "synonyms")
    assert text.splitlines()[1:] == [
        r"\#1\,000 => \#1\,000, x\=>y\\z",
        "gold => gold, silver",
    ]
    assert exported.notices == ["synonyms-left-out"]


def test_without_a_review_only_words_that_could_be_swapped_are_exported(exported):
    texts = ["my car is not your automobile", "mach number", "in april or else in june"]
    texts += ["x is not the same as y", "left and right"]
    (text,) = exported(Model.fit(texts * 2, k=5), "synonyms")
    comment, *rules = text.splitlines()
    assert "unreviewed" in comment
    assert sorted(rules) == ["automobile => automobile, car", "car => car, automobile"]


def test_a_column_of_links_is_exported_once(exported):
    rows = [{"text": text, "Link": f"https://example.org/{n}"} for n, text in enumerate(GOLD)]
    (text,) = exported(Model.fit(rows), "documents-csv")
    assert text.splitlines()[0].endswith(",tags,Link")


def test_bulk_vectors_and_a_projected_query_give_the_published_cosines(gold, exported):
    lines, opensearch, elasticsearch = exported(gold.add(["zebra"]), "bulk", index="notes")
    parsed = [json.loads(line) for line in lines.splitlines()]
    assert lines.endswith("\n")
    assert parsed[0] == {"index": {"_index": "notes", "_id": "1"}}
    *placed, zebra = parsed[1::2]
    assert "vector" not in zebra
    query = gold.query_vector("gold silver truck")
    cosines = [np.dot(source["vector"], query.vector) for source in placed]
    assert cosines == pytest.approx([-0.0540, 0.9910, 0.4480], abs=1e-4)
    assert json.loads(opensearch)["mappings"]["properties"]["vector"]["dimension"] == 2
    assert json.loads(elasticsearch)["mappings"]["properties"]["vector"]["dims"] == 2
    with pytest.raises(LsiError, match="no vector"):
        gold.query_vector("zebra")


@pytest.mark.parametrize(
    "make",
    [
        lambda: Model.fit(GOLD, preset="textbook", k=2),
        lambda: Model.fit({'"a"': 'gold """\\', "b\n": "gold truck", "c": "fire"}, stem=False),
        lambda: Model.fit(AWKWARD, fields="title=2,text=1", k=3).without_dimensions([1]),
        lambda: Model.fit(GOLD).add(["gold fire"]),
    ],
)
def test_the_python_script_arrives_at_the_same_results(make, tmp_path, capsys):
    model = make()
    model.export("python", tmp_path / "again.py", query="gold'", term="gold")
    again = runpy.run_path(str(tmp_path / "again.py"))["model"]
    assert list(again.corpus) == list(model.corpus)
    np.testing.assert_allclose(again.document_vectors, model.document_vectors)
    printed = capsys.readouterr().out
    assert f"\n{model.search('gold')[0].id} " in printed
    assert f"\n{model.neighbours('gold')[0].term} " in printed


def test_the_model_beside_a_script_holds_none_of_the_users_work(gold, tmp_path):
    model = gold.add(["gold fire"]).annotated("past_queries", ["my diagnosis"])
    model = model.annotated("judgments", [{"query": "my debts", "id": "1", "relevant": True}])
    model = model.annotated("opened_subsets", [{"documents": ["1"], "work": {"topic_count": 2}}])
    model.export("python", tmp_path / "again.py")
    assert Model.load(tmp_path / "again.script.lsi").annotations == {}


@pytest.mark.parametrize("format", FORMATS)
def test_the_page_gets_the_bytes_that_a_file_gets(awkward, tmp_path, format):
    session = Session(awkward)
    for number, file in enumerate(awkward.export(format, tmp_path)):
        request = {"format": format, "file": number, "options": {}}
        answer(session, "export.start", json.dumps(request), {})
        data, part = b"", {}
        while "notices" not in part:
            reply, buffers = answer(session, "export.more", "{}", {})
            data, part = data + buffers["data"], json.loads(reply)["result"]
        assert data == (tmp_path / file.path).read_bytes()


@pytest.mark.parametrize(
    ("format", "name", "options", "cause"),
    [
        ("excel", "out.txt", {}, "one of documents-csv"),
        ("csv", "out.txt", {"vectors": "terms"}, "not for csv"),
        ("matrix-market", "out.txt", {"matrix": "ak"}, "dense"),
        ("projector", "out.txt", {}, "folder"),
        ("csv", "model.lsi", {}, "is a model"),
    ],
)
def test_a_refused_export_changes_no_file(gold, tmp_path, format, name, options, cause):
    gold.save(tmp_path / "model.lsi")
    (tmp_path / "out.txt").write_text("old")
    (tmp_path / "out.metadata.tsv").mkdir()
    before = {path: path.is_file() and path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(LsiError, match=cause):
        gold.export(format, tmp_path / name, **options)
    assert {path: path.is_file() and path.read_bytes() for path in tmp_path.iterdir()} == before
