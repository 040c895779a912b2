"""The four rankings, each of which gives every document a score."""

from collections.abc import Callable, Mapping
from dataclasses import fields, replace
from typing import Any

import numpy as np

from lsi_core.linalg.arrays import Floats
from lsi_core.linalg.dense import row_norms, unit_rows
from lsi_core.search.feedback import Feedback
from lsi_core.search.hybrid import hybrid
from lsi_core.search.intent import Intent
from lsi_core.search.keyword import keyword_index
from lsi_core.search.latent import Latent, direction, placed
from lsi_core.search.scoring import Scoring
from lsi_core.space.search_options import SearchOptions
from lsi_core.space.space import Space


def keyword(space: Space, intent: Intent, _: SearchOptions) -> Scoring:
    index = keyword_index(space)
    keywords = Feedback.of_marks(intent).keywords(index, intent, intent.counts)
    scores = intent.among_allowed(index.scores(*keywords))
    return Scoring(np.where(scores > 0, scores, -np.inf), keywords)


def cosine(space: Space, intent: Intent, _: SearchOptions) -> Scoring:
    unit = direction(space, *space.weigh_query(intent.terms, intent.counts))
    if unit.any() or len(intent.relevant):
        unit = Feedback.of_marks(intent).vector(unit, space.unit_documents)
    latent = Latent(space, unit, (len(unit),), intent.struck)
    scores = latent.scores() if len(intent.struck) else latent.scores().clip(-1, 1)
    scores = np.where((placed(space) > 0) & unit.any(), scores, -np.inf)
    return Scoring(intent.among_allowed(scores, -np.inf), latent=latent)


def summed(space: Space, intent: Intent, _: SearchOptions) -> Scoring:
    terms, weights = space.weigh_query(intent.terms, intent.counts)
    projected = space.project(terms, weights)
    unit = unit_rows(projected, float(row_norms(weights)))
    length = float(row_norms(projected)) if unit.any() else 1.0
    if unit.any() or len(intent.relevant):
        unit = Feedback.of_marks(intent).vector(unit, space.coordinates)
    latent = Latent(space, length * unit, (), intent.struck)
    scores = np.where(unit.any(), latent.scores(), -np.inf)
    return Scoring(intent.among_allowed(scores, -np.inf), latent=latent)


RANKINGS: dict[str, Callable[[Space, Intent, SearchOptions], Scoring]] = {
    "hybrid": hybrid,
    "cosine": cosine,
    "sum": summed,
    "keyword": keyword,
}


def search_options(space: Space, given: Mapping[str, Any]) -> SearchOptions:
    """The model's own options of searching, under those given. Only `min_score` can be None."""
    own = {field.name: getattr(space.options, field.name) for field in fields(SearchOptions)}
    changes = {name: v for name, v in given.items() if v is not None or name == "min_score"}
    chosen = SearchOptions.of({**own, **changes})
    # Each ranking has its own scale, so the model's threshold does not carry over to another.
    if chosen.rank != own["rank"] and "min_score" not in changes:
        return replace(chosen, min_score=None)
    return chosen


def score(space: Space, intent: Intent, options: SearchOptions) -> Scoring:
    scoring = RANKINGS[options.rank](space, intent, options)
    if options.min_score is not None:
        scoring.scores[scoring.scores < options.min_score] = -np.inf
    return scoring


def plain_scores(space: Space, text: str, rank: str | None = None, **options: Any) -> Floats:
    """A score per document for text as it stands, and -inf for those that are no result."""
    found = space.vocabulary.count_text(text)
    chosen = search_options(space, {"rank": rank, **options})
    return score(space, Intent(found.terms, found.counts), chosen).scores
