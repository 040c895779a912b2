import json
import re
from xml.etree import ElementTree

import numpy as np
import pytest

from lsi_core import Model
from lsi_core.base.errors import LsiError
from lsi_core.bridge import maps
from lsi_core.bridge.dispatch import answer
from lsi_core.bridge.session import Session
from lsi_core.maps.colouring import colouring
from lsi_core.maps.layout import is_laid_out

SHIPMENTS = [
    "Shipment of gold damaged in a fire.",
    "Delivery of silver arrived in a silver truck.",
    "Shipment of gold arrived in a truck.",
]
TREES = ["oak elm", "elm fir fir", "fir ash", "ash yew oak", "yew box", "box oak oak"]


def texts_of(svg):
    return [node.text for node in ElementTree.fromstring(svg).findall(".//{*}text")]


def legend_of(values):
    model = Model.fit([{"text": "oak elm", "f": value} for value in values], preset="textbook")
    found = colouring(model, "f")
    return [found.legend[code].label for code in found.codes]


def test_gold_silver_truck_lies_where_the_textbook_draws_it():
    found = Model.fit(SHIPMENTS, preset="textbook", k=2).map(query="gold silver truck")
    published = [[0.4945, 0.6492], [0.6458, 0.7194], [0.5817, 0.2469]]
    assert found.dimensions == (1, 2)
    assert np.abs(found.documents) == pytest.approx(np.array(published), abs=1e-4)
    assert np.abs(found.query) == pytest.approx([0.2140, 0.1821], abs=1e-4)
    assert {*found.words, "d1", "d2", "d3"} <= set(texts_of(found.svg()))


def test_the_first_dimension_is_left_out_when_there_are_enough_others():
    model = Model.fit(TREES, preset="textbook", k=4)
    assert [model.truncated(k).map().dimensions for k in (1, 2, 3)] == [(1,), (1, 2), (2, 3)]
    assert model.without_dimensions([2]).map().dimensions == (3, 4)
    assert model.without_dimensions([1]).map().dimensions == (2, 3)


@pytest.mark.parametrize("scaling", ["scaled", "unscaled"])
def test_any_three_axes_are_columns_of_the_svd(scaling):
    model = Model.fit(TREES, preset="textbook", k=4, scaling=scaling)
    _, values, right = np.linalg.svd(model.matrix.dense().T)
    expected = (right.T * (values if scaling == "scaled" else 1))[:, [3, 0, 2]]
    rows = model.without_dimensions([2]).map([4, 1, 3], query=TREES[0]).points()
    assert np.abs([[r.x, r.y, r.z] for r in rows[:6]]) == pytest.approx(np.abs(expected))
    assert (rows[-1].kind, rows[-1].z) == ("query", pytest.approx(rows[0].z))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"dimensions": [1, 9]}, "not 9"),
        ({"dimensions": [1, 1]}, "different"),
        ({"dimensions": [1, 2]}, "switched off"),
        ({"dimensions": [1, 3], "view": "neighbours"}, "every dimension"),
        ({"colour": "year"}, "no field “year”"),
    ],
)
def test_a_map_that_cannot_be_made_names_the_cause(arguments, cause):
    with pytest.raises(LsiError, match=cause):
        Model.fit(TREES, preset="textbook", k=3).without_dimensions([2]).map(**arguments)


def test_what_has_no_direction_is_left_off_the_layout_with_a_notice():
    found = Model.fit([*TREES, "?"], preset="textbook", k=3).map(view="neighbours", query="zebra")
    assert (len(found.ids), found.query) == (6, None)
    assert [notice.code for notice in found.notices] == ["off-the-map", "query-off-the-map"]


def test_the_picture_has_colours_of_its_own_and_names_their_roles_for_a_page():
    svg = Model.fit(["oak elm", "elm fir", "fir ash"], preset="textbook").map(query="oak").svg()
    roles = {
        part.get("class"): part.get(part.get("class").split("-")[0])
        for part in ElementTree.fromstring(svg).iterfind(".//*[@class]")
    }
    assert roles["fill-paper"] == roles["stroke-paper"] == "#fff"
    assert roles["fill-ink"] == "#1b1e24"


def test_markup_stays_text_in_the_picture():
    odd = "<script>&\x00</script>"
    records = [{"id": f"{odd}{i}", "text": t, "f": odd * (i % 2)} for i, t in enumerate(TREES)]
    svg = Model.fit(records, preset="textbook", k=2).map(colour="f", query=f"oak {odd}").svg()
    assert not re.search("<script", svg)
    assert "<script>& </script> (3)" in texts_of(svg)


def test_a_list_is_coloured_by_its_commonest_value_and_rare_values_share_a_colour():
    assert legend_of([["b", "a"], ["a"], ["b"], "a", [], None]) == [*"aaba", *["No value"] * 2]
    assert legend_of([*"abcdefghij" * 2, "y", "z"])[-3:] == ["j", "Other", "Other"]


def test_numbers_and_dates_are_coloured_in_ranges_of_equal_size():
    assert legend_of([*map(str, range(1, 12)), 1e6])[::10] == ["1 to 2", "11 to 1000000"]
    assert legend_of([5, 1, 3]) == ["5", "1", "3"]
    months = [f"2020-{month:02}-01T10:00" for month in range(1, 13)]
    assert legend_of(months)[0] == "2020-01-01 to 2020-02-01"


def test_the_page_lays_out_in_turns_and_a_new_k_drops_the_old_work(monkeypatch):
    monkeypatch.setattr(maps, "_TURN", -1)
    first = Model.fit(TREES, preset="textbook", k=4)
    session = Session(first)

    def ask(method, **parameters):
        parameters = json.dumps({"view": "neighbours", **parameters})
        return json.loads(answer(session, f"maps.{method}", parameters, {})[0])["result"]

    assert ask("points")["stage"]
    assert ask("query", text="oak") is None
    session.space = first.truncated(3)
    while "stage" in ask("points"):
        session.space = session.space.annotated("note", "moves no vector")
    assert not is_laid_out(first)
    assert 5 in ask("query", text="oak")["hits"]
    assert ask("points", view="axes", dimensions=[4, 1])["dimensions"] == [2, 3]
