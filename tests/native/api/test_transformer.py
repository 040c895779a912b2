import json
import pickle
from pathlib import Path

import numpy as np
import pytest
from scipy import sparse
from sklearn.base import clone
from sklearn.exceptions import NotFittedError
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline

from lsi_core import LsiError, Model
from lsi_core.api.transformer import LsiTransformer
from lsi_core.space.from_matrix import embed_counts, fit_counts
from lsi_core.space.options import Options
from lsi_core.storage.model_file import from_bytes, to_bytes

SAMPLE = Path(__file__).parents[3] / "web/samples/everyday.jsonl"
RECORDS = [json.loads(line) for line in SAMPLE.read_text("utf-8").splitlines()]
TEXTS, SUBJECTS = ([record[name] for record in RECORDS] for name in ("text", "subject"))
GOLD = [
    "Shipment of gold damaged in a fire",
    "Delivery of silver arrived in a silver truck",
    "Shipment of gold arrived in a truck",
]


def test_a_grid_search_tunes_it_in_a_pipeline():
    pipeline = make_pipeline(LsiTransformer(stem=False), LogisticRegression(C=10))
    search = GridSearchCV(pipeline, {"lsitransformer__k": [1, 20]}, cv=2).fit(TEXTS, SUBJECTS)
    assert search.best_params_ == {"lsitransformer__k": 20}
    assert search.best_score_ > 0.7
    thawed = pickle.loads(pickle.dumps(search.best_estimator_))
    assert list(thawed.predict(["my puppy needs the vet"])) == ["pets"]


def test_parameters_follow_the_conventions():
    twin = clone(LsiTransformer(k=2, stop_words=["of"])).set_params(min_df=1)
    assert repr(twin) == "LsiTransformer(k=2, min_df=1, stop_words=['of'])"
    with pytest.raises(TypeError, match="n_components"):
        LsiTransformer(n_components=2)
    with pytest.raises(NotFittedError):
        twin.transform(GOLD)
    assert list(twin.fit(GOLD).get_feature_names_out()) == ["lsi1", "lsi2"]


@pytest.mark.parametrize("shaped", [list, iter, np.array, lambda texts: np.array(texts)[:, None]])
def test_text_gets_the_vectors_of_a_model(shaped):
    expected, step = Model.fit(GOLD, k=2).document_vectors, LsiTransformer(k=2)
    np.testing.assert_allclose(step.fit_transform(shaped(GOLD)), expected)
    np.testing.assert_allclose(step.transform(shaped(GOLD)), expected, atol=1e-12)


@pytest.mark.parametrize("form", [sparse.csr_matrix, sparse.csc_array, sparse.lil_array, np.array])
def test_counts_get_the_svd_of_numpy(form):
    counts = np.random.default_rng(0).poisson(0.6, (30, 12))
    counts[:, 3] = 0
    step = LsiTransformer(k=4, preset="textbook", scaling="scaled")
    left, values, _ = np.linalg.svd(counts)
    vectors = step.fit_transform(form(counts))
    np.testing.assert_allclose(abs(vectors), abs(left[:, :4] * values[:4]), atol=1e-9)
    np.testing.assert_allclose(step.transform(form(counts[:5])), vectors[:5], atol=1e-9)


def test_named_counts_give_the_model_that_the_text_gives():
    options = {"preset": "textbook", "k": 2, "min_df": 2, "global_weight": "entropy"}
    counter = CountVectorizer(token_pattern=r"\w+")
    counts, of_text = counter.fit_transform(GOLD), Model.fit(GOLD, **options)
    untouched = counts.copy()
    fitted = fit_counts(counts, Options.of(options), counter.vocabulary_)
    model = Model.of(from_bytes(to_bytes(fitted)))
    assert model.terms == of_text.terms
    np.testing.assert_allclose(model.transform(["Gold truck"]), of_text.transform(["gold truck"]))
    np.testing.assert_allclose(embed_counts(model, counts), of_text.document_vectors, atol=1e-9)
    np.testing.assert_array_equal(counts.indices, untouched.indices)
    assert model.refit(local_weight="log").options.local_weight == "log"


@pytest.mark.parametrize(
    ("matrix", "terms", "options", "cause"),
    [
        ([[1, -1]], None, {}, "-1"),
        ([[1, np.nan]], None, {}, "nan"),
        ([[0, 0]], None, {}, "no counts"),
        ([[1, 2]], ["a"], {}, "2 columns for 1 term"),
        ([[1, 2]], ["a", "a"], {}, "“a”"),
        ([[1, 2]], None, {"ngrams": 2}, "ngrams works on text"),
    ],
)
def test_a_wrong_matrix_is_refused(matrix, terms, options, cause):
    with pytest.raises(LsiError, match=cause):
        fit_counts(sparse.csr_array(np.array(matrix)), Options.of(options), terms)


def test_it_takes_only_what_it_was_fitted_to():
    of_counts = LsiTransformer().fit(np.eye(3))
    for step, data in [
        (of_counts, GOLD),
        (of_counts, np.eye(2)),
        (clone(of_counts).fit(GOLD), np.eye(8)),
    ]:
        with pytest.raises(LsiError, match="fitted to"):
            step.transform(data)
