"""Chains of co-occurrence: the terms and documents by which one term leads to another."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from lsi_core.explain.cooccurrence import rings
from lsi_core.linalg.arrays import Floats, Ints
from lsi_core.linalg.dense import top
from lsi_core.space.space import Space, term_lengths


@dataclass(frozen=True)
class Shared:
    id: str
    label: str


@dataclass(frozen=True)
class Link:
    """Two terms are together in `count` documents, of which `documents` weigh them most."""

    terms: tuple[str, str]
    count: int
    documents: list[Shared]


def link(space: Space, first: int, second: int, most: int = 3) -> Link:
    postings, corpus = space.matrix.transposed, space.corpus
    documents, weights = postings.row(first)
    others, other_weights = postings.row(second)
    both, here, there = np.intersect1d(documents, others, assume_unique=True, return_indices=True)
    best = both[top(weights[here] * other_weights[there], most)].tolist()
    shared = [Shared(corpus.ids[document], corpus.label(document)) for document in best]
    return Link((space.terms[first], space.terms[second]), len(both), shared)


def links(space: Space, chain: list[int]) -> list[Link]:
    return [link(space, first, second) for first, second in pairwise(chain)]


def described(chain: list[Link]) -> str:
    """'silver [2] truck [3] gold': each term, with the ids of the documents that join them."""
    parts = [chain[0].terms[0]]
    for step in chain:
        more = step.count - len(step.documents)
        ids = ", ".join(document.id for document in step.documents)
        parts += [f"[{ids} and {more:,} more]" if more else f"[{ids}]", step.terms[1]]
    return " ".join(parts)


def bridges(space: Space, first: int, second: int) -> tuple[Ints, Floats]:
    """The other terms that share a document with each of two, and how well each joins them.

    That is the product of its cosines with the two in A, up to one constant. Raw overlap would
    favour the commonest words, which join everything.
    """
    (near_first, to_first), (near_second, to_second) = _around(space, first), _around(space, second)
    both, here, there = np.intersect1d(
        near_first, near_second, assume_unique=True, return_indices=True
    )
    return both, to_first[here] * to_second[there]


def shortest_chains(space: Space, first: int, second: int, most: int) -> list[list[int]]:
    """Up to `most` shortest chains from one term to another, each with its own first step."""
    if link(space, first, second, 0).count:
        return [[first, second]]
    middles, strengths_between = bridges(space, first, second)
    if len(middles):
        return [[first, int(middle), second] for middle in middles[top(strengths_between, most)]]
    steps, strengths = _around(space, first)
    distances = np.full(len(space.terms), -1)
    for distance, ring in enumerate(rings(space, second)):
        distances[ring] = distance
        if (onward := np.flatnonzero(ring[steps])).size:
            starts = steps[onward[top(strengths[onward], most)]]
            return [[first, *_descent(space, int(start), distances)] for start in starts]
    return []


def _descent(space: Space, term: int, distances: Ints) -> list[int]:
    """From a term to the one at distance 0, by the strongest step that comes nearer each time."""
    chain = [term]
    while distances[chain[-1]]:
        steps, strengths = _around(space, chain[-1])
        nearer = distances[steps] == distances[chain[-1]] - 1
        chain.append(int(steps[nearer][strengths[nearer].argmax()]))
    return chain


def _around(space: Space, term: int) -> tuple[Ints, Floats]:
    """The terms that share a document with this one, and their cosines with it times its length."""
    documents, weights = space.matrix.transposed.row(term)
    texts = space.matrix.take_rows(documents)
    met = np.zeros(texts.width, bool)
    met[texts.columns] = True
    met[term] = False
    others = np.flatnonzero(met)
    dots = texts.with_values(texts.values * np.repeat(weights, texts.row_sizes)).column_sums()
    lengths = term_lengths(space.matrix)[others]
    return others, (dots[others] / np.where(lengths > 0, lengths, 1)).round(10)
