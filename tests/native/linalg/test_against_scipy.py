import subprocess
import sys
import tracemalloc
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import sparse
from scipy.sparse.linalg import svds
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import normalize

from lsi_core.linalg import dense, kernels
from lsi_core.linalg.sparse import Sparse
from lsi_core.linalg.svd import fit_bytes, truncated_svd


def ours(rows):
    rows = sparse.csr_array(rows)
    rows.sum_duplicates()
    return Sparse(rows.indptr, rows.indices, rows.data, rows.shape[1])


def zipf(documents, terms, entries, seed=0):
    """Rows and columns of very uneven length, some empty."""
    random = np.random.default_rng(seed)
    rows = (documents * random.random(entries) ** 2).astype(np.int32)
    columns = (terms ** random.random(entries)).astype(np.int32) % terms
    return sparse.csr_array((random.random(entries), (rows, columns)), (documents, terms))


def log_entropy(counts):
    shares = counts.data / counts.sum(axis=0)[counts.indices]
    entropy = np.bincount(counts.indices, shares * np.log(shares)) / np.log(counts.shape[0])
    weights = counts.copy()
    weights.data = np.log1p(counts.data) * (1 + entropy[counts.indices])
    return normalize(weights)


@pytest.fixture
def as_in_the_browser(monkeypatch):
    def switch():
        monkeypatch.setattr(kernels, "HAS_SCIPY", False)
        monkeypatch.setattr(dense, "HAS_BLAS", False)

    return switch


@given(st.integers(1, 300), st.integers(1, 9000), st.integers(0, 30_000), st.integers(1, 70))
def test_the_numpy_kernel_equals_scipy(documents, terms, entries, width):
    rows = zipf(documents, terms, entries)
    block = np.random.default_rng(0).normal(size=(terms, width))
    assert np.allclose(kernels.PaddedRows(ours(rows)) @ block, rows @ block)
    assert np.allclose(kernels.summed_product(ours(rows), block[:, 0]), rows @ block[:, 0])


@pytest.mark.parametrize("shape", [(4000, 1500), (1500, 4000), (800, 4000)])
def test_both_platforms_give_the_same_factors(shape, as_in_the_browser):
    matrix = ours(log_entropy(zipf(*shape, 60_000)))
    native = truncated_svd(matrix, 30)
    as_in_the_browser()
    browser = truncated_svd(matrix, 30)
    assert np.allclose(browser.values, native.values, rtol=1e-5)
    assert np.allclose(browser.terms, native.terms, atol=1e-3)


@pytest.mark.parametrize("name", ["med", "cran", "cisi", "cacm", "npl", "reuters21578"])
def test_singular_values_are_within_half_a_percent_of_arpack(records, name):
    texts = [f"{record.get('title', '')} {record['text']}" for record in records(name)]
    counts = sparse.csr_array(CountVectorizer(min_df=2, dtype=np.float32).fit_transform(texts))
    for matrix in (log_entropy(counts).astype(np.float32), counts):
        exact = svds(matrix, 100, tol=1e-3, return_singular_vectors=False, random_state=0)
        for k in (10, 100):
            found = truncated_svd(ours(matrix), k).values
            assert found == pytest.approx(np.sort(exact)[::-1][:k], rel=0.005)


def test_a_flat_spectrum_is_not_mistaken_for_convergence():
    chain = sparse.eye_array(3000) + sparse.eye_array(3000, k=1)
    exact = 2 * np.cos(np.arange(1, 18) * np.pi / 6001)
    assert truncated_svd(ours(chain), 17).values == pytest.approx(exact, rel=0.005)


@pytest.mark.parametrize("browser", [False, True])
@pytest.mark.parametrize("shape", [(20_000, 3000), (3000, 20_000), (20_000, 150)])
def test_the_memory_estimate_is_a_close_upper_bound(shape, browser, as_in_the_browser):
    matrix = ours(log_entropy(zipf(*shape, 200_000)).astype(np.float32))
    if browser:
        as_in_the_browser()
    tracemalloc.start()
    try:
        truncated_svd(matrix, 40)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak <= fit_bytes(*shape, len(matrix.values), 40) <= 3 * peak


def test_a_small_job_does_not_import_scipy():
    script = (
        "import sys, numpy as np\n"
        "from lsi_core.linalg.svd import Sparse, truncated_svd\n"
        "truncated_svd(Sparse.from_dense(np.tri(100)), 5)\n"
        "print('scipy' in sys.modules)"
    )
    root = Path(__file__).parents[3]
    said = subprocess.run([sys.executable, "-c", script], cwd=root, capture_output=True, text=True)
    assert said.stdout == "False\n"
