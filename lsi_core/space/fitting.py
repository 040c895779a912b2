"""Run the stages from a corpus to a space, skipping those whose inputs have not changed."""

from collections.abc import Iterable

import numpy as np

from lsi_core.base.corpus import Corpus
from lsi_core.base.errors import LimitError, OptionError
from lsi_core.base.memory import require_memory
from lsi_core.base.progress import Progress, silent
from lsi_core.linalg.factors import Factors
from lsi_core.linalg.sparse import Sparse
from lsi_core.linalg.svd import fit_bytes, truncated_svd
from lsi_core.space.dimensions import automatic_k, settled_k, still_off
from lsi_core.space.options import MOST_DIMENSIONS, Options
from lsi_core.space.space import Space
from lsi_core.text.counting import count_terms
from lsi_core.text.options import TermOptions
from lsi_core.weighting.options import WeightOptions
from lsi_core.weighting.weights import learn_weighting


def fit(
    corpus: Corpus, options: Options, progress: Progress = silent, previous: Space | None = None
) -> Space:
    """Fit a space. If `previous` was fitted to this same corpus, its stages are used again."""
    if previous is not None and previous.corpus is not corpus:
        previous = None
    annotations = previous.annotations if previous else {}

    if previous and not previous.folded and options.same_in(TermOptions, previous.options):
        counts = previous.counts
    elif previous and _has_counts_without_text(previous):
        raise OptionError(
            "This model was fitted to a matrix, so fit a new matrix to change its terms."
        )
    else:
        counts, previous = count_terms(corpus, options, progress), None

    if previous and options.same_in(WeightOptions, previous.options):
        weighting, matrix, notices = previous.weighting, previous.matrix, previous.weighting_notices
    else:
        progress("Weighting terms", 0.0)
        terms, previous = counts.vocabulary.indexed, None
        weighting, matrix, notices = learn_weighting(counts.matrix, terms, options)

    automatic = automatic_k(matrix.height, matrix.width)
    wanted = min(options.k or automatic, matrix.height, matrix.width)
    if previous and (previous.factors.complete or len(previous.factors.values) >= wanted):
        factors, off = previous.factors, previous.switched_off
    else:
        factors, off = _factorise(matrix, wanted, progress), ()

    energy = float(np.square(matrix.values).sum(dtype=np.float64))
    k = settled_k(options.k, automatic, factors)
    return Space(
        corpus,
        options,
        counts,
        weighting,
        matrix,
        factors,
        energy,
        k,
        notices,
        switched_off=still_off(off, k),
        annotations=annotations,
    )


def refit(space: Space, changes: dict[str, object], progress: Progress = silent) -> Space:
    """The space's own documents under changed options."""
    return fit(space.corpus, space.options.changed(changes), progress, space)


def fit_subset(space: Space, ids: Iterable[str], progress: Progress = silent) -> Space:
    """Some of the documents with terms, weights and an SVD of their own, and k chosen afresh."""
    corpus = space.corpus.take(sorted(set(map(space.corpus.position, ids))))
    return fit(corpus, space.options.changed({"k": None}), progress)


def _has_counts_without_text(space: Space) -> bool:
    counted = np.flatnonzero(space.counts.matrix.row_sizes)[:1]
    return not space.options.fields and not all(map(space.corpus.content, counted.tolist()))


def _factorise(matrix: Sparse, k: int, progress: Progress) -> Factors:
    if k > MOST_DIMENSIONS:
        message = f"k can be at most {MOST_DIMENSIONS:,}, not {k:,}. Most corpora need 50 to 300."
        raise LimitError(message, option="k")
    require_memory(
        fit_bytes(matrix.height, matrix.width, len(matrix.values), k),
        f"An SVD of {matrix.width:,} terms by {matrix.height:,} documents with k = {k:,}",
        "Lower k, raise min_df, or use fewer documents.",
        "k",
    )
    return truncated_svd(matrix, k, progress)
