"""A passage that many otherwise unrelated documents repeat, and that makes a dimension."""

from collections import Counter
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from lsi_core.advice.findings import Finding, Fix, Passed
from lsi_core.advice.leaders import leaders
from lsi_core.advice.vocabulary import can_stop, term_statistics
from lsi_core.base.memo import remembered
from lsi_core.base.notices import counted
from lsi_core.linalg.arrays import Floats, Ints
from lsi_core.linalg.sparse import Sparse
from lsi_core.search.keyword import keyword_index
from lsi_core.space.space import Space
from lsi_core.text.tokens import locate

FEWEST_WORDS = 6
FEWEST_HOLDERS = 5
LEADING = 0.15
"""The share of a dimension that the passage's words must hold."""

_BINDING = 0.6
"""The share of what its documents have in common that must be the passage. Below it they also
share a subject, as reports written to one formula do."""

_MOST_OF_A_DOCUMENT = 0.9
_SEEDS = 4
_SAMPLE = 8
_SHINGLE = 4
_READ = 4000
"""Characters read from each end of a document, where headers and footers are."""


@dataclass(frozen=True, eq=False)
class _Passage:
    text: str
    terms: Ints
    holders: Ints


def check_boilerplate(space: Space) -> Finding | Passed:
    rows, words, seen = [], [], set[int]()
    documents = term_statistics(space.counts).documents
    for number, terms, _ in leaders(space):
        if len(seen.intersection(terms.tolist())) >= _SEEDS:
            continue
        passage = _passage_behind(space, terms[:_SEEDS])
        passage = passage or _passage_behind(space, _equally_common(terms, documents))
        if passage is None:
            continue
        share = float(np.square(space.factors.terms[passage.terms, number - 1]).sum())
        if share < LEADING or not _binds_strangers(space, passage):
            continue
        seen.update(passage.terms.tolist())
        # A word that other documents use as often is worth keeping.
        own = passage.terms[documents[passage.terms] <= 2 * len(passage.holders)]
        words += [word for term in own.tolist() if can_stop(space, word := space.terms[term])]
        size = len(passage.holders)
        rows.append(
            {"passage": passage.text, "documents": size, "dimension": number, "share": share}
        )
    if not rows or not words:
        return Passed("boilerplate", "No dimension is made by a repeated header or footer.")
    words = list(dict.fromkeys(words))
    return Finding(
        "boilerplate",
        f"Boilerplate leads dimension {rows[0]['dimension']}",
        f"About {rows[0]['documents']:,} documents repeat one passage and have little else in "
        "common, yet it makes them look alike. The fix leaves out the words that occur mostly in "
        "such passages. Your text stays as it is.",
        Fix(f"Leave out {counted(len(words), 'word')} of boilerplate", stop_words=tuple(words)),
        rows,
    )


def _equally_common(terms: Ints, documents: Floats) -> Ints:
    """A passage may share its dimension with a subject. Its own words have one frequency."""
    terms = terms[np.argsort(documents[terms], kind="stable")]
    counts = np.maximum(documents[terms], 1)
    spreads = counts[_SEEDS - 1 :] / counts[: 1 - _SEEDS]
    start = int(spreads.argmin()) if len(spreads) else 0
    return terms[start : start + _SEEDS]


def _passage_behind(space: Space, terms: Ints) -> _Passage | None:
    """Words of one passage share their documents, which is far cheaper to test than the text."""
    documents = term_statistics(space.counts).documents[terms]
    holders = _holding(space, terms, 1.0)
    if len(holders) < max(FEWEST_HOLDERS, 0.5 * np.sort(documents)[len(terms) // 2]):
        return None
    text = _shared_text(space, holders[:: -(-len(holders) // _SAMPLE)])
    own = space.vocabulary.count_text(text).terms
    own = own[own < len(space.terms)]
    if len(own) < 3 or len(holders := _holding(space, own, 0.9)) < FEWEST_HOLDERS:
        return None
    return _Passage(text if len(text) <= 300 else f"{text[:299]}…", own, holders)


def _holding(space: Space, terms: Ints, share: float) -> Ints:
    index = keyword_index(space)
    times = np.bincount(np.concatenate([index.holders(term) for term in terms.tolist()]))
    return np.flatnonzero(times >= share * len(terms))


def _shared_text(space: Space, sample: Ints) -> str:
    """The longest run of words that most of these documents share."""
    contents = map(space.corpus.content, sample.tolist())
    texts = [t if len(t) <= 2 * _READ else f"{t[:_READ]} … {t[-_READ:]}" for t in contents]
    located = [locate(text, space.vocabulary.language) for text in texts]
    spelt = [[word for _, _, word in words] for words in located]
    shingles = [list(zip(*(w[i:] for i in range(_SHINGLE)), strict=False)) for w in spelt]
    times = Counter(shingle for each in shingles for shingle in set(each))
    longest, found = FEWEST_WORDS - 1, ""
    for text, words, each in zip(texts, located, shingles, strict=True):
        start = 0
        for common, run in groupby(2 * times[shingle] > len(texts) for shingle in each):
            size = len(list(run))
            if common and (length := size + _SHINGLE - 1) > longest:
                longest, found = length, text[words[start][0] : words[start + length - 1][1]]
            start += size
    return " ".join(found.split())


@remembered
def _mean_document(matrix: Sparse) -> Floats:
    return matrix.column_sums() / matrix.height


def _binds_strangers(space: Space, passage: _Passage) -> bool:
    """Whether the passage is most of what its documents share, but not all that they are."""
    rows = space.matrix.take_rows(passage.holders)
    squares = rows.with_values(np.square(rows.values)).column_sums()
    sums = rows.column_sums()
    # Outside the passage, only what they share beyond any documents of the corpus is a subject.
    excess = sums - rows.height * _mean_document(space.matrix)
    excess[passage.terms] = sums[passage.terms]
    shared = np.square(excess) - squares
    binding = shared[passage.terms].sum() >= _BINDING * shared.sum()
    return bool(binding and squares[passage.terms].sum() < _MOST_OF_A_DOCUMENT * squares.sum())
