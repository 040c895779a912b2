"""The guided walk. Its example is fitted apart, so the user's own model is never touched."""

from functools import cache
from typing import Any

import numpy as np

from lsi_core.base.corpus import Corpus
from lsi_core.bridge.session import Session, exposed
from lsi_core.linalg.dense import top
from lsi_core.search.ranking import plain_scores
from lsi_core.space.fitting import fit
from lsi_core.space.options import Options
from lsi_core.space.space import Space
from lsi_core.tables.table import table

# From Grossman and Frieder, Information Retrieval: Algorithms and Heuristics.
_TEXTS = [
    "Shipment of gold damaged in a fire.",
    "Delivery of silver arrived in a silver truck.",
    "Shipment of gold arrived in a truck.",
]


@exposed
def walk(session: Session, k: int, query: str) -> dict[str, Any]:
    """Every stage from the texts to the ranking."""
    space = _example().truncated(k)
    found = space.vocabulary.count_text(query)
    projected = space.project(*space.weigh_query(found.terms, found.counts))
    scores = plain_scores(space, query)
    ranked = [i for i in top(scores, len(scores)).tolist() if np.isfinite(scores[i])]
    return {
        "k": space.k,
        "texts": _TEXTS,
        "terms": space.terms,
        "matrices": {name: table(space, name).values for name in ("a", "u", "s", "v", "ak")},
        "kept": float(space.shares.sum()),
        "point": space.rescaled(projected).tolist(),
        "unknown": found.unknown,
        "ranking": [{"document": i, "score": scores[i]} for i in ranked],
    }


@cache
def _example() -> Space:
    return fit(Corpus.of_texts(_TEXTS), Options.of({"preset": "textbook", "k": len(_TEXTS)}))
