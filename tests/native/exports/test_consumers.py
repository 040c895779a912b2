"""Exports from the command line, read back by the programs that they are for."""

import io
import json
import runpy
import sys
from pathlib import Path

import numpy as np
import pytest
from scipy.io import mmread
from sklearn.feature_extraction.text import CountVectorizer

from lsi_core import Model, read
from lsi_core.cli import main

SAMPLE = Path(__file__).parents[3] / "web/samples/everyday.jsonl"


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    path = tmp_path_factory.mktemp("exports") / "model.lsi"
    Model.fit(read(SAMPLE), k=20, ngrams=2).save(path)
    return str(path)


def test_gensim_finds_our_neighbours_in_the_word2vec_file(saved, tmp_path):
    gensim = pytest.importorskip("gensim", reason="gensim has no build for this Python")
    assert main(["export", saved, "word2vec", "-o", str(tmp_path / "v.txt")]) == 0
    vectors, model = (
        gensim.models.KeyedVectors.load_word2vec_format(tmp_path / "v.txt"),
        Model.load(saved),
    )
    assert set(vectors.index_to_key) == {term.replace(" ", "_") for term in model.terms}
    for near in model.neighbours("car"):
        theirs = vectors.similarity("car", near.term.replace(" ", "_"))
        assert theirs == pytest.approx(near.score, abs=1e-5)


def test_scipy_reads_the_counts_that_scikit_learn_makes(tmp_path):
    texts = ["gold gold truck", "silver truck", "", "fire"]
    Model.fit(texts).export("matrix-market", tmp_path, matrix="counts")
    terms = (tmp_path / "lsi-matrix.terms.txt").read_text().splitlines()
    expected = CountVectorizer(vocabulary=terms).fit_transform(texts).toarray().T
    np.testing.assert_array_equal(
        mmread(tmp_path / "lsi-matrix.mtx", spmatrix=False).toarray(), expected
    )


def test_the_svd_of_the_exported_weights_is_ours(saved, tmp_path):
    assert main(["export", saved, "mtx", "-o", str(tmp_path / "a.mtx")]) == 0
    values = np.linalg.svd(mmread(tmp_path / "a.mtx", spmatrix=False).toarray(), compute_uv=False)
    np.testing.assert_allclose(values[:20], Model.load(saved).singular_values)


def test_a_csv_of_several_bands_goes_to_standard_output(saved, capfd):
    assert main(["export", saved, "csv", "-k", "5"]) == 0
    lines, model = capfd.readouterr().out.splitlines()[1:], Model.load(saved).truncated(5)
    values = np.array([line.rsplit(",", len(model.corpus))[1:] for line in lines], float)
    np.testing.assert_allclose(values, model.u @ model.coordinates.T, atol=1e-12)


def test_the_script_repeats_the_iterative_solver_and_a_lower_k(tmp_path):
    words = np.random.default_rng(0).zipf(1.2, (900, 30)) % 900
    model = Model.fit([" ".join(f"w{word}" for word in row) for row in words], k=12).truncated(5)
    assert not model.factors.complete
    model.export("python", tmp_path)
    again = runpy.run_path(str(tmp_path / "lsi-reproduce.py"))["model"]
    np.testing.assert_array_equal(again.document_vectors, model.document_vectors)


def test_project_answers_each_line_and_writes_search_requests(saved, capsys, monkeypatch):
    vector = Model.load(saved).query_vector("car").vector
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"zzz\ncar\n")))
    for words in (["-"], ["car", "--engine", "opensearch"], ["car", "--engine", "elasticsearch"]):
        assert main(["project", saved, *words, "--top", "3"]) == 0
    unknown, known, opensearch, elasticsearch = map(
        json.loads, capsys.readouterr().out.splitlines()
    )
    assert (unknown["vector"], known["vector"]) == (None, vector)
    assert opensearch["query"] == {"knn": {"vector": {"vector": vector, "k": 3}}}
    assert elasticsearch["knn"]["query_vector"] == vector


def test_the_model_is_not_written_over_by_a_file_that_goes_beside_the_export(saved, tmp_path):
    Model.load(saved).save(source := tmp_path / "x.script.lsi")
    assert main(["export", str(source), "python", "-k", "2", "-o", str(tmp_path / "x.py")]) == 2
    assert Model.load(source).k == 20
