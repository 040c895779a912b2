"""The terms that lead each dimension."""

import numpy as np

from lsi_core.base.memo import remembered
from lsi_core.linalg.arrays import Floats, Ints
from lsi_core.linalg.dense import top
from lsi_core.linalg.factors import Factors
from lsi_core.space.space import Space

LEADERS = 10


def leaders(space: Space) -> list[tuple[int, Ints, Floats]]:
    """Each dimension in use, from 1, with its heaviest terms and their shares u² of it."""
    known = _known(space.factors)
    for column in space.dimensions.tolist():
        if column not in known:
            shares = np.square(space.factors.terms[:, column], dtype=np.float64)
            terms = top(shares, LEADERS)
            known[column] = (column + 1, terms, shares[terms])
    return [known[column] for column in space.dimensions.tolist()]


@remembered
def _known(factors: Factors) -> dict[int, tuple[int, Ints, Floats]]:
    return {}
