"""The facts about one term or one document."""

from dataclasses import dataclass

import numpy as np

from lsi_core.base.declaration import checked
from lsi_core.base.errors import NotFoundError
from lsi_core.base.kinds import COUNT, Text
from lsi_core.base.memo import remembered
from lsi_core.linalg import dense
from lsi_core.linalg.arrays import Floats
from lsi_core.linalg.dense import row_norms
from lsi_core.linalg.sparse import Sparse
from lsi_core.research.contexts import column
from lsi_core.research.similar import ScoredDocument
from lsi_core.research.support import candidates, document_counts, support
from lsi_core.space.space import Space
from lsi_core.weighting.schemes import GLOBAL


@dataclass(frozen=True)
class TermProfile:
    """A word that is not a row of A has a `reason`, and no weight. `uses` includes field weights.

    `strongest` holds the documents in which the term weighs most, each with that cell of A.
    """

    term: str
    spellings: list[str]
    documents: int
    uses: float
    weight: float | None
    formula: str
    strongest: list[ScoredDocument]
    reason: str | None
    is_stop_word: bool


@dataclass(frozen=True)
class WeightedTerm:
    term: str
    weight: float
    uses: float


def term_profile(space: Space, term: str, *, top: int = 5) -> TermProfile:
    """How a word is spelt, how often it is used and what it weighs, or why it is not in A."""
    word, top = checked("term", term, Text()), checked("top", top, COUNT)
    vocabulary, corpus = space.vocabulary, space.corpus
    formula, reason = GLOBAL[space.options.global_weight].text, None
    if any(notice.code == "global-weight-dropped" for notice in space.weighting_notices):
        formula = GLOBAL["none"].text
    try:
        space.term(word)
    except NotFoundError as error:
        reason = str(error)
    row = vocabulary.find(word)
    if row is None:
        return TermProfile(word, [], 0, 0, None, formula, [], reason, vocabulary.is_stop(word))
    term, uses = vocabulary.terms[row], column(space.counts.matrix, row)[1]
    others = sorted(
        name for name, found in vocabulary.words.items() if found == row and name != term
    )
    weight, strongest = None, []
    if reason is None:
        weight = float(space.weighting.term_weights[row])
        holders, cells = column(space.matrix, row)
        heaviest = dense.top(cells, top)
        for position, cell in zip(
            holders[heaviest].tolist(), cells[heaviest].tolist(), strict=True
        ):
            strongest.append(ScoredDocument(corpus.ids[position], cell, corpus.label(position)))
    total = float(uses.sum(dtype=np.float64))
    return TermProfile(
        term, [term, *others], len(uses), total, weight, formula, strongest, reason, False
    )


def heaviest_terms(space: Space, document_id: str, top: int = 10) -> list[WeightedTerm]:
    """The largest cells of the document's column of A."""
    position = space.corpus.position(document_id)
    rows, weights = space.matrix.row(position)
    counted_rows, uses = space.counts.matrix.row(position)
    uses = uses[np.searchsorted(counted_rows, rows)]
    return [
        WeightedTerm(space.terms[rows[i]], float(weights[i]), float(uses[i]))
        for i in dense.top(weights, top).tolist()
    ]


def characteristic_terms(space: Space, count: int = 8) -> list[str]:
    """Words to start exploring from: strong in the space, and each unlike those before it."""
    rows = np.flatnonzero(candidates(space, support(space)))
    # Leaving out the terms of most documents leaves those that tell subjects apart.
    rarity = np.log((1 + len(space.corpus)) / document_counts(space)[rows])
    strength = row_norms(space.u[rows] * space.singular_values) * rarity
    # Short form-like texts make strong dimensions, but their abbreviations are a poor welcome.
    strength *= np.sqrt(_mean_holder_size(space.matrix)[rows])
    strongest = rows[dense.top(strength.round(6), 20 * count)].tolist()
    words = [
        row for row in strongest if space.terms[row][0].isalpha() and len(space.terms[row]) > 2
    ] or strongest
    chosen: list[int] = []
    for row in words:
        if len(chosen) < count and (space.unit_terms[chosen] @ space.unit_terms[row] < 0.4).all():
            chosen.append(row)
    return [space.terms[row] for row in chosen]


@remembered
def _mean_holder_size(matrix: Sparse) -> Floats:
    """For each term, the mean number of terms in the documents that hold it."""
    sizes = matrix.row_sizes
    totals = np.bincount(matrix.columns, np.repeat(sizes, sizes), matrix.width)
    means: Floats = totals / np.maximum(1, np.bincount(matrix.columns, minlength=matrix.width))
    return means
