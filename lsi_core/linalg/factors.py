"""The result of an SVD. It stands apart, so that opening a model does not import the solver."""

from dataclasses import dataclass

from lsi_core.linalg.arrays import Floats


@dataclass(frozen=True, eq=False)
class Factors:
    """A ≈ U S V', with no dimension past the numerical rank.

    `terms` is U (m × K) and `documents` is A'U = V S (n × K), both C-contiguous. The SVD of a
    small matrix is float64 and `complete`: it holds every dimension up to the rank. That of a large
    one is float32 where that is precise enough. S is always float64. `next_value` is the singular
    value after the last one held (an estimate), and 0 at the rank.
    """

    terms: Floats
    values: Floats
    documents: Floats
    next_value: float

    @property
    def complete(self) -> bool:
        return self.next_value == 0
