"""What a search asks for, once its words and ids have become numbers."""

from dataclasses import dataclass, field

import numpy as np

from lsi_core.linalg.arrays import Floats, Ints, Mask


def _none() -> Ints:
    return np.zeros(0, np.intp)


@dataclass(frozen=True, eq=False)
class Intent:
    """`terms` ascend. `allowed` marks the documents that may be results, and None allows all.

    `struck` terms earn nothing. `relevant` and `rejected` are the documents that the user marked.
    """

    terms: Ints
    counts: Floats
    allowed: Mask | None = None
    struck: Ints = field(default_factory=_none)
    relevant: Ints = field(default_factory=_none)
    rejected: Ints = field(default_factory=_none)

    def among_allowed(self, scores: Floats, otherwise: float = 0.0) -> Floats:
        return scores if self.allowed is None else np.where(self.allowed, scores, otherwise)
