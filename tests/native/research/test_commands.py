import json
from pathlib import Path

import pytest

from lsi_core import Model
from lsi_core.cli import main

TEXTS = [
    "Shipment of gold damaged in a fire.",
    "Delivery of silver arrived in a silver truck.",
    "Shipment of gold arrived in a truck.",
]


@pytest.fixture
def lsi(tmp_path, monkeypatch, capsys):
    """Run a command on the gold, silver and truck model in each format, and give its JSON."""
    monkeypatch.chdir(tmp_path)
    Model.fit(TEXTS, preset="textbook", k=2).save("m.lsi")

    def run(command, *arguments):
        for form in ([], ["--csv"], ["--json"]):
            assert not main([command, "m.lsi", *arguments, *form])
            printed = capsys.readouterr().out
        return json.loads(printed)

    return run


def test_neighbours_match_the_published_example(lsi):
    results = lsi("neighbours", "silver", "--top", "2")["results"]
    assert [row["term"] for row in results] == ["delivery", "arrived"]
    assert [row["score"] for row in results] == pytest.approx([1, 0.87542], abs=1e-4)


def test_the_listing_commands(lsi):
    assert lsi("similar", "1")["results"][0]["id"] == "3"
    assert len(lsi("thesaurus")["results"]) == 11
    assert lsi("context", "fire")["results"][0]["before"] == "Shipment of gold damaged in a "
    groups = lsi("groups", "silver", "delivery", "fire")["results"]
    assert sorted(group["size"] for group in groups) == [1, 2]
    assert lsi("duplicates")["results"] == []
    assert lsi("duplicates", "--threshold", "0.5")["results"][0]["original"] == "1"


def test_drafts_and_comparisons_come_from_arguments_or_files(lsi):
    Path("draft.txt").write_text("Silver came.\nA fire too.\n")
    assert lsi("gaps", "--file", "draft.txt") == lsi("gaps", "Silver came. A fire too.")
    assert "gold" in [row["term"] for row in lsi("gaps", "--document", "1")["has"]]
    assert lsi("compare", "--lines", "draft.txt", "--to", "delivery")["results"][0]["second"] == 1
    assert len(lsi("compare", "gold", "silver", "truck")["results"]) == 3
    assert len(lsi("compare", "--sentences", "--file", "draft.txt")["results"]) == 1


def test_reviewed_synonyms_are_saved_with_the_model(lsi):
    lsi("synonyms", "shipment", "--accept", "delivery", "truck")
    lsi("synonyms", "shipment", "--reject", "truck")
    assert lsi("synonyms")["synonyms"] == {"shipment": ["delivery"]}


def test_an_unknown_term_exits_2_with_its_reason(lsi, capsys):
    assert main(["neighbours", "m.lsi", "silvr"]) == 2
    assert "silver" in capsys.readouterr().err
