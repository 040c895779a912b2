import json
from pathlib import Path

import pytest

from lsi_core import Model, read
from lsi_core.cli import main

SAMPLES = Path(__file__).parents[3] / "web" / "samples"
JUDGED = [
    *("--queries", str(SAMPLES / "everyday-queries.jsonl")),
    *("--qrels", str(SAMPLES / "everyday-qrels.tsv")),
]


@pytest.fixture(scope="module")
def model():
    return Model.fit(read(SAMPLES / "everyday.jsonl"), k=3)


@pytest.fixture
def lsi(model, tmp_path, monkeypatch, capsys):
    """Run a command as a table and as JSON, and give the JSON."""
    monkeypatch.chdir(tmp_path)
    model.save("m.lsi")

    def run(command, *arguments):
        for form in ([], ["--json"]):
            assert not main([command, "m.lsi", *arguments, *form])
            printed = capsys.readouterr().out
        return json.loads(printed)

    return run


@pytest.mark.parametrize("view", [[], ["--per-query"], ["--curve"]])
def test_evaluate_gives_the_librarys_figures(lsi, model, view):
    reply, found = lsi("evaluate", *JUDGED, *view), model.evaluate(*JUDGED[1::2])
    assert (reply["map"], reply["queries"]) == (pytest.approx(found.map), 20)
    assert reply["baseline"]["map"] == pytest.approx(found.baseline.map)


def test_a_run_has_the_query_ids_that_evaluate_reads(lsi):
    Path("topics.txt").write_text("<top>\n<num> Number: 51\n<title> brake noise\n</top>")
    Path("queries.tsv").write_text("51\tbrake noise\n")
    for name in ("topics.txt", "queries.tsv"):
        assert [row["query"] for row in lsi("search", "--queries", name)["results"]] == ["51"] * 10


@pytest.mark.parametrize("attempt", ["--sweep", "--weightings"])
def test_the_best_setting_can_be_saved(lsi, attempt):
    best = lsi("evaluate", *JUDGED, attempt, "-o", "best.lsi")["best"]
    assert Model.load("best.lsi").evaluate(*JUDGED[1::2]).map == pytest.approx(best["map"])


def test_a_finding_is_fixed_by_its_code(lsi):
    (finding,) = lsi("advice")["results"]
    assert lsi("advice", "--fix", finding["code"], "-o", "fixed.lsi")["k"] > 3
    assert not Model.load("fixed.lsi").advice()
    assert main(["advice", "m.lsi", "--fix", "duplicates"]) == 2


def test_documents_are_never_removed_in_place(lsi):
    Model.fit(["oak elm", "oak elm", "fir ash"]).save("m.lsi")
    assert main(["advice", "m.lsi", "--fix", "all"]) == 2
    assert lsi("advice", "--fix", "duplicates", "-o", "fewer.lsi")["documents"] == 2
    assert len(Model.load("m.lsi").corpus) == 3


def test_the_vocabulary_is_listed(lsi):
    assert lsi("vocabulary", "automobile")["results"][0]["documents"] == 2
    assert lsi("vocabulary", "--zipf")["slope"] < 0
