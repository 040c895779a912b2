import numpy as np
import pytest

from lsi_core.linalg.dense import matmul, matmul_without_blas, row_norms, top, unit_rows


@pytest.mark.parametrize("multiply", [matmul, matmul_without_blas])
@pytest.mark.parametrize("order", ["C", "F"])
@pytest.mark.parametrize(
    ("left", "right"),
    [
        ((3000, 40), (40, 9)),
        ((9, 40), (40, 3000)),
        ((50, 5000), (5000, 7)),
        ((20, 3), (3, 5)),
        ((70, 40), (40,)),
        ((40,), (40, 70)),
        ((40,), (40,)),
        ((0, 40), (40, 3)),
        ((4, 0), (0, 3)),
    ],
)
def test_a_dense_product_equals_numpys(multiply, order, left, right):
    random = np.random.default_rng(0)
    left = np.asarray(random.normal(size=left), np.float32, order)
    right = np.asarray(random.normal(size=right), order=order)
    product, expected = multiply(left, right), left @ right
    assert (product.shape, product.dtype) == (expected.shape, expected.dtype)
    assert np.allclose(product, expected)


def test_rows_are_scaled_to_length_one_and_zero_stays_zero():
    rows = np.array([[3.0, 4.0], [0.0, 0.0]], np.float32)
    assert row_norms(rows).tolist() == [5, 0]
    assert np.allclose(unit_rows(rows), [[0.6, 0.8], [0, 0]])
    assert np.allclose(unit_rows(rows[0]), [0.6, 0.8])
    assert unit_rows(rows).dtype == np.float32


def test_what_counts_as_noise_depends_on_the_reference_and_the_precision():
    rows = np.array([[1e-7, 0], [1e-7, 0]])
    assert unit_rows(rows, 1.0)[:, 0] == pytest.approx([1, 1])
    assert unit_rows(rows.astype(np.float32), 1.0)[:, 0].tolist() == [0, 0]
    assert unit_rows(rows, np.array([1e9, 1]))[:, 0] == pytest.approx([0, 1])


@pytest.mark.parametrize("count", [0, 1, 7, 59, 60, 99])
def test_the_top_scores_descend_with_ties_by_index(count):
    scores = np.random.default_rng(0).integers(-3, 4, 60).astype(float)
    scores[[4, 30]] = -np.inf
    expected = sorted(range(60), key=lambda index: (-scores[index], index))[:count]
    assert top(scores, count).tolist() == expected


def test_nan_never_outranks_a_score():
    assert top(np.array([np.nan, -1, np.nan, 2]), 3).tolist() == [3, 1, 0]
