"""Fit counts that were made elsewhere, such as by scikit-learn's CountVectorizer."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from typing import Any

import numpy as np

from lsi_core.base.corpus import Corpus
from lsi_core.base.errors import EmptyCorpusError, OptionError, ReadError
from lsi_core.base.notices import counted, listed
from lsi_core.base.progress import Progress, silent
from lsi_core.linalg.arrays import Floats, Ints
from lsi_core.linalg.factors import Factors
from lsi_core.linalg.sparse import Sparse
from lsi_core.reading.limits import check_documents
from lsi_core.reading.values import clean_text
from lsi_core.space.fitting import fit
from lsi_core.space.options import Options
from lsi_core.space.space import Space, projected
from lsi_core.text.counts import Counts
from lsi_core.text.languages import ENGLISH
from lsi_core.text.options import TermOptions
from lsi_core.text.selection import select_terms
from lsi_core.text.tokens import fold_each
from lsi_core.text.vocabulary import Vocabulary
from lsi_core.weighting.weights import learn_weighting

_FOR_COUNTS = ("language", "min_df", "max_df", "max_terms", "numbers", "keep_words")
_AS_GIVEN = {"stem": False, "stop_words": "none"}
_LARGEST_COUNT = 1e9


def is_matrix(documents: Any) -> bool:
    """Whether this is a SciPy sparse matrix or a table of numbers, without importing SciPy."""
    numeric = isinstance(documents, np.ndarray) and documents.dtype.kind in "biuf"
    return hasattr(documents, "tocsr") or (numeric and documents.ndim == 2)


def fit_counts(
    matrix: Any, options: Options, terms: Iterable[str] | None = None, progress: Progress = silent
) -> Space:
    """Fit a documents by terms matrix. Without `terms`, its columns are named x0, x1, ..."""
    options, given = _without_text_options(options), _checked(matrix)
    if not given.nnz:
        raise EmptyCorpusError("The matrix holds no counts. Give a row per document.")
    names = _names(terms, given.shape[1])
    df = np.bincount(given.indices, minlength=len(names))
    kept = np.isin(names, options.keep_words)
    chosen, min_df, capped = select_terms(names, df, [_sparse(given)], kept, options)
    order = np.argsort(~chosen, kind="stable")
    # The names come first and in the columns' order, which is how `embed_counts` finds it again.
    words = dict(zip(names, np.argsort(order).tolist(), strict=True))
    language = ENGLISH if options.language == "auto" else options.language
    for name, folded in zip(names, fold_each(names, language), strict=True):
        words.setdefault(folded, words[name])
    ordered, indexed = [names[column] for column in order.tolist()], int(chosen.sum())
    vocabulary = Vocabulary(
        ordered, indexed, language, min_df, words, {}, {}, frozenset(), False, options
    )
    counts = Counts(vocabulary, _in_term_order(given, vocabulary), tuple(capped))

    # A space with no dimensions yet, whose stages `fit` takes over.
    weighting, weights, notices = learn_weighting(counts.matrix, indexed, options)
    corpus = Corpus.of_texts([""] * given.shape[0])
    nothing = Factors(np.zeros((indexed, 0)), np.zeros(0), np.zeros((len(corpus), 0)), np.inf)
    start = Space(corpus, options, counts, weighting, weights, nothing, 0.0, 0, notices)
    return fit(corpus, options, progress, start)


def embed_counts(space: Space, matrix: Any) -> Floats:
    """The vectors of more rows of the matrix that `space` was fitted to."""
    if any(map(any, space.corpus.fields.values())):
        raise ReadError("This model was fitted to text, so give it text, not a matrix.")
    given, width = _checked(matrix), len(space.vocabulary)
    if given.shape[1] != width:
        columns = counted(given.shape[1], "column")
        raise ReadError(f"The matrix has {columns}, but the model was fitted to {width:,}.")
    weights = space.weighting.apply(_in_term_order(given, space.vocabulary))
    return space.rescaled(projected(weights, space.u))


def _without_text_options(options: Options) -> Options:
    usual = vars(TermOptions())
    for name, default in usual.items():
        if name not in _FOR_COUNTS and getattr(options, name) not in (default, _AS_GIVEN.get(name)):
            message = f"{name} works on text, and a matrix has its terms already. Leave it out."
            raise OptionError(message, option=name)
    return replace(options, stem=False, stop_words="none")


def _checked(matrix: Any) -> Any:
    """A copy as SciPy's CSR, with sorted columns and no stored zeros."""
    from scipy.sparse import csr_array  # type: ignore[import-untyped,unused-ignore]

    if not is_matrix(matrix) or matrix.ndim != 2 or matrix.dtype.kind not in "biuf":
        raise ReadError("Give a matrix of counts, with a row per document and a column per term.")
    check_documents(matrix.shape[0])
    dtype = np.float64 if matrix.dtype == np.float64 else np.float32
    rows = csr_array(matrix.astype(dtype))
    rows.sum_duplicates()
    rows.eliminate_zeros()
    wrong = rows.data[~((rows.data > 0) & (rows.data <= _LARGEST_COUNT))]
    if len(wrong):
        raise ReadError(f"Counts must be from 0 to {_LARGEST_COUNT:,.0f}, and one is {wrong[0]:g}.")
    return rows


def _names(terms: Iterable[str] | None, width: int) -> list[str]:
    if terms is None:
        return [f"x{column}" for column in range(width)]
    if isinstance(terms, dict):  # a vectoriser's vocabulary_, from term to column
        terms = sorted(terms, key=terms.__getitem__)
    names = [clean_text(str(term)) for term in terms]
    if len(names) != width:
        raise ReadError(
            f"The matrix has {counted(width, 'column')} for {counted(len(names), 'term')}. "
            "It needs a row per document and a column per term."
        )
    if repeated := [name for name, times in Counter(names).items() if times > 1]:
        raise ReadError(f"Each term must name one column, but {listed(repeated)} came again.")
    return names


def _in_term_order(rows: Any, vocabulary: Vocabulary) -> Sparse:
    terms: Ints = np.fromiter(islice(vocabulary.words.values(), len(vocabulary)), np.int32)
    rows.indices, rows.has_sorted_indices = terms[rows.indices].astype(rows.indptr.dtype), False
    rows.sort_indices()
    return _sparse(rows)


def _sparse(rows: Any) -> Sparse:
    columns = rows.indices.astype(np.int32, copy=False)
    return Sparse(rows.indptr.astype(np.intp), columns, rows.data, rows.shape[1])
