"""A weighting learnt from a corpus, applied alike to its documents, new ones and queries."""

from dataclasses import dataclass, replace

import numpy as np

from lsi_core.base.notices import Notice
from lsi_core.linalg.arrays import Floats
from lsi_core.linalg.sparse import Sparse
from lsi_core.weighting.options import WeightOptions
from lsi_core.weighting.schemes import GLOBAL, LOCAL, NORMALISERS

# Above this, only the float32 solver will read the weights, and float64 would double their size.
MOST_FLOAT64_ENTRIES = 200_000


@dataclass(frozen=True, eq=False)
class Weighting:
    """`term_weights` has one global weight per row of A. Counts may be wider than that."""

    local_weight: str
    normalize: str
    term_weights: Floats
    mean_length: float
    mean_norm: float

    def unnormalised(self, counts: Sparse) -> Sparse:
        """Local times global weights, as a query takes them."""
        return self._weigh(counts.first_columns(len(self.term_weights)), counts.row_sums())

    def apply(self, counts: Sparse) -> Sparse:
        """The documents' columns of A, a row each."""
        weighted = self.unnormalised(counts)
        return self._normalise(weighted, weighted.row_lengths(), counts.row_sums())

    def _weigh(self, indexed: Sparse, lengths: Floats) -> Sparse:
        dtype = np.float64 if len(indexed.values) <= MOST_FLOAT64_ENTRIES else np.float32
        indexed = indexed.with_values(indexed.values.astype(dtype, copy=False))
        local = LOCAL[self.local_weight].formula(indexed, lengths / self.mean_length)
        weights = self.term_weights.astype(dtype, copy=False).take(indexed.columns, mode="clip")
        return indexed.with_values(np.multiply(weights, local, out=weights))

    def _normalise(self, weighted: Sparse, norms: Floats, lengths: Floats) -> Sparse:
        divisors = NORMALISERS[self.normalize].formula(norms, lengths, self.mean_norm)
        return weighted.rows_over(divisors)


def learn_weighting(
    counts: Sparse, terms: int, options: WeightOptions
) -> tuple[Weighting, Sparse, tuple[Notice, ...]]:
    """The weighting of the first `terms` columns, and the matrix A that it gives."""
    indexed, lengths = counts.first_columns(terms), counts.row_sums()
    term_weights = GLOBAL[options.global_weight].formula(indexed)
    notices: tuple[Notice, ...] = ()
    if not term_weights.any():
        term_weights = GLOBAL["none"].formula(indexed)
        message = (
            f"Every term is spread evenly over the documents, so the {options.global_weight} "
            "weight would make the whole matrix zero. No global weight was used."
        )
        notices = (Notice("global-weight-dropped", message, "global_weight"),)
    mean_length = float(lengths.mean())
    weighting = Weighting(options.local_weight, options.normalize, term_weights, mean_length, 0.0)
    weighted = weighting._weigh(indexed, lengths)
    norms = weighted.row_lengths()
    weighting = replace(weighting, mean_norm=float(norms.mean()))
    return weighting, weighting._normalise(weighted, norms, lengths), notices
