"""Topics that only add up, from NMF of A. They have no negative pole, so they read more easily."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from lsi_core.base.declaration import checked
from lsi_core.base.kinds import COUNT, Integer
from lsi_core.base.memo import remembered
from lsi_core.base.notices import Notice, counted
from lsi_core.base.progress import Progress, silent
from lsi_core.base.results import DETAIL, Results
from lsi_core.linalg.arrays import Floats, Mask
from lsi_core.linalg.factors import Factors
from lsi_core.linalg.sparse import Sparse
from lsi_core.linalg.svd import truncated_svd
from lsi_core.space.annotations import MOST_TOPICS
from lsi_core.space.space import AnySpace, Space
from lsi_core.topics import nmf
from lsi_core.topics.dimensions import WeightedDocument, WeightedTerm, pole, readable

TOPICS = Integer(1, MOST_TOPICS)
ANNOTATION = "topic_count"
MOST_AUTOMATIC = 20

_SAMPLE = 25_000
"""Documents that the topics are learnt from. All the documents are then weighed against them."""

_TAG_SHARE = 0.25
"""The least share of a document's topic weights that earns a tag, besides its heaviest topic."""

_TAG_COSINE = 0.05
"""The least weight, beside the document's length, that is more than a stray shared word."""


@dataclass(frozen=True)
class Topic:
    """`share` is its part of all the topics' weight, and `size` counts the documents it tags."""

    number: int
    label: str
    share: float
    size: int
    terms: list[WeightedTerm] = field(metadata=DETAIL, repr=False)
    documents: list[WeightedDocument] = field(metadata=DETAIL, repr=False)


class Mixture(NamedTuple):
    """A row per topic, heaviest first: A ≈ terms' · documents, and which documents it tags."""

    terms: Floats
    documents: Floats
    tagged: Mask


def nmf_topics(
    space: Space, count: int | None = None, *, top: int = 10, progress: Progress = silent
) -> Results[Topic]:
    """Topics by non-negative matrix factorisation of A, the heaviest first."""
    top = checked("top", top, COUNT)
    found = mixture(space, count, progress=progress)
    totals = found.documents.sum(axis=1, dtype=np.float64)
    rows = []
    for index, label in enumerate(topic_labels(space, found)):
        leading = pole(space, found.terms[index], found.documents[index], top)
        share, size = float(totals[index] / totals.sum()), int(found.tagged[index].sum())
        rows.append(Topic(index + 1, label, share, size, leading.terms, leading.documents))
    asked = _asked(space, count) or 0
    message = f"Found {counted(len(rows), 'topic')}, not {asked}: the matrix holds no more."
    return Results(rows, [Notice("fewer-topics", message)] if len(rows) < asked else [])


def with_topic_count(space: AnySpace, count: int | None) -> AnySpace:
    """The same model, whose topics and tags use this count. None chooses it automatically."""
    return space.annotated(ANNOTATION, None if count is None else checked("count", count, TOPICS))


def mixture(space: Space, count: int | None = None, *, progress: Progress = silent) -> Mixture:
    automatic = max(2, min(MOST_AUTOMATIC, round(math.sqrt(len(space.corpus) / 3))))
    count = _asked(space, count) or automatic
    return _mixture(space.matrix, space.factors, count, progress=progress)


def topic_labels(space: Space, found: Mixture) -> list[str]:
    """Each topic's three heaviest words, and more where that would not tell two apart.

    Slashes join them, so that a list of tags can be written with commas.
    """
    labels: list[str] = []
    for weights in found.terms:
        words = [space.terms[term] for term in readable(space.vocabulary, weights.round(6), 8)]
        choices = [" / ".join(words[:length]) for length in range(3, 9)]
        unused = (label for label in choices if label not in labels)
        labels.append(next(unused, f"{choices[0]} ({len(labels) + 1})"))
    return labels


def _asked(space: Space, count: int | None) -> int | None:
    count = space.annotations.get(ANNOTATION) if count is None else count
    return None if count is None else int(checked("count", count, TOPICS))


@remembered
def _mixture(matrix: Sparse, factors: Factors, count: int, *, progress: Progress) -> Mixture:
    progress(nmf.STAGE, 0.0)
    rows, sample = np.arange(matrix.height), matrix
    if matrix.height > _SAMPLE:
        rows = np.sort(np.argsort(np.random.default_rng(0).random(matrix.height))[:_SAMPLE])
        sample = matrix.take_rows(rows)
    if len(factors.values) < count and not factors.complete:
        factors, rows = truncated_svd(sample, count, progress), np.arange(sample.height)
    start = nmf.from_svd(factors.terms[:, :count], factors.documents[rows, :count])
    terms = nmf.nmf(sample, start, progress).terms
    documents = nmf.weights(matrix, terms)
    totals = documents.sum(axis=1, dtype=np.float64)
    order = np.argsort(-totals.round(4), kind="stable")[: np.count_nonzero(totals)]
    terms, documents = terms[order], documents[order]
    bar = np.minimum(_TAG_SHARE * documents.sum(axis=0), documents.max(axis=0, initial=0))
    tagged = (documents >= bar) & (documents > _TAG_COSINE * matrix.row_lengths())
    return Mixture(terms, documents, tagged)
