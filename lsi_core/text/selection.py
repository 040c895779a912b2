"""Which terms become rows of A, and what to say when none do."""

from collections.abc import Sequence

import numpy as np

from lsi_core.base.errors import EmptyCorpusError
from lsi_core.base.notices import Notice, counted
from lsi_core.linalg.arrays import Ints, Mask
from lsi_core.linalg.sparse import Sparse
from lsi_core.text.gathering import gather
from lsi_core.text.options import TermOptions
from lsi_core.text.tokens import is_number

SMALL_CORPUS = 100
_MOST_TERMS = 100_000
_FEWEST_TERMS = 20
_MOST_EMPTIED = 0.1


def select_terms(
    names: list[str], df: Ints, blocks: Sequence[Sparse], kept: Mask, options: TermOptions
) -> tuple[Mask, int, list[Notice]]:
    """The terms to index, the `min_df` used and any notice. Those in `kept` pass every filter."""
    documents = sum(block.height for block in blocks)
    chosen = df > 0
    kept = kept & chosen

    def narrow(passing: Mask, option: str, why: str) -> None:
        chosen[:] &= passing | kept
        if not chosen.any():
            raise EmptyCorpusError(f"No terms are left: {why}", option=option)

    if not options.numbers:
        words = np.array([not is_number(name) for name in names], bool)
        narrow(words, "numbers", "there are only numbers, and numbers is off. Turn it on.")
    most = options.max_df if options.max_df > 1 else options.max_df * documents + 1e-6
    narrow(
        df <= most,
        "max_df",
        f"max_df = {options.max_df:g} removed them all, as each is in more than "
        f"{int(most):,} of the {counted(documents, 'document')}. Raise max_df; 1 keeps every term.",
    )
    min_df = options.min_df or _automatic_min_df(np.where(chosen, df, 0), blocks, options)
    highest, shared = int(df[chosen].max()), int(np.count_nonzero(df[chosen] > 1))
    allowed = " that max_df allows" if most < df.max() else ""
    narrow(
        df >= min_df,
        "min_df",
        f"min_df = {min_df:,} removed them all, as none{allowed} "
        f"is in more than {counted(highest, 'document')}. "
        f"Lower min_df to {highest:,}{' or less' * (highest > 1)}.",
    )
    cap = options.max_terms or (len(df) if options.min_df else _MOST_TERMS)
    passed = int(np.count_nonzero(chosen))
    if passed > cap:
        rank = np.where(kept, documents + 1, df * chosen)
        chosen[np.argsort(-rank, kind="stable")[max(cap, int(kept.sum())) :]] = False
    held, wanted = int(np.count_nonzero(chosen)), max(passed, shared)
    if options.max_terms or options.min_df or held >= wanted:
        return chosen, min_df, []
    message = (
        f"Of {wanted:,} terms, the matrix holds the {held:,} that are in the most "
        "documents. Keyword search finds the others. Set max_terms to change that."
    )
    return chosen, min_df, [Notice("terms-capped", message, "max_terms", wanted - held)]


def _automatic_min_df(df: Ints, blocks: Sequence[Sparse], options: TermOptions) -> int:
    """2, since a term in one document links it to no other; more if that leaves too many terms.

    But 1 for a corpus that is small, or that would be left with few terms or many empty documents.
    """
    at_least = np.cumsum(np.bincount(df, minlength=3)[::-1])[::-1]
    documents = sum(block.height for block in blocks)
    if documents < SMALL_CORPUS or at_least[2] < _FEWEST_TERMS:
        return 1
    shared, emptied = df >= 2, 0
    for block in blocks:
        linked = block.rows_with(gather(shared, block.columns))
        emptied += int(np.count_nonzero(block.row_sizes[~linked]))
    if emptied > _MOST_EMPTIED * documents:
        return 1
    if options.max_terms or at_least[2] <= _MOST_TERMS:
        return 2
    # If the terms nearly all have one frequency, stop short of it and let the cap choose.
    too_low = int(np.count_nonzero(at_least[1:] > _MOST_TERMS))
    return too_low + int(at_least[too_low + 1 :].max(initial=0) >= _MOST_TERMS // 2)
