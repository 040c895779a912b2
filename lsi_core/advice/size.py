"""A k so high that nothing is blurred, or so low that subjects are merged.

The spectrum of real text has no sharp end, so a wide range of k passes. Judgments can narrow it.
"""

import math
from typing import Any

import numpy as np

from lsi_core.advice.findings import FEWEST_DOCUMENTS, Finding, Fix, Passed
from lsi_core.space.dimensions import automatic_k, settled_k
from lsi_core.space.space import Space

NEARLY_ALL = 0.9
_CLEAR_DROP = 1.3
"""A ratio of neighbouring singular values that marks the end of the subjects, unless what
follows is still far above noise."""


def check_k(space: Space) -> Finding | Passed:
    k, factors, (height, width) = space.k, space.factors, (space.matrix.height, space.matrix.width)
    usual = automatic_k(height, width)
    usual = settled_k(None, usual, factors) if factors.complete else usual
    values = np.append(factors.values, factors.next_value)
    squares = np.square(values)
    kept = float(squares[:k].sum()) / space.energy
    holds = f"k = {k:,} keeps {kept:.0%} of the matrix"
    fix = Fix(f"Set k to {usual}", {"k": usual})

    # Kaiser's rule, without the first dimension, which is large whatever the documents say.
    average = (space.energy - squares[0]) / max(1, min(height, width) - 1)
    weak = int((squares[:k] < average).sum())
    if k > usual and (kept >= NEARLY_ALL or 5 * weak > k):
        return Finding(
            "k-high",
            "k is too high",
            f"{holds}, and {weak:,} of its dimensions are weaker than an average one. So A is "
            "nearly copied, noise and all, and a search finds only the words that were typed.",
            fix,
            _spectrum(space, {1, usual, (usual + k) // 2, k}),
        )

    # The largest singular value that what is left would have as noise (Marchenko and Pastur).
    noise = math.sqrt(max(0, 1 - kept) * space.energy) * (height**-0.5 + width**-0.5)
    drop = any(values[at - 1] >= _CLEAR_DROP * values[at] for at in range(max(2, k // 2), k + 1))
    if height >= FEWEST_DOCUMENTS and 3 * k < usual and values[k] > (2 if drop else 1) * noise:
        return Finding(
            "k-low",
            "k is too low",
            f"{holds}. The first dimension left out has a strength of {values[k]:.2f}, where noise "
            f"would reach about {noise:.2f}. So real subjects are merged, and unrelated documents "
            "look alike. That may suit a map, but not a search.",
            fix,
            _spectrum(space, {1, k, k + 1, usual}),
        )
    if height < FEWEST_DOCUMENTS:
        return Passed("k", f"{holds}. There are too few documents to say whether that is best.")
    return Passed("k", f"{holds}, which is neither too much nor too little.")


def _spectrum(space: Space, sizes: set[int]) -> list[dict[str, Any]]:
    values = space.factors.values
    kept = np.cumsum(np.square(values)) / space.energy
    return [
        {"k": k, "singular_value": float(values[k - 1]), "share_kept": float(kept[k - 1])}
        for k in sorted(sizes)
        if k <= len(values)
    ]
