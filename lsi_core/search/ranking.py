"""A score for every document."""

import numpy as np

from lsi_core.linalg.arrays import Floats
from lsi_core.linalg.dense import matmul, row_norms
from lsi_core.search.keyword import keyword_scores
from lsi_core.space.space import Space


def plain_scores(space: Space, text: str, rank: str | None = None) -> Floats:
    """A score per document for text with no operators, and -inf for those that are no result."""
    rank = space.options.changed({"rank": rank}).rank if rank else space.options.rank
    found = space.vocabulary.count_text(text)
    keyword = keyword_scores(space.counts.matrix, found.terms, found.counts)
    if rank == "keyword":
        return np.where(keyword > 0, keyword, -np.inf)
    terms, weights = space.weigh_query(found.terms, found.counts)
    projected = space.project(terms, weights)
    direction = space.directions(projected, float(row_norms(weights)))
    if rank == "sum":
        return np.where(weights.any(), matmul(space.coordinates, projected), -np.inf)
    cosines = matmul(space.unit_documents, direction)
    if rank == "cosine":
        return np.where(space.unit_documents.any(axis=1) & direction.any(), cosines, -np.inf)
    mixed = 0.7 * keyword / (keyword.max() or 1) + 0.3 * cosines.clip(0)
    return np.where(mixed > 0, mixed, -np.inf)
