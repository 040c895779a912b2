"""Every matrix of a model, by name."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from lsi_core.base.kinds import Choice
from lsi_core.base.memo import remembered
from lsi_core.linalg.sparse import Sparse
from lsi_core.space.space import Space
from lsi_core.tables.axes import Axis
from lsi_core.tables.forms import ByColumn, Dense, Difference, Form, Gram, Intersections, Product
from lsi_core.text.counts import Counts


@dataclass(frozen=True)
class Matrix:
    """`form(space)` gives windows and totals, and is kept for as long as it stays true."""

    title: str
    rows: Axis
    columns: Axis
    form: Callable[[Space], Form]


@remembered
def _counts(counts: Counts) -> Form:
    return ByColumn(counts.matrix.first_columns(counts.vocabulary.indexed))


@remembered
def _weights(matrix: Sparse) -> Form:
    return ByColumn(matrix)


@remembered
def _reconstruction(space: Space) -> Form:
    return Product(space.u, space.coordinates)


@remembered
def _difference(space: Space) -> Form:
    return Difference(_reconstruction(space), _weights(space.matrix))


@remembered
def _u(space: Space) -> Form:
    return Dense(space.u)


@remembered
def _s(space: Space) -> Form:
    return Dense(np.diag(space.singular_values))


@remembered
def _v(space: Space) -> Form:
    return Dense(space.coordinates / space.singular_values.astype(space.coordinates.dtype))


@remembered
def _cooccurrence(matrix: Sparse) -> Form:
    postings = matrix.transposed
    return Intersections(postings.with_values(np.ones(len(postings.values), np.float32)))


@remembered
def _term_term(space: Space) -> Form:
    scaled = space.u * space.singular_values.astype(space.u.dtype)
    return Product(scaled, scaled)


@remembered
def _overlap(matrix: Sparse) -> Form:
    return Gram(matrix.rows_over(matrix.row_lengths()))


@remembered
def _similarity(space: Space) -> Form:
    return Product(space.unit_documents, space.unit_documents)


MATRICES: dict[str, Matrix] = {
    "counts": Matrix("Counts", "terms", "documents", lambda space: _counts(space.counts)),
    "a": Matrix("A, the weights", "terms", "documents", lambda space: _weights(space.matrix)),
    "ak": Matrix("A_k, the weights rebuilt", "terms", "documents", _reconstruction),
    "difference": Matrix("A_k − A, the change", "terms", "documents", _difference),
    "u": Matrix("U_k, the terms' loadings", "terms", "dimensions", _u),
    "s": Matrix("S_k, the singular values", "dimensions", "dimensions", _s),
    "v": Matrix("V_k, the documents' loadings", "documents", "dimensions", _v),
    "cooccurrence": Matrix(
        "Documents that hold both terms", "terms", "terms", lambda s: _cooccurrence(s.matrix)
    ),
    "term-term": Matrix("A_k A_k′, the truncated term-term matrix", "terms", "terms", _term_term),
    "overlap": Matrix(
        "Cosines of documents in A", "documents", "documents", lambda s: _overlap(s.matrix)
    ),
    "document-document": Matrix(
        "Cosines of documents in the k dimensions", "documents", "documents", _similarity
    ),
}

MATRIX = Choice(
    {name: matrix.title for name, matrix in MATRICES.items()},
    {"a_k": "ak", "u_k": "u", "s_k": "s", "v_k": "v", "co-occurrence": "cooccurrence"},
)
