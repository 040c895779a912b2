"""How many dimensions to keep, and what to tell the user about the cut."""

from collections.abc import Iterator

from lsi_core.base.notices import Notice
from lsi_core.linalg.factors import Factors

MOST_AUTOMATIC = 100
EQUAL = 1e-6


def automatic_k(documents: int, terms: int) -> int:
    """A k that grows more slowly than the corpus, so that words must share dimensions."""
    return max(2, min(MOST_AUTOMATIC, round(float(min(documents, terms)) ** 0.62)))


def settled_k(asked: int | None, automatic: int, factors: Factors) -> int:
    held = len(factors.values)
    if asked is not None:
        return min(asked, held)
    # At the rank A_k = A, and nothing latent is found.
    return min(automatic, held - 1 if factors.complete and held > 2 else held)


def still_off(numbers: tuple[int, ...], k: int) -> tuple[int, ...]:
    """The dimensions that stay switched off under another k. One must stay on."""
    off = tuple(number for number in numbers if number <= k)
    return off if len(off) < k else ()


def cut_notices(asked: int | None, k: int, factors: Factors) -> Iterator[Notice]:
    values = factors.values
    if asked is not None and asked > k:
        message = f"k was lowered from {asked:,} to {k:,}, the rank of the matrix."
        yield Notice("k-lowered", message, "k")
    following = values[k] if k < len(values) else factors.next_value
    if values[k - 1] - following <= EQUAL * values[k - 1]:
        message = (
            f"Singular values {k} and {k + 1} are equal ({following:.4f}), so which of the two "
            "dimensions is kept is arbitrary. Another k avoids the tie."
        )
        yield Notice("equal-singular-values", message, "k")
