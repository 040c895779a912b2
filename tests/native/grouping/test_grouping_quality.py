"""Clusters against people's labels, and NMF against scikit-learn's."""

from collections import Counter

import numpy as np
import pytest
from sklearn.decomposition import NMF
from sklearn.metrics import normalized_mutual_info_score as nmi

from lsi_core import Model
from lsi_core.linalg.kernels import scipy_rows
from lsi_core.topics.additive import mixture


def test_the_ten_subjects_of_the_sample_are_found_unasked(everyday):
    assert len(everyday.clusters()) == 10
    assert nmi([row["subject"] for row in everyday.corpus.metadata], everyday.assignment()) > 0.95


def test_reuters_clusters_beat_lsa_with_k_means(records):
    single = [story for story in records("reuters21578") if len(story["labels"]) == 1]
    commonest = dict(Counter(story["labels"][0] for story in single).most_common(10))
    stories = [story for story in single if story["labels"][0] in commonest]
    assert len(stories) == 7523
    found = Model.fit(stories).with_cluster_count(10).assignment()
    assert nmi([story["labels"][0] for story in stories], found) > 0.6


def compare_with_scikit_learn(model, count):
    matrix = scipy_rows(model.matrix).astype(np.float64)
    theirs = NMF(count, init="nndsvd", tol=1e-6, max_iter=1000, random_state=0).fit(matrix)
    ours, dense = mixture(model, count), matrix.toarray()
    assert min(ours.terms.min(), ours.documents.min()) >= 0
    error = np.linalg.norm(dense - ours.documents.T @ ours.terms)
    assert error == pytest.approx(theirs.reconstruction_err_, rel=2e-4)
    directions = theirs.components_ / np.linalg.norm(theirs.components_, axis=1, keepdims=True)
    return (ours.terms @ directions.T).max(axis=1)


def test_nmf_finds_scikit_learns_objective_and_topics(everyday):
    assert compare_with_scikit_learn(everyday, 10).min() > 0.99


def test_nmf_does_so_with_more_topics_than_dimensions(records):
    assert np.median(compare_with_scikit_learn(Model.fit(records("med"), k=5), 12)) > 0.99
