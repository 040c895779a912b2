import numpy as np
import pytest

from lsi_core.linalg.kmeans import kmeans


def planted(sizes, dtype=np.float64):
    random = np.random.default_rng(1)
    truth = np.repeat(np.arange(len(sizes)), sizes)
    vectors = np.eye(40)[truth] + random.normal(0, 0.08, (len(truth), 40))
    return (vectors / np.linalg.norm(vectors, axis=1, keepdims=True)).astype(dtype), truth


@pytest.mark.parametrize("sizes", [(50, 30, 20, 10), (2500, 900, 400, 200, 100)])
@pytest.mark.parametrize("dtype", [np.float32, np.float64])
def test_planted_groups_are_found_and_numbered_by_size(sizes, dtype):
    vectors, truth = planted(sizes, dtype)
    labels, centres, cosines = kmeans(vectors, len(sizes))
    assert labels.tolist() == truth.tolist()
    assert cosines == pytest.approx((vectors @ centres.T).max(axis=1), abs=1e-5)
    mean = vectors[truth == 1].mean(axis=0)
    assert centres[1] == pytest.approx(mean / np.linalg.norm(mean), abs=1e-4)


def test_the_same_seed_gives_the_same_groups():
    vectors, _ = planted((300,))
    assert kmeans(vectors, 7).labels.tolist() == kmeans(vectors, 7).labels.tolist()
    assert kmeans(vectors, 7).labels.tolist() != kmeans(vectors, 7, seed=1).labels.tolist()


def test_there_are_no_more_groups_than_directions_and_zero_vectors_join_none():
    vectors = np.array([[0, 1], [1, 0], [0, 0], [1, 0]], float)
    labels, centres, _ = kmeans(vectors, 4)
    assert labels.tolist() == [1, 0, -1, 0]
    assert centres.tolist() == [[1, 0], [0, 1]]
    assert kmeans(np.zeros((2, 3)), 2).labels.tolist() == [-1, -1]


def test_opposite_vectors_can_share_one_group():
    assert kmeans(np.array([[1.0], [-1.0]]), 1).labels.tolist() == [0, 0]
