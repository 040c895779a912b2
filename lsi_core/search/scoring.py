"""The scores of one search, with all that is needed to take them apart."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from lsi_core.linalg import dense
from lsi_core.linalg.arrays import Floats, Ints
from lsi_core.search.latent import Latent

_STRIDE = 32
"""One score in this many is sampled, so about this many times the count wanted are kept."""


@dataclass(frozen=True, eq=False)
class Scoring:
    """A score is BM25 for `keywords`, plus `latent_share` of `latent`, plus its `adjustments`.

    `scores` is -inf for a document that is no result. `keywords` is ascending terms and weights.
    """

    scores: Floats
    keywords: tuple[Ints, Floats] | None = None
    latent: Latent | None = None
    latent_share: float = 1.0
    adjustments: Mapping[str, Floats] = field(default_factory=dict)


def best(scores: Floats, count: int, above: float = -np.inf) -> Ints:
    """The positions of the highest scores above a floor, descending."""
    # Partitioning is slow, so most scores are dropped first: the highest of all are at least
    # as high as those of a sample.
    sample = scores[::_STRIDE]
    sample = sample[sample > above]
    if 0 < count <= len(sample):
        passing = np.flatnonzero(scores >= np.partition(sample, -count)[-count])
    else:
        passing = np.flatnonzero(scores > above)
    return passing[dense.top(scores[passing], count)]
