"""The SVD's dimensions read as topics: each contrasts the terms and documents at its two poles."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from lsi_core.base.declaration import checked
from lsi_core.base.kinds import COUNT, Integer
from lsi_core.base.results import DETAIL, Results, html_table
from lsi_core.linalg.arrays import Floats
from lsi_core.linalg.dense import top as largest
from lsi_core.space.space import Space
from lsi_core.text.tokens import is_number
from lsi_core.text.vocabulary import Vocabulary

_NOISE = 1e-5
"""A weight this small beside the dimension's largest is rounding, and at neither pole."""


@dataclass(frozen=True)
class WeightedTerm:
    term: str
    weight: float


@dataclass(frozen=True)
class WeightedDocument:
    id: str
    label: str
    weight: float


@dataclass(frozen=True)
class Pole:
    """The strongest first. For a dimension, the weights are entries of U and of V."""

    terms: list[WeightedTerm]
    documents: list[WeightedDocument]


@dataclass(frozen=True)
class Dimension:
    """`strength` is the singular value σ, and `share` is σ² / |A|_F²."""

    number: int
    strength: float
    share: float
    on: bool
    label: str
    positive: Pole = field(metadata=DETAIL, repr=False)
    negative: Pole = field(metadata=DETAIL, repr=False)


@dataclass(frozen=True)
class Slice:
    """Part of σ u v', a row per term. The slices of the dimensions in use add up to A_k."""

    terms: list[WeightedTerm]
    documents: list[WeightedDocument]
    strength: float
    values: Floats

    def table(self) -> tuple[list[str], list[list[Any]]]:
        """A header, and a row for each term."""
        lines = zip(self.terms, self.values.tolist(), strict=True)
        header = ["term", *(document.id for document in self.documents)]
        return header, [[item.term, *values] for item, values in lines]

    def _repr_html_(self) -> str:
        return html_table(*self.table())


def topics(space: Space, *, top: int = 10) -> Results[Dimension]:
    """The k dimensions, including any switched off, with `top` terms and documents per pole."""
    return Results(dimension(space, number, top=top) for number in range(1, space.k + 1))


def dimension(space: Space, number: int, *, top: int = 10) -> Dimension:
    """One dimension, numbered from 1."""
    top = checked("top", top, COUNT)
    number, u, strength, v = _triplet(space, number)
    poles = pole(space, u, v, top), pole(space, -u, -v, top, sign=-1)
    sides = (", ".join(item.term for item in side.terms[:3]) for side in poles)
    label = " vs. ".join(filter(None, sides))
    on = number not in space.switched_off
    return Dimension(number, strength, strength**2 / space.energy, on, label, *poles)


def dimension_slice(space: Space, number: int, *, terms: int = 12, documents: int = 12) -> Slice:
    """A dimension's rank-one slice of A, for so many terms and documents from its two poles."""
    terms, documents = checked("terms", terms, COUNT), checked("documents", documents, COUNT)
    _, u, strength, v = _triplet(space, number)
    rows, columns = _both_ends(u, terms), _both_ends(v, documents)
    values = strength * np.outer(u[rows], v[columns])
    return Slice(_terms(space, rows, u), _documents(space, columns, v), strength, values)


def pole(space: Space, terms: Floats, documents: Floats, top: int, sign: int = 1) -> Pole:
    """The terms and documents with the largest positive weights, reported times `sign`."""
    return Pole(
        _terms(space, _leading(terms, top), sign * terms),
        _documents(space, _leading(documents, top), sign * documents),
    )


def readable(vocabulary: Vocabulary, scores: Floats, count: int) -> list[int]:
    """The terms with the highest positive scores. Numbers say little, so they are a last resort."""
    best = [term for term in largest(scores, 4 * count).tolist() if scores[term] > 0]
    return ([term for term in best if not is_number(vocabulary.terms[term])] or best)[:count]


def _triplet(space: Space, number: int) -> tuple[int, Floats, float, Floats]:
    number, factors = checked("dimension", number, Integer(1, space.k)), space.factors
    strength = float(factors.values[number - 1])
    u = factors.terms[:, number - 1].astype(np.float64)
    return number, u, strength, factors.documents[:, number - 1].astype(np.float64) / strength


def _leading(weights: Floats, count: int) -> list[int]:
    # Rounded, so that equal weights come in the same order on every platform.
    best = largest(weights.round(7), count)
    return list(best[weights[best] > _NOISE * np.abs(weights).max()].tolist())


def _both_ends(weights: Floats, count: int) -> list[int]:
    """From the most positive to the most negative, with room for both signs."""
    lowest = _leading(-weights, count // 2)
    others = [at for at in largest(weights.round(7), count).tolist() if at not in lowest]
    return others[: count - len(lowest)] + lowest[::-1]


def _terms(space: Space, rows: list[int], weights: Floats) -> list[WeightedTerm]:
    return [WeightedTerm(space.terms[row], float(weights[row])) for row in rows]


def _documents(space: Space, positions: list[int], weights: Floats) -> list[WeightedDocument]:
    corpus = space.corpus
    return [
        WeightedDocument(corpus.ids[at], corpus.label(at), float(weights[at])) for at in positions
    ]
