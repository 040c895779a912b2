"""lsi table, explain and cooccurrence."""

import csv
import json

import numpy as np
import pytest

from lsi_core import Model
from lsi_core.cli import main

GOLD = [
    "Shipment of gold damaged in a fire.",
    "Delivery of silver arrived in a silver truck.",
    "Shipment of gold arrived in a truck.",
]


@pytest.fixture
def lsi(tmp_path, capsys):
    def run(command, *arguments, documents=GOLD, status=0):
        path = tmp_path / "model.lsi"
        Model.fit(documents, preset="textbook", k=2).save(path)
        assert main([command, str(path), *arguments]) == status
        return capsys.readouterr()

    return run


def test_json_holds_a_row_of_the_reconstruction_per_term(lsi):
    reply = json.loads(lsi("table", "--json").out)
    assert (reply["documents"], reply["notices"]) == (["1", "2", "3"], [])
    assert round(reply["values"][reply["terms"].index("silver")][2], 4) == 0.3961
    assert round(np.sum(reply["values"]), 4) == 21.9610


def test_a_small_table_is_shown_whole_with_its_totals(lsi):
    shown = lsi("table")
    assert shown.out.split()[-1] == "21.9610"
    assert "window" not in shown.err


def test_a_large_table_shows_a_window_and_says_so_but_its_csv_is_whole(lsi):
    documents = [{"id": f"={i}", "text": f"w{i} w{i + 1} all"} for i in range(60)]
    assert "window of 40 terms by 9 documents" in lsi("table", documents=documents).err
    rows = list(csv.reader(lsi("table", "--csv", documents=documents).out.splitlines()))
    assert (len(rows), len(rows[0]), rows[0][1]) == (63, 61, "'=0")


def test_the_matrix_and_its_lines_can_be_chosen(lsi):
    chosen = ["--matrix", "counts", "--terms", "truck", "silver", "--documents", "2"]
    assert json.loads(lsi("table", *chosen, "--json").out)["values"] == [[1], [2]]
    refused = lsi("table", "--terms", "silvr", "--json", status=2)
    assert (refused.out, "silver" in refused.err) == ("", True)


def test_explain_adds_up_and_names_the_paths(lsi):
    reply = json.loads(lsi("explain", "silver", "3", "--json").out)
    assert sum(part["value"] for part in reply["contributions"]) == pytest.approx(reply["value"])
    assert reply["paths"][1]["terms"] == ["silver", "truck"]
    assert "silver [2] truck" in lsi("explain", "silver", "3", "--by", "dimensions").out


def test_cooccurrence_gives_the_order_and_the_chains(lsi):
    assert json.loads(lsi("cooccurrence", "silver", "gold", "--json").out)["order"] == 2
    assert "silver [2] truck [3] gold" in lsi("cooccurrence", "silver", "gold").out
