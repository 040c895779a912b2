"""Why a cell of A_k is what it is."""

from dataclasses import dataclass

import numpy as np

from lsi_core.base.declaration import checked
from lsi_core.base.kinds import Integer
from lsi_core.base.notices import Notice
from lsi_core.base.results import html_table, tabulate
from lsi_core.explain.chains import Link, links, shortest_chains
from lsi_core.explain.cooccurrence import orders
from lsi_core.linalg.arrays import Floats, Ints
from lsi_core.linalg.dense import matmul
from lsi_core.space.space import Space

_NOISE = 1e-9
_EMPTY = Notice(
    "empty-document", "No word of this document has a weight in A, so its whole column is zero."
)


@dataclass(frozen=True)
class Contribution:
    """`value` is the word's `weight` in the document times its `affinity`, a cell of U_k U_k′."""

    term: str
    value: float
    weight: float
    affinity: float
    order: int


@dataclass(frozen=True)
class DimensionPart:
    """`value` is u · s · v."""

    dimension: int
    value: float
    u: float
    s: float
    v: float


@dataclass(frozen=True)
class Path:
    """A chain from the cell's term to a word of its document, which contributes `value`."""

    terms: list[str]
    value: float
    links: list[Link]


@dataclass(frozen=True)
class Explanation:
    """`contributions` and `dimensions` each add up to `value`, and list the largest part first.

    `original` is the cell of A, from the term's `count` in the document and its `global_weight`.
    """

    term: str
    id: str
    label: str
    value: float
    original: float
    count: float
    global_weight: float
    contributions: list[Contribution]
    dimensions: list[DimensionPart]
    paths: list[Path]
    notices: list[Notice]

    def _repr_html_(self) -> str:
        cell = html_table(
            ["term", "document", "A", "A_k"], [[self.term, self.label, self.original, self.value]]
        )
        return cell + html_table(*tabulate(self.contributions), self.notices)


def explain(space: Space, term: str, document_id: str, *, paths: int = 5) -> Explanation:
    """A cell of A_k as exact sums, over its document's words and over the dimensions.

    `paths` is how many of the words that raise the cell most are traced back to the term.
    """
    most = checked("paths", paths, Integer(0, 100))
    row, document = space.term(term), space.corpus.position(document_id)
    words, weights = space.matrix.row(document)
    loadings = space.u[row].astype(np.float64)
    affinities = matmul(space.u[words].astype(np.float64), loadings)
    values, word_orders = affinities * weights, orders(space, row, words)
    contributions = [
        Contribution(
            space.terms[words[i]],
            float(values[i]),
            float(weights[i]),
            float(affinities[i]),
            int(word_orders[i]),
        )
        for i in _largest_first(values)
    ]
    raising = (values > _NOISE) & (words != row) & (word_orders > 0)
    traced = [i for i in _largest_first(values) if raising[i]][:most]
    counted_words, counts = space.counts.matrix.row(document)
    return Explanation(
        space.terms[row],
        space.corpus.ids[document],
        space.corpus.label(document),
        float(values.sum()),
        float(weights[words == row].sum()),
        float(counts[counted_words == row].sum()),
        float(space.weighting.term_weights[row]),
        contributions,
        _by_dimension(space, loadings, document),
        [_path(space, row, int(words[i]), float(values[i])) for i in traced],
        [] if weights.any() else [_EMPTY],
    )


def _by_dimension(space: Space, u: Floats, document: int) -> list[DimensionPart]:
    s, coordinates = space.singular_values, space.coordinates[document]
    values = u * coordinates
    return [
        DimensionPart(
            int(space.dimensions[i]) + 1,
            *map(float, (values[i], u[i], s[i], coordinates[i] / s[i])),
        )
        for i in _largest_first(values)
    ]


def _path(space: Space, term: int, word: int, value: float) -> Path:
    [chain] = shortest_chains(space, term, word, 1)
    return Path([space.terms[step] for step in chain], value, links(space, chain))


def _largest_first(values: Floats) -> Ints:
    return np.argsort(-np.abs(values).round(12), kind="stable")
