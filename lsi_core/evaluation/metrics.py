"""The measures of one ranking, as trec_eval defines them."""

from dataclasses import dataclass

import numpy as np

from lsi_core.base.corpus import Corpus
from lsi_core.base.memo import remembered
from lsi_core.evaluation.judgments import JudgedQuery
from lsi_core.linalg.arrays import Floats, Ints

RECALL_LEVELS = np.arange(11) / 10

_DISCOUNTS = 1 / np.log2(np.arange(10) + 2)


@dataclass(frozen=True, eq=False)
class Measures:
    """`curve` is the best precision at or after each of `RECALL_LEVELS`."""

    average_precision: float
    ndcg_at_10: float
    precision_at_10: float
    reciprocal_rank: float
    recall_at_100: float
    curve: Floats
    results: int


def measure(corpus: Corpus, scores: Floats, query: JudgedQuery) -> Measures:
    """A document that scores -inf is no result, and is never found."""
    relevant = {position: grade for position, grade in query.grades.items() if grade > 0}
    positions, grades = np.array([*relevant], np.intp), np.array([*relevant.values()], np.float64)
    found = scores[positions] > -np.inf
    places = places_of(corpus, scores, positions[found])
    order = np.argsort(places)
    places, gains, total = places[order], grades[found][order], query.relevant

    precisions = np.arange(1, len(places) + 1) / places
    early = places <= 10
    ideal = np.sort(np.concatenate((grades, query.absent)))[::-1][:10]
    ndcg = (gains[early] * _DISCOUNTS[places[early] - 1]).sum()
    best_from = np.maximum.accumulate(np.append(precisions, 0.0)[::-1])[::-1]
    needed = (RECALL_LEVELS * total + 0.9).astype(np.intp)
    return Measures(
        float(precisions.sum() / total),
        float(ndcg / (ideal * _DISCOUNTS[: len(ideal)]).sum()),
        int(early.sum()) / 10,
        float(precisions[:1].sum()),
        int((places <= 100).sum()) / total,
        best_from[np.clip(needed - 1, 0, len(places))],
        int(np.count_nonzero(scores > -np.inf)),
    )


def places_of(corpus: Corpus, scores: Floats, positions: Ints) -> Ints:
    """Where these results rank, from 1. Like trec_eval, this compares scores in single precision
    and puts the greater id first among equals."""
    single = scores.astype(np.float32)
    ascending, own = np.sort(single[single > -np.inf]), single[positions]
    after = np.searchsorted(ascending, own, "right")
    places = len(ascending) - after + 1
    tied = after - np.searchsorted(ascending, own, "left") > 1
    for score in set(own[tied].tolist()):
        order, mine = _id_order(corpus), own == score
        equals = np.sort(order[single == score])
        places[mine] += len(equals) - np.searchsorted(equals, order[positions[mine]], "right")
    return places


@remembered
def _id_order(corpus: Corpus) -> Ints:
    return np.argsort(sorted(range(len(corpus)), key=corpus.ids.__getitem__))
