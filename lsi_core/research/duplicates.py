"""Documents that repeat an earlier one, word for word or nearly.

The test is on words, not on cosines: in k dimensions, two different stories on one subject can
point exactly the same way.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter

import numpy as np

from lsi_core.base.corpus import Corpus
from lsi_core.base.declaration import checked
from lsi_core.base.kinds import Number
from lsi_core.base.memo import remembered
from lsi_core.base.progress import Progress, silent
from lsi_core.base.results import Results
from lsi_core.research.minhash import likely_pairs
from lsi_core.space.space import Space
from lsi_core.text.counts import Counts
from lsi_core.text.runs import UNKNOWN
from lsi_core.text.tokens import tokenise

THRESHOLD = 0.8

_MOST_TRIED = 8
"""Candidates checked for one document, likeliest first."""


@dataclass(frozen=True)
class Duplicate:
    """`id` repeats the earlier `original`. `score` is the share of their words that is common."""

    id: str
    original: str
    score: float
    identical: bool
    label: str


class Duplicates(Results[Duplicate]):
    """`originals` counts the documents that are repeated."""

    threshold: float
    originals: int


def duplicates(
    space: Space, *, threshold: float = THRESHOLD, progress: Progress = silent
) -> Duplicates:
    """Each document that shares at least `threshold` of its counted words with an earlier one.

    The score is Σ min / Σ max of the two documents' counts. An original is never itself listed, so
    `remove(*(row.id for row in duplicates))` keeps one of each. The most repeated come first.
    """
    threshold = checked("threshold", threshold, Number(0.5, 1))
    corpus = space.corpus
    copies = _copies(space.counts, corpus, threshold, bool(space.folded), progress=progress)
    found = Duplicates(copies)
    found.threshold, found.originals = threshold, len({copy.original for copy in copies})
    return found


@remembered
def _copies(
    counts: Counts, corpus: Corpus, threshold: float, folded: bool, *, progress: Progress
) -> list[Duplicate]:
    seen: dict[tuple[str, ...], int] = {}
    contents = list(zip(*corpus.fields.values(), strict=True))
    twins = [seen.setdefault(content, position) for position, content in enumerate(contents)]
    near = dict(_near_copies(counts, corpus, list(seen.values()), threshold, folded, progress))
    links = [
        (*near.get(twin, (twin, 1.0)), position)
        for position, twin in enumerate(twins)
        if twin in near or (twin != position and "".join(contents[position]).strip())
    ]
    sizes = Counter(original for original, _, _ in links)
    links.sort(key=lambda link: (-sizes[link[0]], link[0], -link[1], link[2]))
    ids = corpus.ids
    return [
        Duplicate(ids[copy], ids[original], score, twins[copy] == original, corpus.label(copy))
        for original, score, copy in links
    ]


def _near_copies(
    counts: Counts,
    corpus: Corpus,
    distinct: list[int],
    threshold: float,
    folded: bool,
    progress: Progress,
) -> Iterator[tuple[int, tuple[int, float]]]:
    """Each copy with its closest original and their score. The two are checked directly, so a
    chain of small edits cannot join documents that have little in common."""
    matrix, positions = counts.matrix, np.array(distinct)
    earlier, later = likely_pairs(matrix, positions, threshold, progress)
    totals, spread = matrix.row_sums().tolist(), np.zeros(matrix.width, matrix.values.dtype)
    copies: set[int] = set()
    pairs = zip(later.tolist(), earlier.tolist(), strict=True)
    for step, (position, group) in enumerate(groupby(pairs, itemgetter(0))):
        if step % 1000 == 0:
            progress("Checking likely copies", position / len(corpus))
        terms, uses = matrix.row(position)
        spread[terms] = uses
        scores = {}
        for original in sorted([other for _, other in group if other not in copies][:_MOST_TRIED]):
            their_terms, their_uses = matrix.row(original)
            common = float(np.minimum(spread[their_terms], their_uses).sum(dtype=np.float64))
            either = totals[position] + totals[original] - common
            if folded and common / either >= threshold:
                ours, theirs = (_unseen(counts, corpus.content(i)) for i in (position, original))
                common, either = common + (ours & theirs).total(), either + (ours | theirs).total()
            if common / either >= threshold:
                scores[original] = min(1.0, common / either)
        spread[terms] = 0
        if scores:
            copies.add(position)
            yield position, max(scores.items(), key=itemgetter(1))


def _unseen(counts: Counts, text: str) -> Counter[str]:
    """The words of a folded-in document that the counts have no column for."""
    words = tokenise(text, counts.vocabulary.language)
    terms = counts.vocabulary.terms_of(words)
    return Counter(word for word, term in zip(words, terms, strict=True) if term == UNKNOWN)
