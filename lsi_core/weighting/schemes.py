"""The published weighting formulas, each beside the text that the page and the docs show for it.

Matrices here hold a row per document. n counts documents, and df those that hold the term.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np

from lsi_core.linalg.arrays import Floats
from lsi_core.linalg.sparse import Sparse

BM25_K1 = 1.2
BM25_B = 0.75
PIVOT_SLOPE = 0.75

Formula = TypeVar("Formula")


@dataclass(frozen=True)
class Scheme(Generic[Formula]):
    """A formula as people read it, and as a function."""

    text: str
    formula: Formula


def document_frequencies(counts: Sparse) -> Floats:
    return np.bincount(counts.columns, minlength=counts.width).astype(np.float64)


def okapi(counts: Sparse, relative_lengths: Floats) -> Floats:
    """Robertson's saturating term frequency, which is 1 for one use in an average document."""
    damping = (BM25_K1 * (1 - BM25_B + BM25_B * relative_lengths)).astype(counts.values.dtype)
    return counts.values * (BM25_K1 + 1) / (counts.values + np.repeat(damping, counts.row_sizes))


def entropy(counts: Sparse) -> Floats:
    """Dumais (1991): 1 for a term in one document, 0 for a term spread evenly over all."""
    if counts.height == 1:
        return np.ones(counts.width)
    # With p = tf / total, Σ p ln p = Σ tf ln tf / total − ln total, and most tf are 1.
    repeated = np.flatnonzero(counts.values != 1)
    tf, terms = counts.values[repeated].astype(np.float64), counts.columns[repeated]
    totals = document_frequencies(counts) + np.bincount(terms, tf - 1, counts.width)
    spread = np.bincount(terms, tf * np.log(tf), counts.width) / totals - np.log(totals)
    weights: Floats = 1 + spread / np.log(counts.height)
    # Normalising would blow the rounding noise of an even spread up into a real weight.
    return np.where(weights < 1e-12, 0.0, weights)


def _of_frequency(formula: Callable[[int, Floats], Floats]) -> Callable[[Sparse], Floats]:
    return lambda counts: formula(counts.height, document_frequencies(counts))


# A local formula takes the counts, and each document's length over the mean length.
LOCAL: dict[str, Scheme[Callable[[Sparse, Floats], Floats]]] = {
    "count": Scheme("tf", lambda counts, _: counts.values),
    "binary": Scheme("1 if tf > 0", lambda counts, _: np.ones_like(counts.values)),
    "log": Scheme("ln(1 + tf)", lambda counts, _: np.log1p(counts.values)),
    "sqrt": Scheme("√tf", lambda counts, _: np.sqrt(counts.values)),
    "bm25": Scheme("2.2 tf / (tf + 1.2 (0.25 + 0.75 length / mean length))", okapi),
}

GLOBAL: dict[str, Scheme[Callable[[Sparse], Floats]]] = {
    "none": Scheme("1", lambda counts: np.ones(counts.width)),
    "idf": Scheme("ln(n / df)", _of_frequency(lambda n, df: np.log(n / df))),
    "smooth-idf": Scheme(
        "1 + ln((1 + n) / (1 + df))", _of_frequency(lambda n, df: 1 + np.log((1 + n) / (1 + df)))
    ),
    "inverse-df": Scheme("1 / df", _of_frequency(lambda _, df: 1 / df)),
    "bm25": Scheme(
        "ln(1 + (n − df + 0.5) / (df + 0.5))",
        _of_frequency(lambda n, df: np.log1p((n - df + 0.5) / (df + 0.5))),
    ),
    "entropy": Scheme("1 + Σ p ln p / ln n, where p = tf / the term's total count", entropy),
}

# A normaliser gives each document's divisor from its norm, its token count and the mean norm.
NORMALISERS: dict[str, Scheme[Callable[[Floats, Floats, float], Floats]]] = {
    "none": Scheme("a", lambda norms, _, __: np.ones_like(norms)),
    "cosine": Scheme("a / ‖a‖", lambda norms, _, __: norms),
    "length": Scheme("a / the document's token count", lambda _, lengths, __: lengths),
    "pivoted": Scheme(
        "a / (0.25 mean ‖a‖ + 0.75 ‖a‖)",
        lambda norms, _, mean: (1 - PIVOT_SLOPE) * mean + PIVOT_SLOPE * norms,
    ),
}
