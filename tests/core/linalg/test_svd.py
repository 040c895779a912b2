import numpy as np
import pytest

from lsi_core.linalg.sparse import Sparse
from lsi_core.linalg.svd import truncated_svd


def counts(documents, terms, length=25, seed=0):
    """Word counts with Zipf's frequencies."""
    random = np.random.default_rng(seed)
    words = (terms ** random.random((documents, length))).astype(int)
    dense = np.zeros((documents, terms))
    np.add.at(dense, (np.arange(documents)[:, None], words), 1)
    return dense


def weighted(documents, terms, **more):
    dense = counts(documents, terms, **more)
    dense = np.log1p(dense) * np.log(documents / (1 + (dense > 0).sum(axis=0)))
    return dense / np.linalg.norm(dense, axis=1, keepdims=True)


def beside(first, second):
    """Two corpora with no word in common."""
    dense = np.zeros(np.add(first.shape, second.shape))
    dense[: len(first), : first.shape[1]] = first
    dense[len(first) :, first.shape[1] :] = second
    return dense


def checked(dense, k, tolerance=0.005):
    """The factors, once they are shown to keep every promise."""
    factors = truncated_svd(Sparse.from_dense(dense), k)
    terms, values, documents = factors.terms, factors.values, factors.documents
    exact = np.linalg.svd(dense.astype(np.float64), compute_uv=False)
    rank, held = int(np.sum(exact > 1e-6 * exact[0])), len(values)
    assert min(k, rank) <= held <= rank
    assert factors.complete == (held == rank)
    assert np.all(np.diff(values) <= 0)
    assert values == pytest.approx(exact[:held], rel=tolerance, abs=0)
    if not factors.complete:
        assert factors.next_value == pytest.approx(exact[held], rel=0.02)
    rounding = 1e-9 if terms.dtype == np.float64 else 1e-4
    assert terms.flags.c_contiguous and documents.flags.c_contiguous
    assert np.abs(terms.T @ terms - np.eye(held)).max() < rounding
    assert np.abs((documents / values).T @ (documents / values) - np.eye(held)).max() < rounding
    assert np.abs(dense @ terms - documents).max() < rounding * np.abs(documents).max()
    assert np.all(terms.max(axis=0) >= -terms.min(axis=0) * 0.999)
    return factors


@pytest.mark.parametrize("shape", [(1, 9), (9, 2), (3, 11), (60, 400), (400, 60)])
def test_a_small_matrix_is_rebuilt_exactly_whatever_k_is(shape):
    dense = counts(*shape)
    factors = checked(dense, 2, tolerance=1e-10)
    assert factors.complete and factors.terms.dtype == np.float64
    assert np.allclose(factors.documents @ factors.terms.T, dense, atol=1e-10)


@pytest.mark.parametrize("shape", [(0, 0), (0, 3), (3, 0), (600, 700)])
def test_a_matrix_of_zeros_has_rank_zero(shape):
    factors = truncated_svd(Sparse.from_dense(np.zeros(shape)), 5)
    assert (factors.terms.shape, factors.documents.shape) == ((shape[1], 0), (shape[0], 0))
    assert factors.complete


@pytest.mark.parametrize(("shape", "k"), [((520, 700), 1), ((520, 700), 50), ((700, 520), 50)])
def test_a_large_matrix_gets_its_leading_dimensions(shape, k):
    factors = checked(weighted(*shape), k)
    assert len(factors.values) == k and factors.terms.dtype == np.float32


def test_k_above_the_size_gives_every_dimension():
    assert checked(weighted(150, 510), 10**6, tolerance=1e-9).complete


@pytest.mark.parametrize(("rank", "flip"), [(1, False), (21, False), (21, True), (30, True)])
def test_a_large_matrix_of_low_rank_stops_at_its_rank(rank, flip):
    dense = counts(rank, 510, length=200)[np.arange(530) % rank].astype(np.float32)
    assert len(checked(dense.T if flip else dense, 30, tolerance=1e-8).values) == rank


