import bm25s
import numpy as np
import pytest
from gensim.models import LogEntropyModel
from sklearn.feature_extraction.text import TfidfTransformer

from lsi_core.linalg.sparse import Sparse
from lsi_core.weighting.options import WeightOptions
from lsi_core.weighting.weights import learn_weighting

COUNTS = np.random.default_rng(3).poisson(0.6, (30, 20)).astype(np.float32)


def weigh(**options):
    return learn_weighting(Sparse.from_dense(COUNTS), 20, WeightOptions(**options))[1].dense()


@pytest.mark.parametrize(("normalize", "norm"), [("none", None), ("cosine", "l2")])
def test_smooth_idf_is_scikit_learns(normalize, norm):
    expected = TfidfTransformer(norm=norm).fit_transform(COUNTS.astype(float)).toarray()
    ours = weigh(local_weight="count", global_weight="smooth-idf", normalize=normalize)
    np.testing.assert_allclose(ours, expected, rtol=1e-12)


def test_idf_is_scikit_learns_less_its_added_one():
    peer = TfidfTransformer(norm=None, smooth_idf=False).fit(COUNTS.astype(float))
    ours = weigh(local_weight="count", global_weight="idf", normalize="none")
    np.testing.assert_allclose(ours, COUNTS * (peer.idf_ - 1), rtol=1e-12)


def test_length_normalising_of_counts_is_scikit_learns_l1():
    expected = TfidfTransformer(norm="l1", use_idf=False).fit_transform(COUNTS).toarray()
    ours = weigh(local_weight="count", global_weight="none", normalize="length")
    np.testing.assert_allclose(ours, expected, rtol=1e-6)


def test_bm25_is_that_of_bm25s():
    peer = bm25s.BM25(k1=1.2, b=0.75, method="atire", idf_method="lucene")
    tokens = [[f"t{t}" for t in np.repeat(np.arange(20), row.astype(int))] for row in COUNTS]
    peer.index(tokens, show_progress=False)
    expected = np.column_stack([peer.get_scores([f"t{term}"]) for term in range(20)])
    ours = weigh(local_weight="bm25", global_weight="bm25", normalize="none")
    np.testing.assert_allclose(ours, expected, rtol=1e-5)


def test_entropy_is_gensims_but_for_its_base_of_n_plus_one():
    bags = [[(term, int(tf)) for term, tf in enumerate(row) if tf] for row in COUNTS]
    peer = np.array([LogEntropyModel(bags).entr[term] for term in range(20)])
    weighting = learn_weighting(Sparse.from_dense(COUNTS), 20, WeightOptions())[0]
    np.testing.assert_allclose(weighting.term_weights, 1 + (peer - 1) * np.log(31) / np.log(30))
