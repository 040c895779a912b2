"""The truncated SVD of a term-document matrix A, stored a row per document."""

from dataclasses import dataclass

import numpy as np

from lsi_core.base.progress import Progress, silent
from lsi_core.linalg.arrays import Floats
from lsi_core.linalg.sparse import Sparse


@dataclass(frozen=True, eq=False)
class Factors:
    """A ≈ U S V', with no dimension past the numerical rank.

    `terms` is U (m × K) and `documents` is A'U = V S (n × K), both C-contiguous. An exact SVD is
    float64 and `complete`: it holds every dimension up to the rank. `next_value` is the singular
    value after the last one held (an estimate), and 0 at the rank.
    """

    terms: Floats
    values: Floats
    documents: Floats
    next_value: float

    @property
    def complete(self) -> bool:
        return self.next_value == 0


def truncated_svd(matrix: Sparse, k: int, progress: Progress = silent) -> Factors:
    """At least the k leading dimensions, or all of them if the rank is lower."""
    dense = matrix.dense().astype(np.float64)
    _, values, rows = np.linalg.svd(dense, full_matrices=False)
    rank = int(np.sum(values > values[0] * 1e-7))
    terms = np.ascontiguousarray(rows[:rank].T)
    terms *= np.sign(terms[np.abs(terms).argmax(axis=0), np.arange(rank)])
    return Factors(terms, values[:rank], dense @ terms, 0.0)
