"""Every matrix against the same matrix built densely with NumPy's own SVD."""

import numpy as np
import pytest

from lsi_core import LsiError, Model
from lsi_core.tables import forms
from lsi_core.tables import table as tables
from lsi_core.tables.matrices import MATRICES

GOLD = [
    "Shipment of gold damaged in a fire.",
    "Delivery of silver arrived in a silver truck.",
    "Shipment of gold arrived in a truck.",
]


def random_texts(documents=40, words=70):
    random = np.random.default_rng(1)
    return [" ".join(f"w{i}" for i in random.integers(words, size=7)) for _ in range(documents)]


def cosines(rows):
    units = rows / np.linalg.norm(rows, axis=1, keepdims=True)
    return units @ units.T


def dense_matrices(model, texts, kept):
    counts = np.array([[text.split().count(term) for text in texts] for term in model.terms])
    a = np.log1p(counts)
    u, s, vt = np.linalg.svd(a)
    u, s, v = u[:, kept], s[kept], vt[kept].T
    signs = np.sign(u[np.abs(u).argmax(axis=0), range(len(kept))])
    ak, present = u * s @ v.T, (counts > 0).astype(int)
    return {
        "counts": counts,
        "a": a,
        "ak": ak,
        "difference": ak - a,
        "u": u * signs,
        "s": np.diag(s),
        "v": v * signs,
        "cooccurrence": present @ present.T,
        "term-term": ak @ ak.T,
        "overlap": cosines(a.T),
        "document-document": cosines(v * s if model.options.scaling == "scaled" else v),
    }


@pytest.fixture(scope="module")
def gold():
    return Model.fit(GOLD, preset="textbook", k=2)


@pytest.mark.parametrize("name", MATRICES)
@pytest.mark.parametrize(("scaling", "off"), [("scaled", []), ("unscaled", [2])])
def test_windows_and_totals_match_the_dense_matrix(name, scaling, off):
    texts = random_texts()
    model = Model.fit(texts, preset="textbook", local_weight="log", scaling=scaling, k=5)
    model = model.without_dimensions(off)
    expected = dense_matrices(model, texts, [i for i in range(5) if i + 1 not in off])[name]
    table = model.table(name)
    np.testing.assert_allclose(table, expected, atol=1e-6)
    np.testing.assert_allclose(table.row_totals, expected.sum(axis=1), atol=1e-6)
    np.testing.assert_allclose(table.column_totals, expected.sum(axis=0), atol=1e-6)
    rows, columns = np.array([3, 0, 3]), np.array([2, 1, 0, 2])
    window = MATRICES[name].form(model).window(rows, columns)
    np.testing.assert_allclose(window, expected[np.ix_(rows, columns)], atol=1e-6)


@pytest.mark.parametrize("name", MATRICES)
def test_reading_in_bands_gives_the_same_rows(name, monkeypatch):
    model = Model.fit(random_texts(), k=4)
    whole = model.table(name).values
    monkeypatch.setattr(tables, "_BLOCK_CELLS", 100)
    monkeypatch.setattr(forms, "_WORTH_A_TRANSPOSE", 0)
    monkeypatch.setattr(forms, "_SCRATCH_CELLS", 1)
    monkeypatch.setattr(forms, "_MOST_AS_BITS", 0)
    names, rows = zip(*model.table(name).lines(), strict=True)
    assert list(names) == model.table(name).rows
    np.testing.assert_allclose(rows, whole, atol=1e-9)


@pytest.mark.parametrize("name", MATRICES)
def test_empty_folded_and_lone_documents_give_finite_cells(name):
    folded = Model.fit([*GOLD, "of the"], k=1).add(["silver fire", "zebra"])
    for model in (folded, Model.fit(["gold"])):
        table = model.table(name)
        assert np.isfinite(table.values).all()
        assert table.total == pytest.approx(table.values.sum(), abs=1e-6)


def test_the_published_example(gold):
    assert gold.table(terms="Silver", documents="3").values[0, 0] == pytest.approx(0.3961, abs=5e-5)
    assert gold.table().total == pytest.approx(21.9610, abs=5e-5)
    assert gold.table("a").total == 22


def test_rows_and_columns_are_chosen_by_name_or_by_slice(gold):
    table = gold.table("counts", terms=["truck", "silver"], documents=slice(1, None))
    assert (table.rows, table.columns) == (["truck", "silver"], ["2", "3"])
    assert table.values.tolist() == [[1, 1], [2, 0]]
    assert gold.table("term-term", terms=iter(["gold", "fire"])).shape == (2, 2)
    assert gold.table(terms=[]).values.shape == (0, 3)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"matrix": "b"}, "matrix must be one of"),
        ({"terms": ["silvr"]}, "silver"),
        ({"documents": ["9"]}, "No document"),
        ({"matrix": "u", "documents": ["1"]}, "has no documents"),
        ({"matrix": "u", "dimensions": [3]}, "from 1 to 2"),
        ({"terms": slice("a", "gold")}, "counts positions"),
    ],
)
def test_a_wrong_choice_is_refused_with_its_cause(gold, arguments, cause):
    with pytest.raises(LsiError, match=cause):
        gold.table(**arguments)


def test_a_table_too_large_for_one_array_says_how_to_read_it(gold, monkeypatch):
    monkeypatch.setattr(tables, "MOST_CELLS", 10)
    with pytest.raises(LsiError, match="33 cells"):
        np.asarray(gold.table())


def test_a_notebook_shows_a_window_as_text_and_says_so():
    records = [{"id": f"<b>{i}", "text": text} for i, text in enumerate(random_texts())]
    html = Model.fit(records).table()._repr_html_()
    assert "window of 20 terms by 8 documents" in html
    assert "<b>" not in html
