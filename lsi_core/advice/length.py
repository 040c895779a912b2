"""A dimension that only tracks how long a document is."""

import numpy as np

from lsi_core.advice.findings import Finding, Fix, Passed
from lsi_core.linalg.arrays import Floats
from lsi_core.space.space import Space

CORRELATION = 0.85
_WITHIN_HALVES = 0.4
_LEAST_VARIATION = 0.2
_DIMENSIONS = 5
"""Length is in every word of every document, so it can only make one of the strongest."""


def check_length(space: Space) -> Finding | Passed:
    lengths = space.counts.matrix.row_sums()
    if lengths.std() <= _LEAST_VARIATION * abs(lengths.mean()):
        return Passed("length", "The documents are too alike in length for it to matter.")
    places = space.coordinates[:, :_DIMENSIONS].T.astype(np.float64)
    correlations = [_correlation(lengths, place) for place in places]
    column = int(np.argmax(correlations))
    number, strongest = int(space.dimensions[column]) + 1, correlations[column]
    # A subject whose documents happen to be long correlates too, but not among its own documents.
    halves = np.array_split(np.argsort(lengths, kind="stable"), 2)
    within = min(_correlation(lengths[half], places[column][half]) for half in halves)
    if strongest < CORRELATION or within < _WITHIN_HALVES:
        message = f"No dimension only tracks length (the closest correlation is {strongest:.2f})."
        return Passed("length", message)
    if space.options.normalize != "cosine":
        fix = Fix("Give every document the same weight", {"normalize": "cosine"})
    elif len(space.dimensions) > 1:
        fix = Fix(f"Switch off dimension {number}", switch_off=(number,))
    else:
        return Passed("length", "The only dimension in use tracks length. Raise k.")
    fifths = np.array_split(np.concatenate(halves), 5)
    return Finding(
        "length",
        f"Dimension {number} only tracks document length",
        f"A document's place on it follows its word count (correlation {strongest:.2f}), so long "
        "documents look alike whatever they say, and they decide the other dimensions too.",
        fix,
        [
            {
                "by_length": name,
                "mean_words": round(float(lengths[fifth].mean())),
                "dimension": number,
                "mean_place": float(places[column][fifth].mean()),
            }
            for name, fifth in zip(_FIFTHS, fifths, strict=True)
        ],
    )


_FIFTHS = ("Shortest fifth", "Second", "Third", "Fourth", "Longest fifth")


def _correlation(first: Floats, second: Floats) -> float:
    first, second = first - first.mean(), second - second.mean()
    scale = float(np.sqrt(np.square(first).sum() * np.square(second).sum()))
    return abs(float((first * second).sum())) / scale if scale else 0.0
