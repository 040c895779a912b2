"""The words and phrases that set each cluster apart from the rest of the corpus."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from lsi_core.base.corpus import Corpus
from lsi_core.base.memo import remembered
from lsi_core.linalg.arrays import Floats, Ints
from lsi_core.linalg.dense import top
from lsi_core.linalg.sparse import Sparse
from lsi_core.space.space import Space
from lsi_core.text.phrases import Phrase, find_phrases
from lsi_core.text.vocabulary import Vocabulary
from lsi_core.topics.dimensions import readable

TERMS = 12
PHRASES = 6
_LABEL_PARTS = 3

_SAMPLE = 1000
"""Documents searched for phrases, shared out among the clusters."""

_LEAST_SAMPLE = 20
_OPENING = 600
"""Characters read of each sampled document."""

_STANDS_FOR = 0.4
"""A phrase replaces its word in a label if it is in this share of the word's documents."""


@dataclass(frozen=True)
class Evidence:
    """`inside` and `outside` are the shares of its documents and of the rest that use `term`."""

    term: str
    inside: float
    outside: float


class Description(NamedTuple):
    label: str
    evidence: list[Evidence]
    phrases: list[str]


def describe(space: Space, labels: Ints) -> list[Description]:
    """A description of each cluster that has documents. It does not depend on k."""
    return _describe(space.matrix, space.vocabulary, space.corpus, labels.astype("i4").tobytes())


@remembered
def _describe(
    matrix: Sparse, vocabulary: Vocabulary, corpus: Corpus, packed_labels: bytes
) -> list[Description]:
    labels = np.frombuffer(packed_labels, "i4")
    members = [np.flatnonzero(labels == index) for index in np.unique(labels[labels >= 0])]
    everywhere = np.bincount(matrix.columns, minlength=matrix.width)
    descriptions = []
    for rows, phrases in zip(members, _best_phrases(corpus, vocabulary, members), strict=True):
        uses = np.bincount(matrix.take_rows(rows).columns, minlength=matrix.width)
        inside = uses / len(rows)
        outside = (everywhere - uses) / max(1, matrix.height - len(rows))
        terms = readable(vocabulary, _distinctiveness(inside, everywhere / matrix.height), TERMS)
        evidence = [
            Evidence(vocabulary.terms[t], float(inside[t]), float(outside[t])) for t in terms
        ]
        label = _label(vocabulary, terms, inside, phrases) or corpus.label(int(rows[0]), 40)
        descriptions.append(Description(label, evidence, [phrase.text for phrase, _ in phrases]))
    return descriptions


def _distinctiveness(inside: Floats, overall: Floats) -> Floats:
    """Each term's part of the Kullback-Leibler divergence: high if common here and rare elsewhere.

    The small constant ranks by frequency where a cluster is the whole corpus.
    """
    lift = np.divide(inside, overall, out=np.ones_like(inside), where=inside > 0)
    scores: Floats = (inside * (np.log(lift) + 1e-3)).round(9)
    return scores


def _best_phrases(
    corpus: Corpus, vocabulary: Vocabulary, members: Sequence[Ints]
) -> list[list[tuple[Phrase, float]]]:
    """Each cluster's best phrases, with a cautious share of its documents that use them."""
    if not members:
        return []
    most = max(_LEAST_SAMPLE, _SAMPLE // len(members))
    samples = [np.sort(rows)[:: -(-len(rows) // most)] for rows in members]
    texts = [corpus.content(at)[:_OPENING] for at in np.concatenate(samples).tolist()]
    found = find_phrases(texts, vocabulary)
    sizes = np.array([len(sample) for sample in samples])
    bounds = found.matrix.starts[np.concatenate(([0], np.cumsum(sizes)))]
    uses = np.array(
        [
            np.bincount(found.matrix.columns[start:end], minlength=len(found.phrases))
            for start, end in pairwise(bounds)
        ]
    )
    shares = uses / sizes[:, None]
    overall = np.average(shares, axis=0, weights=[len(rows) for rows in members])
    chosen = []
    for inside, times in zip(shares, uses, strict=True):
        scores = np.where(times > 1, _distinctiveness(inside, overall), 0)
        best = [i for i in top(scores, PHRASES).tolist() if scores[i] > 0]
        cautious = inside * (1 - 1 / np.sqrt(np.maximum(times, 1)))
        chosen.append([(found.phrases[i], float(cautious[i])) for i in best])
    return chosen


def _label(
    vocabulary: Vocabulary, terms: list[int], inside: Floats, phrases: list[tuple[Phrase, float]]
) -> str:
    parts: list[str] = []
    said: set[str] = set()
    for term in terms:
        fuller = (
            phrase.text
            for phrase, share in phrases
            if term in phrase.terms and share >= _STANDS_FOR * inside[term]
        )
        for text in (*fuller, vocabulary.terms[term]):
            words = {str(vocabulary.find(word) or word) for word in text.split()}
            if said.isdisjoint(words):
                parts.append(text)
                said |= words
                break
        if len(parts) == _LABEL_PARTS:
            break
    return ", ".join(parts)
