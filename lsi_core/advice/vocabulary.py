"""How often each term is used: as a table, and as Zipf's curve."""

from dataclasses import dataclass

import numpy as np

from lsi_core.base.declaration import checked
from lsi_core.base.kinds import COUNT, Choice, Integer, Text
from lsi_core.base.memo import remembered
from lsi_core.base.results import Results
from lsi_core.linalg.arrays import Floats, Ints
from lsi_core.space.space import Space
from lsi_core.text.counts import Counts
from lsi_core.text.tokens import fold
from lsi_core.weighting.schemes import document_frequencies

SORTS = Choice(
    {
        "count": "Most used first",
        "documents": "In the most documents first",
        "weight": "Highest global weight first",
        "term": "Alphabetical",
    }
)
_POINTS = 200


@dataclass(frozen=True, eq=False)
class Statistics:
    """By term. `order` lists the terms in use, most used first, and `ranks` counts them from 1."""

    uses: Floats
    documents: Floats
    order: Ints
    ranks: Ints


@dataclass(frozen=True)
class TermCount:
    """`weight` is the global weight, or None for a term that only keyword search knows."""

    rank: int
    term: str
    count: float
    documents: int
    weight: float | None


class TermCounts(Results[TermCount]):
    """`total` counts all the terms that match."""

    total: int


class Zipf(Results[TermCount]):
    """`line` has the rank and count at each end of the fit. `used_once` is a share of `terms`."""

    slope: float
    line: list[tuple[int, float]]
    terms: int
    used_once: float


@remembered
def term_statistics(counts: Counts) -> Statistics:
    uses, documents = counts.matrix.column_sums(), document_frequencies(counts.matrix)
    order = np.argsort(-uses, kind="stable")
    order = order[documents[order] > 0]
    ranks = np.zeros(len(uses), np.intp)
    ranks[order] = np.arange(1, len(order) + 1)
    return Statistics(uses, documents, order, ranks)


def term_counts(
    space: Space,
    containing: str = "",
    *,
    sort: str = "count",
    reverse: bool = False,
    start: int = 0,
    top: int | None = 50,
) -> TermCounts:
    """The vocabulary, sorted by count, documents, weight or term. `top=None` lists all of it."""
    start, sort = checked("start", start, Integer(0, COUNT.highest)), checked("sort", sort, SORTS)
    size = COUNT.highest if top is None else checked("top", top, COUNT)
    statistics, vocabulary = term_statistics(space.counts), space.vocabulary
    order, names = statistics.order, vocabulary.terms
    if part := fold(checked("containing", containing, Text()).strip(), vocabulary.language):
        same = vocabulary.find(part)
        order = np.array([i for i in order.tolist() if part in names[i] or i == same], np.intp)
    sign = 1 if reverse else -1
    if sort == "term":
        order = np.array(sorted(order.tolist(), key=names.__getitem__, reverse=reverse), np.intp)
    elif sort == "weight":
        # Terms without a weight come last either way.
        keys = np.full(len(names), np.inf)
        keys[: vocabulary.indexed] = sign * space.weighting.term_weights
        order = order[np.argsort(keys[order], kind="stable")]
    else:
        keys = statistics.uses if sort == "count" else statistics.documents
        order = order[np.argsort(sign * keys[order], kind="stable")]
    found = TermCounts(_rows(space, order[start : start + size]))
    found.total = len(order)
    return found


def zipf(space: Space) -> Zipf:
    """Terms at ranks spread evenly on a log scale, and the straight line that fits them best."""
    statistics = term_statistics(space.counts)
    order = statistics.order[statistics.uses[statistics.order] > 0]
    ranks = np.unique(np.geomspace(1, max(1, len(order)), _POINTS).round().astype(np.intp))
    terms = order[ranks[: len(order)] - 1]
    found = Zipf(_rows(space, terms))
    found.slope, found.line, found.terms, found.used_once = 0.0, [], len(order), 0.0
    if len(order):
        x, y = np.log(ranks), np.log(statistics.uses[terms])
        found.slope = float(((x - x.mean()) * y).sum() / (len(x) * x.var() or 1))
        fitted = np.exp(y.mean() + found.slope * (x - x.mean()))
        found.line = [(ranks.item(end), fitted.item(end)) for end in (0, -1)]
        found.used_once = float((statistics.uses[order] == 1).mean())
    return found


def can_stop(space: Space, term: str) -> bool:
    """Stopping a phrase would stop each of its words, and a declared synonym cannot be stopped."""
    find = space.vocabulary.find
    merged = {find(side) for entry in space.options.merge for side in entry.split("=")}
    return " " not in term and find(term) not in merged


def _rows(space: Space, terms: Ints) -> list[TermCount]:
    statistics, names = term_statistics(space.counts), space.vocabulary.terms
    weights = space.weighting.term_weights
    return [
        TermCount(
            statistics.ranks.item(term),
            names[term],
            int(uses) if (uses := statistics.uses.item(term)).is_integer() else uses,
            int(statistics.documents[term]),
            weights.item(term) if term < len(weights) else None,
        )
        for term in terms.tolist()
    ]
