"""The default ranking: BM25 and LSI together, with one round of feedback. See docs/search.md."""

from dataclasses import replace

import numpy as np

from lsi_core.linalg.arrays import Floats, Ints
from lsi_core.linalg.dense import matmul
from lsi_core.search.feedback import MARKED_PULL, Feedback, unit_sum
from lsi_core.search.intent import Intent
from lsi_core.search.keyword import KeywordIndex, keyword_index
from lsi_core.search.latent import Latent, agreement, blended_cuts, direction
from lsi_core.search.scoring import Scoring, best
from lsi_core.space.search_options import SearchOptions
from lsi_core.space.space import Space

SHORTLIST = 100
FEEDBACK_DOCUMENTS = 10

STEEPNESS = 6
"""The power that turns a score or a cosine into a weight, so that only the closest count."""

NEIGHBOUR_PULL = 0.3
"""How far a score on the shortlist moves towards those of the results most like it."""

WORDING_DECAY = 2.0
"""The bonus for wording falls by e to this power for each point of BM25 below the best."""

FLOOR = 0.15
"""What a document must score, of about 1, to be a result without holding a word of the query."""


def hybrid(space: Space, intent: Intent, options: SearchOptions) -> Scoring:
    index, share = keyword_index(space), options.latent_share
    own = intent.counts * index.burstiness[intent.terms]
    terms, weights = space.weigh_query(intent.terms, intent.counts)
    weights = weights * index.burstiness[terms]
    latent = Latent(space, direction(space, terms, weights), blended_cuts(space), intent.struck)
    literal = intent.among_allowed(index.scores(intent.terms, own))

    pull = options.expansion * agreement(space, terms, weights) ** 0.5
    feedback = _feedback(intent, literal, latent, share, pull)
    latent = replace(latent, vector=feedback.vector(latent.vector, space.unit_documents))
    terms, weights = feedback.keywords(index, intent, own)
    keyword = intent.among_allowed(index.scores(terms, weights))
    scale = (1 - share) / (float(keyword.max()) or 1.0)
    scores = scale * keyword + share * latent.scores()
    scores = intent.among_allowed(
        np.where((literal > 0) | (scores >= FLOOR), scores, -np.inf), -np.inf
    )

    adjustments = {"neighbours": _neighbours(space, scores), "wording": _wording(index, intent)}
    for adjustment in adjustments.values():
        scores += adjustment
    return Scoring(scores, (terms, scale * weights), latent, share, adjustments)


def _feedback(
    intent: Intent, literal: Floats, latent: Latent, share: float, pull: float
) -> Feedback:
    """The best matches of the query as typed stand in for marks that the user has not given."""
    matches = best(literal, SHORTLIST, above=0)
    first = (1 - share) * literal[matches] / (literal.max() or 1) + share * latent.scores(matches)
    leaders = best(first, FEEDBACK_DOCUMENTS, above=0)
    documents: Ints = matches[leaders]
    weights = unit_sum(unit_sum(first[leaders]) ** STEEPNESS)
    if len(intent.relevant):
        # The guesses together count for as much as one mark.
        documents = np.concatenate((documents, intent.relevant))
        weights = np.concatenate((weights, np.ones(len(intent.relevant))))
        pull = max(pull, MARKED_PULL)
    return Feedback.towards(documents, weights, pull, intent)


def _neighbours(space: Space, scores: Floats) -> Floats:
    """Documents that are alike tend to be relevant together (Diaz, 2005)."""
    shortlist, changes = best(scores, SHORTLIST), np.zeros(len(scores))
    vectors, own = space.unit_documents[shortlist], scores[shortlist]
    cosines = matmul(vectors, vectors.T)
    # Lower cosines would get a weight of under 0.001, and powers are slow.
    alike, likeness = cosines > 0.3, np.zeros(cosines.shape)
    likeness[alike] = cosines[alike] ** STEEPNESS
    # With a little weight of its own, a result that is like no other keeps its score.
    np.fill_diagonal(likeness, 0.05)
    around = matmul(likeness, own) / likeness.sum(axis=1)
    changes[shortlist] = NEIGHBOUR_PULL * (around - own)
    return changes


def _wording(index: KeywordIndex, intent: Intent) -> Floats:
    """Keep the closest literal matches on top, for whoever types a title, a name or a code."""
    plain = intent.among_allowed(index.scores(intent.terms, intent.counts))
    bonus, highest = np.zeros(len(plain)), plain.max()
    # Further down the bonus is under 0.0001.
    close = np.flatnonzero(plain > max(0, highest - 10 / WORDING_DECAY))
    held = index.scores(intent.terms, unit_sum(index.rarity[intent.terms]), saturated=True)
    bonus[close] = held[close] * np.exp(WORDING_DECAY * (plain[close] - highest))
    return bonus
