import json
import re
from pathlib import Path

import numpy as np
import pytest
from sklearn.manifold import TSNE, trustworthiness
from sklearn.metrics import silhouette_score

from lsi_core import Model
from lsi_core.cli import main
from lsi_core.maps.colouring import CATEGORIES

WEB = Path(__file__).parents[3] / "web"


@pytest.fixture(scope="module")
def everyday():
    lines = (WEB / "samples/everyday.jsonl").read_text(encoding="utf-8").splitlines()
    return Model.fit(map(json.loads, lines))


@pytest.fixture
def saved(everyday, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    everyday.save("m.lsi")
    return "m.lsi"


def test_the_layout_is_as_faithful_as_scikit_learns_and_parts_the_subjects(everyday):
    vectors, ours = everyday.unit_documents, everyday.map(terms=0).documents
    theirs = TSNE(random_state=0, max_iter=500).fit_transform(vectors)
    assert trustworthiness(vectors, ours) > trustworthiness(vectors, theirs) - 0.01
    subjects = [metadata["subject"] for metadata in everyday.corpus.metadata]
    axes = everyday.map(view="axes").documents
    assert silhouette_score(ours, subjects) > 0.6 > 0.3 > silhouette_score(axes, subjects)


def test_the_command_prints_coordinates(saved, everyday, capsys):
    assert not main(["map", saved, "--dimensions", "1,3", "--terms", "2", "--json"])
    reply = json.loads(capsys.readouterr().out)
    assert (reply["view"], reply["dimensions"], len(reply["results"])) == ("axes", [1, 3], 322)
    found = [[row["x"], row["y"]] for row in reply["results"][:320]]
    assert np.allclose(found, everyday.document_vectors[:, [0, 2]], atol=1e-6)
    assert not main(["map", saved, "--colour", "subject", "--csv"])
    assert re.match(r"\W?kind,name,group,x,y\s+document,1,cars,", capsys.readouterr().out)


def test_the_command_draws_a_picture_and_refuses_other_formats(saved, capsys):
    assert not main(["map", saved, "--query", "automobile", "-o", "map.svg"])
    assert "“automobile”" in Path("map.svg").read_text(encoding="utf-8")
    assert main(["map", saved, "-o", "map.png"]) == 2
    assert ".svg" in capsys.readouterr().err
    assert not Path("map.png").exists()


def test_pictures_use_the_colours_of_the_page():
    tokens = (WEB / "src/styles/tokens.css").read_text(encoding="utf-8")
    assert tuple(re.findall(r"--category-\d+: (#\w+)", tokens)) == CATEGORIES
