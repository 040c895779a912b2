"""Past queries that resemble a new one."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from lsi_core.base.corpus import Corpus
from lsi_core.base.memo import remembered
from lsi_core.linalg.arrays import Floats, Ints
from lsi_core.linalg.dense import matmul
from lsi_core.linalg.sparse import Sparse
from lsi_core.search.feedback import unit_sum
from lsi_core.search.keyword import keyword_index, merged
from lsi_core.search.latent import direction
from lsi_core.search.scoring import best
from lsi_core.space.space import Space
from lsi_core.text.counting import count_known

MOST_SIMILAR = 5
LEAST_SIMILARITY = 0.25

PULL = 0.5
"""The weight of all the similar queries together, where the query's own words have 1."""


@dataclass(frozen=True)
class PastQuery:
    """`score` is the mean of two cosines with the query: of their words, and in the space."""

    query: str
    score: float


def similar_queries(
    space: Space, past: Sequence[str], query: str, terms: Ints, counts: Floats
) -> list[PastQuery]:
    if not past or not len(terms):
        return []
    texts, words, vectors = _placed(space, tuple(past))
    asked = np.zeros(words.width)
    asked[terms] = keyword_index(space).rarity[terms]
    literal = words @ asked / np.linalg.norm(asked[terms])
    latent = matmul(vectors, direction(space, *space.weigh_query(terms, counts)))
    scores = (literal + latent) / 2
    found = best(scores, MOST_SIMILAR + 1, above=LEAST_SIMILARITY).tolist()
    others = [i for i in found if texts[i].casefold() != " ".join(query.casefold().split())]
    return [PastQuery(texts[i], min(1.0, float(scores[i]))) for i in others[:MOST_SIMILAR]]


def with_similar(
    space: Space, similar: Sequence[PastQuery], terms: Ints, counts: Floats
) -> tuple[Ints, Floats]:
    """The query's counts, with fractions of those of the similar queries added."""
    found = [space.vocabulary.count_text(past.query) for past in similar]
    shares = PULL * counts.sum() * unit_sum(np.array([past.score for past in similar]))
    added = [share * unit_sum(text.counts) for share, text in zip(shares, found, strict=True)]
    return merged([terms, *(text.terms for text in found)], [counts, *added])


@remembered
def _placed(space: Space, past: tuple[str, ...]) -> tuple[list[str], Sparse, Floats]:
    """The distinct queries, with their unit vectors over the vocabulary and in the space."""
    texts = list({text.casefold(): " ".join(text.split()) for text in past}.values())
    counts, _ = count_known(space.vocabulary, Corpus.of_texts(texts))
    words = counts.with_values(keyword_index(space).rarity[counts.columns])
    words = words.rows_over(words.row_lengths())
    return texts, words, space.directions_of(space.weighting.unnormalised(counts))
