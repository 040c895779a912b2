"""Move a query towards some documents and away from others (Rocchio, 1971)."""

from dataclasses import dataclass

import numpy as np

from lsi_core.linalg.arrays import Floats, Ints
from lsi_core.linalg.dense import matmul, unit_rows
from lsi_core.search.intent import Intent
from lsi_core.search.keyword import KeywordIndex, merged
from lsi_core.search.scoring import best

EXPANSION_TERMS = 50
MARKED_PULL = 0.75
REJECTED_PUSH = 0.25


@dataclass(frozen=True, eq=False)
class Feedback:
    """`weights` is negative for rejected documents. `pull` is their share of the new query."""

    documents: Ints
    weights: Floats
    pull: float

    @classmethod
    def of_marks(cls, intent: Intent) -> "Feedback":
        count = len(intent.relevant)
        return cls.towards(intent.relevant, np.ones(count), MARKED_PULL if count else 0.5, intent)

    @classmethod
    def towards(cls, documents: Ints, weights: Floats, pull: float, intent: Intent) -> "Feedback":
        away = np.ones(len(intent.rejected))
        shares = np.concatenate((unit_sum(weights), -REJECTED_PUSH * unit_sum(away)))
        return cls(np.concatenate((documents, intent.rejected)), shares, pull)

    def keywords(self, index: KeywordIndex, intent: Intent, own: Floats) -> tuple[Ints, Floats]:
        """The query's `own` weights, with the documents' weightiest words added."""
        if not len(self.documents) or not self.pull:
            return intent.terms, own
        rows = index.rows(self.documents)
        terms, weights = merged([rows.columns], [rows.values * self.weights[rows.entry_rows()]])
        if len(intent.struck):
            weights[np.isin(terms, intent.struck)] = 0
        kept = best(weights, EXPANSION_TERMS, above=0)
        if not len(kept):
            return intent.terms, own
        added = self.pull * (own.sum() or 1) * unit_sum(weights[kept])
        return merged([intent.terms, terms[kept]], [(1 - self.pull) * own, added])

    def vector(self, unit: Floats, vectors: Floats) -> Floats:
        """The query's `unit` vector after the move. `vectors` has a row for every document."""
        if not len(self.documents):
            return unit
        centre = matmul(self.weights.astype(unit.dtype), unit_rows(vectors[self.documents]))
        return unit_rows((1 - self.pull) * unit + self.pull * centre, 1.0)


def unit_sum(weights: Floats) -> Floats:
    return weights / (float(weights.sum()) or 1.0)
