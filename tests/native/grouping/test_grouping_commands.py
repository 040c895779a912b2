import json
from pathlib import Path

import pytest

from lsi_core import Model
from lsi_core.cli import main


@pytest.fixture
def lsi(everyday, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    everyday.save("m.lsi")

    def run(line, status=0):
        command, *arguments = line.split()
        assert (main([command, "m.lsi", *arguments]) or 0) == status
        printed = capsys.readouterr()
        if status:
            return printed.err
        return json.loads(printed.out) if "--json" in arguments else printed.out

    return run


def test_topics_lists_dimensions_nmf_topics_tags_and_slices(lsi, everyday):
    listed = lsi("topics -k 3 --off 2 --json")["topics"]
    assert [row["on"] for row in listed] == [True, False, True]
    assert len(lsi("topics --nmf --count 4 --json")["topics"]) == 4
    assert [row["tags"] for row in lsi("topics --tags --json")["documents"]] == everyday.tags()
    assert len(lsi("topics --slice 2 --top 5 --csv").splitlines()) == 6
    assert "chords" in lsi("topics")
    assert "chords" in lsi("topics --nmf")
    assert "--nmf" in lsi("topics --count 3", status=2)


def test_clusters_cover_every_document(lsi, everyday):
    found = lsi("clusters --count 4 --json")["clusters"]
    assert len(found) == 4
    assert sorted(d for row in found for d in row["documents"]) == sorted(everyday.corpus.ids)
    assert len(lsi("clusters --csv").splitlines()) == 1 + len(everyday.corpus)


def test_names_are_kept_in_the_file_but_a_passing_k_is_not(lsi, everyday):
    before = lsi("clusters -k 8 --count 4 --json")["clusters"]
    lsi("clusters -k 8 --count 4 --rename 2 Second --rename 3 =Third")
    after = lsi("clusters --json")["clusters"]
    assert (after[1]["label"], set(after[1]["documents"])) == (
        "Second",
        set(before[1]["documents"]),
    )
    assert Model.load("m.lsi").k == everyday.k
    assert ",'=Third" in lsi("clusters --csv")
    lsi("clusters --reset")
    assert "Second" not in lsi("clusters")


@pytest.mark.parametrize(
    "arguments",
    ["--rename 11 X", "--count 3 --rename 1 X", "--open 1", "--open 1 -o m.lsi", "--count 0"],
)
def test_a_refused_change_leaves_the_model_alone(lsi, arguments):
    lsi("clusters --rename 1 First")
    before = Path("m.lsi").read_bytes()
    lsi(f"clusters {arguments}", status=2)
    assert Path("m.lsi").read_bytes() == before


def test_a_cluster_is_saved_as_a_model_of_its_own(lsi, everyday):
    lsi("clusters --open 3 -o part.lsi")
    assert set(Model.load("part.lsi").corpus.ids) == set(everyday.clusters()[2].documents)
