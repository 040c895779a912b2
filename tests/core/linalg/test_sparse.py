import numpy as np
import pytest
from numpy import allclose, array_equal

from lsi_core.linalg.sparse import Sparse


def scattered(height, width, share=0.2):
    """Signed values, with the first and last row and the first column empty."""
    random = np.random.default_rng(1)
    dense = random.normal(size=(height, width)) * (random.random((height, width)) < share)
    dense[:1] = dense[-1:] = dense[:, :1] = 0
    return dense


@pytest.mark.parametrize("shape", [(0, 4), (4, 0), (2, 2), (9, 7), (300, 200), (4, 30_000)])
@pytest.mark.parametrize("block", [(), (0,), (1,), (16,), (70,)])
def test_a_product_equals_the_dense_one(shape, block):
    dense = scattered(*shape)
    other = np.random.default_rng(2).normal(size=(shape[1], *block))
    product = Sparse.from_dense(dense) @ other
    assert product.shape == (shape[0], *block)
    assert allclose(product, dense @ other)


@pytest.mark.parametrize("block", [(), (2,), (40,)])
def test_a_product_is_float32_only_if_both_sides_are(block):
    matrix = Sparse.from_dense(scattered(300, 200).astype(np.float32))
    assert (matrix @ np.ones((200, *block), np.float32)).dtype == np.float32
    assert (matrix @ np.ones((200, *block))).dtype == np.float64


def test_a_product_of_the_wrong_shape_is_refused():
    with pytest.raises(ValueError, match="7 columns by 6 rows"):
        Sparse.from_dense(scattered(9, 7)) @ np.ones(6)


@pytest.mark.parametrize("shape", [(0, 3), (3, 0), (9, 7), (5, 140_000)])
def test_a_transpose_lists_each_row_in_ascending_order(shape):
    dense = scattered(*shape)
    found, expected = Sparse.from_dense(dense).transposed, Sparse.from_dense(dense.T)
    assert found.width == shape[0]
    assert array_equal(found.starts, expected.starts)
    assert array_equal(found.columns, expected.columns)
    assert array_equal(found.values, expected.values)


def test_sums_are_zero_for_empty_rows_and_columns():
    dense = scattered(9, 7, 0.6)
    assert allclose(Sparse.from_dense(dense).row_sums(), dense.sum(axis=1))
    assert allclose(Sparse.from_dense(dense).column_sums(), dense.sum(axis=0))


def test_empty_rows_have_no_length_and_no_marked_entry():
    dense = scattered(9, 7, 0.6)
    matrix, lengths = Sparse.from_dense(dense), np.linalg.norm(dense, axis=1)
    assert allclose(matrix.row_lengths(), lengths)
    assert allclose(matrix.rows_over(lengths).row_lengths(), lengths > 0)
    assert array_equal(matrix.rows_over(np.zeros(9)).dense(), dense)
    assert array_equal(matrix.rows_with(matrix.values > 1), (dense > 1).any(axis=1))


def test_rows_and_entries_can_be_chosen_and_stacked():
    dense = scattered(9, 7, 0.6)
    matrix = Sparse.from_dense(dense)
    rows = np.array([5, 0, 5, 2])
    assert array_equal(matrix.take_rows(rows).dense(), dense[rows])
    assert array_equal(matrix.where(matrix.values > 0).dense(), dense.clip(0))
    assert array_equal(matrix.first_columns(4).dense(), dense[:, :4])
    assert array_equal(matrix.stacked(matrix).dense(), np.vstack((dense, dense)))