@pytest.mark.parametrize(("rank", "k"), [(55, 32), (72, 32), (71, 50)])
def test_a_rank_between_k_and_the_size_of_the_basis_does_no_harm(rank, k):
    checked(counts(rank, 560)[np.random.default_rng(0).integers(rank, size=560)], k)


@pytest.mark.parametrize("k", [16, 17])
def test_a_cut_through_equal_values_shows_in_the_next_value(k):
    factors = checked(np.kron(np.eye(35), counts(15, 15, length=5)), k)
    assert factors.next_value == pytest.approx(factors.values[-1], rel=1e-5)


@pytest.mark.parametrize(
    "diagonal", [np.ones(510), np.repeat([3.0, 2, 1], [20, 50, 440])], ids=["one", "three"]
)
def test_disjoint_one_word_documents_keep_every_copy_of_a_value(diagonal):
    checked(np.diag(diagonal), 60, tolerance=1e-5)


@pytest.mark.parametrize("spread", [0, 1e-4])
def test_a_value_repeated_among_ordinary_text_is_found_every_time(spread):
    repeated = np.diag(2.1 * (1 + spread * np.linspace(0, 1, 45)))
    checked(beside(weighted(500, 520), repeated), 60)


@pytest.mark.parametrize("shape", [(40, 90), (90, 40), (510, 540), (540, 510)])
def test_a_steep_spectrum_keeps_its_small_values(shape):
    dense = counts(*shape)
    dense[:, 0] = 3000
    checked(dense, 30)


@pytest.mark.parametrize("scale", [1e-20, 1e20])
def test_the_unit_of_the_weights_does_not_matter(scale):
    checked((weighted(510, 520) * scale).astype(np.float32), 10)


@pytest.mark.parametrize("shape", [(520, 700), (700, 520)])
def test_documents_that_share_nothing_with_the_dimensions_are_exactly_zero(shape):
    islands = np.kron(np.diag(np.linspace(0.3, 0.7, 20)), [[1, 0.5], [0, 1]])
    dense = beside(weighted(*shape), islands)
    factors = checked(dense, 40)
    assert not factors.documents[-40:].any() and not factors.terms[-40:].any()
    assert factors.documents[:-40].any(axis=1).all()


@pytest.mark.parametrize("shape", [(520, 700), (700, 520)])
def test_the_order_of_the_documents_does_not_matter(shape):
    dense = weighted(*shape)
    forward, backward = (truncated_svd(Sparse.from_dense(d), 20) for d in (dense, dense[::-1]))
    assert np.allclose(forward.terms, backward.terms, atol=1e-3)
    assert np.allclose(forward.documents, backward.documents[::-1], atol=1e-3)


def test_a_tie_in_sign_goes_to_the_first_term():
    terms = truncated_svd(Sparse.from_dense(np.array([[2.0, 1], [1, 2]])), 2).terms
    assert np.allclose(terms * 2**0.5, [[1, 1], [1, -1]])


def test_equal_values_give_unrelated_words_a_dimension_each_in_term_order():
    dense = np.array([[0, 0, 1, 1, 0, 0], [1, 0, 0, 0, 0, 1], [0, 1, 0, 0, 1, 0.0]])
    assert np.allclose(
        truncated_svd(Sparse.from_dense(dense), 3).terms.T * 2**0.5, dense[[1, 2, 0]]
    )


def test_progress_rises_from_nothing_to_done():
    reports = []
    truncated_svd(Sparse.from_dense(weighted(520, 700)), 10, lambda *said: reports.append(said))
    stages, shares = zip(*reports, strict=True)
    assert set(stages) == {"Computing the SVD"}
    assert list(shares) == sorted(shares) and (shares[0], shares[-1]) == (0, 1)
    assert len(set(shares)) > 4
