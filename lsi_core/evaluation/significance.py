"""Whether one ranking beats another by more than the luck of which queries were asked."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

LEVEL = 0.05
FEWEST_QUERIES = 6
"""With fewer, even a win on every query would happen by chance more often than `LEVEL`."""

_TIE = 1e-9


@dataclass(frozen=True)
class Difference:
    """The mean gain in average precision, and on how many queries there was a gain or a loss.

    `verdict` is "better", "worse", "same", "within noise" or "too few queries".
    """

    gain: float
    wins: int
    losses: int
    p_value: float
    verdict: str


def difference(ours: Sequence[float], theirs: Sequence[float], tries: int = 1) -> Difference:
    """A two-sided paired t-test. p is multiplied by `tries` (Bonferroni), since one of many
    settings is bound to look good."""
    gains = np.subtract(ours, theirs)
    gain, wins, losses = float(gains.mean()), int((gains > _TIE).sum()), int((gains < -_TIE).sum())
    if wins + losses == 0:
        return Difference(0.0, 0, 0, 1.0, "same")
    error = float(gains.std(ddof=1)) / math.sqrt(len(gains)) if len(gains) > 1 else 0.0
    tail = t_tails(gain / error, len(gains) - 1) if error else 0.0
    # A few equal gains have no spread, but are no surer than that many coins falling alike.
    p_value = min(1.0, tries * max(tail, 0.5 ** (wins + losses - 1)))
    if p_value < LEVEL:
        verdict = "better" if gain > 0 else "worse"
    else:
        verdict = "within noise" if len(gains) >= FEWEST_QUERIES else "too few queries"
    return Difference(gain, wins, losses, p_value, verdict)


def t_tails(t: float, freedom: int) -> float:
    """P(|T| > |t|), by the finite series of Abramowitz and Stegun, 26.7.3 and 26.7.4."""
    angle, odd = math.atan(abs(t) / math.sqrt(freedom)), freedom % 2
    cosine = math.cos(angle)
    term, total = cosine**odd, 0.0
    for power in range(odd, freedom - 1, 2):
        total += term
        term *= cosine * cosine * (power + 1) / (power + 2)
    inside = math.sin(angle) * total
    return max(0.0, 1 - (2 / math.pi * (angle + inside) if odd else inside))
