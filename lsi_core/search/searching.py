"""From a typed query to its hits."""

from dataclasses import dataclass

import numpy as np

from lsi_core.base.results import Results
from lsi_core.linalg import dense
from lsi_core.search.ranking import plain_scores
from lsi_core.space.space import Space


@dataclass(frozen=True)
class Hit:
    id: str
    score: float
    title: str


def search(space: Space, query: str, *, top: int = 10, rank: str | None = None) -> Results[Hit]:
    """The best documents for a query."""
    scores, corpus = plain_scores(space, query, rank), space.corpus
    best = [i for i in dense.top(scores, top).tolist() if scores[i] > -np.inf]
    return Results(Hit(corpus.ids[i], float(scores[i]), corpus.label(i)) for i in best)
