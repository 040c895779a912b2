"""The windows that the page asks for: ordered, sorted and filtered."""

import pytest

from lsi_core import LsiError, Model
from lsi_core.bridge import tables
from lsi_core.bridge.session import Session

GOLD = [
    "Shipment of gold damaged in a fire.",
    "Delivery of silver arrived in a silver truck.",
    "Shipment of gold arrived in a truck.",
]


@pytest.fixture
def session():
    return Session(Model.fit(GOLD, preset="textbook", k=2))


def window(session, rows=None, columns=None, span=(0, 99, 0, 99), matrices=("a", "ak")):
    return tables.window(session, list(matrices), rows or {}, columns or {}, list(span))


def test_a_window_holds_each_matrix_with_its_totals(session):
    reply = window(session, span=(9, 99, 2, 99))
    assert (reply["rows"]["names"], reply["columns"]["names"]) == (["silver", "truck"], ["3"])
    assert reply["values"][:, 0, 0] == pytest.approx([0, 0.3961], abs=5e-5)
    assert [*reply["totals"], reply["change"]] == pytest.approx([22, 21.961, -0.039], abs=5e-5)


def test_rows_sort_by_a_column_and_columns_by_a_row(session):
    rows = {"order": "values", "matrix": "a", "line": "2"}
    columns = {"order": "values", "line": "silver", "ascending": True}
    reply = window(session, rows, columns)
    assert reply["rows"]["names"][0] == "silver"
    assert reply["columns"]["names"] == ["1", "3", "2"]
    by_total = window(session, {"order": "values", "matrix": "a"})["row_totals"][0]
    assert by_total.tolist() == sorted(by_total, reverse=True)


def test_a_sort_by_a_dimension_that_is_gone_leaves_the_rows_in_view(session):
    session.space = session.space.truncated(1)
    reply = window(session, {"order": "values", "matrix": "u", "line": "2"}, matrices=["u"])
    assert reply["values"].shape == (1, 11, 1)


def test_filters_take_parts_of_words_and_ids_as_the_page_shows_them(session):
    reply = window(session, {"keep": "SIL, gold,"}, {"keep": "fire, d3"})
    assert (reply["rows"]["names"], reply["columns"]["names"]) == (["gold", "silver"], ["1", "3"])
    assert window(session, {"keep": "zebra"})["values"].shape == (2, 0, 3)


def test_jumping_finds_a_term_or_says_why_not(session):
    assert tables.locate(session, "ak", {}, "in") == 6
    assert tables.locate(session, "ak", {}, " Tru") == 10
    with pytest.raises(LsiError, match="hidden by the filter"):
        tables.locate(session, "ak", {"keep": "gold"}, "truck")
    with pytest.raises(LsiError, match="not a term"):
        tables.locate(session, "ak", {}, "zebra")


def test_a_sparse_corpus_opens_on_its_heavy_cells_and_not_on_rare_words():
    texts = [f"a{i} b{i}" for i in range(80)] + ["zinc yard wharf"] * 5
    reply = window(Session(Model.fit(texts, preset="textbook", k=3)), span=(0, 3, 0, 5))
    assert reply["values"][0].all()


def test_the_formulas_are_those_really_used():
    assert tables.formulas(Session(Model.fit(GOLD)))["global"][0] == "entropy"
    assert tables.formulas(Session(Model.fit(["oak elm"] * 2)))["global"] == ["none", "1"]
