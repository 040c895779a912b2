"""The keyword and LSI rankings of one query, side by side."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from lsi_core.base.declaration import checked
from lsi_core.base.kinds import COUNT
from lsi_core.base.results import DETAIL, Results
from lsi_core.linalg.arrays import Floats
from lsi_core.search.scoring import best
from lsi_core.search.searching import Search
from lsi_core.space.space import Space


@dataclass(frozen=True)
class Placing:
    """A document's place, from 1, in each ranking, or None where it is no result."""

    id: str
    keyword: int | None
    lsi: int | None
    hybrid: int | None
    label: str
    keyword_score: float | None = field(metadata=DETAIL)
    lsi_score: float | None = field(metadata=DETAIL)


def compare_rankings(
    space: Space, query: str = "", *, top: int = 10, **choices: Any
) -> Results[Placing]:
    """Where BM25, the cosine and the hybrid put the `top` documents of the first two."""
    top = checked("top", top, COUNT)
    searches = [
        Search(space, query, **{**choices, "rank": rank, "min_score": None})
        for rank in ("keyword", "cosine", "hybrid")
    ]
    keyword, lsi, hybrid = (search.scoring.scores for search in searches)
    documents = dict.fromkeys([*best(keyword, top).tolist(), *best(lsi, top).tolist()])
    rows = (
        Placing(
            space.corpus.ids[i],
            _place(keyword, i),
            _place(lsi, i),
            _place(hybrid, i),
            space.corpus.label(i, 120),
            _score(keyword, i),
            _score(lsi, i),
        )
        for i in documents
    )
    return Results(rows, dict.fromkeys(n for search in searches for n in search.notices()))


def _score(scores: Floats, position: int) -> float | None:
    return float(scores[position]) if scores[position] > -np.inf else None


def _place(scores: Floats, position: int) -> int | None:
    if (own := _score(scores, position)) is None:
        return None
    return 1 + int(np.count_nonzero(scores > own) + np.count_nonzero(scores[:position] == own))
