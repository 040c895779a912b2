"""Every combination of schemes against the formulas written out cell by cell."""

import itertools
from math import log, sqrt

import numpy as np
import pytest

from lsi_core.linalg.sparse import Sparse
from lsi_core.weighting.options import WeightOptions
from lsi_core.weighting.schemes import GLOBAL, LOCAL, NORMALISERS
from lsi_core.weighting.weights import learn_weighting

ROWS = [[2, 1, 0, 0], [0, 1, 1, 0], [0, 0, 0, 0], [1, 4, 1, 3]]
N = len(ROWS)


def local(name, tf, length):
    mean = sum(map(sum, ROWS)) / N
    bm25 = tf * 2.2 / (tf + 1.2 * (0.25 + 0.75 * length / mean))
    return {"count": tf, "binary": min(tf, 1), "log": log(1 + tf), "sqrt": sqrt(tf), "bm25": bm25}[
        name
    ]


def overall(name, uses):
    df = sum(tf > 0 for tf in uses)
    shares = [tf / sum(uses) for tf in uses if tf]
    return {
        "none": 1,
        "idf": log(N / df),
        "smooth-idf": log((1 + N) / (1 + df)) + 1,
        "inverse-df": 1 / df,
        "bm25": log(1 + (N - df + 0.5) / (df + 0.5)),
        "entropy": 1 + sum(p * log(p) for p in shares) / log(N),
    }[name]


def weigh(rows, **options):
    counts = Sparse.from_dense(np.array(rows, np.float32))
    return counts, *learn_weighting(counts, counts.width, WeightOptions(**options))


@pytest.mark.parametrize("normalize", NORMALISERS)
def test_weights_follow_their_formulas(normalize):
    for local_name, global_name in itertools.product(LOCAL, GLOBAL):
        weights = [overall(global_name, uses) for uses in zip(*ROWS, strict=True)]
        raw = np.array([[local(local_name, tf, sum(row)) for tf in row] for row in ROWS]) * weights
        norms = np.linalg.norm(raw, axis=1)
        divisors = {
            "none": np.ones(N),
            "cosine": norms,
            "length": np.sum(ROWS, axis=1),
            "pivoted": 0.25 * norms.mean() + 0.75 * norms,
        }[normalize]
        counts, weighting, matrix, _ = weigh(
            ROWS, local_weight=local_name, global_weight=global_name, normalize=normalize
        )
        expected = raw / np.where(divisors, divisors, 1)[:, None]
        np.testing.assert_allclose(matrix.dense(), expected, atol=1e-12)
        np.testing.assert_allclose(weighting.apply(counts).dense(), expected, atol=1e-12)
        np.testing.assert_allclose(weighting.unnormalised(counts).dense(), raw, atol=1e-12)


def test_a_document_of_evenly_spread_words_stays_zero():
    _, _, matrix, _ = weigh([[3, 0], [3, 1], [3, 2]])
    assert not matrix.dense()[0].any()


@pytest.mark.parametrize("global_weight", ["entropy", "idf"])
def test_identical_documents_drop_the_global_weight_and_say_so(global_weight):
    _, _, matrix, notices = weigh([[3, 3]] * 7, global_weight=global_weight)
    np.testing.assert_allclose(matrix.dense(), sqrt(0.5))
    assert [notice.option for notice in notices] == ["global_weight"]
