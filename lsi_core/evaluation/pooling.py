"""The results worth judging for a query: the best of every ranking, so that none is favoured."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from lsi_core.base.declaration import checked
from lsi_core.base.kinds import Integer, Text
from lsi_core.base.results import Results
from lsi_core.evaluation.judgments import kept, own_judgments, position_of
from lsi_core.evaluation.metrics import places_of
from lsi_core.evaluation.runs import BASELINE, ranked_by
from lsi_core.search.ranking import plain_scores, search_options
from lsi_core.search.scoring import best
from lsi_core.space.space import Space


@dataclass(frozen=True)
class Pooled:
    """`grade` is None until it is judged, and `marked` if that was by `judge`, not in a file.

    `places` has its place in each ranking that finds it.
    """

    id: str
    grade: float | None
    marked: bool
    places: dict[str, int]
    label: str


def pool(space: Space, query: str, *, depth: int = 10, **options: Any) -> Results[Pooled]:
    """The first `depth` results of each ranking, then the known relevant ones that all missed."""
    query = checked("query", query, Text()).strip()
    depth, chosen = checked("depth", depth, Integer(1, 1000)), search_options(space, options)
    corpus, (queries, qrels) = space.corpus, own_judgments(space)
    name = {text: name for name, text in queries.items()}.get(query, "")
    grades = {
        position: grade
        for document, grade in qrels.get(name, {}).items()
        if (position := position_of(corpus, document)) is not None
    }
    ranks = dict.fromkeys((chosen.rank, "hybrid", "cosine", BASELINE))
    scores = {rank: plain_scores(space, query, **vars(ranked_by(chosen, rank))) for rank in ranks}
    members = {position for each in scores.values() for position in best(each, depth).tolist()}
    members |= {position for position, grade in grades.items() if grade > 0}
    positions = np.array(sorted(members), np.intp)
    places: dict[int, dict[str, int]] = {position: {} for position in positions.tolist()}
    for rank, each in scores.items():
        found = positions[each[positions] > -np.inf]
        for position, place in zip(found.tolist(), places_of(corpus, each, found), strict=True):
            places[position][rank] = int(place)
    order = sorted(places, key=lambda at: min(places[at].values(), default=len(corpus) + 1))
    ids, marked = corpus.ids, {document for text, document, _ in kept(space)[2] if text == query}
    return Results(
        Pooled(ids[at], grades.get(at), ids[at] in marked, places[at], corpus.label(at, 220))
        for at in order
    )
