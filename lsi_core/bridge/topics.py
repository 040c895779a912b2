"""Calls for the Topics tab and the inspector of a dimension."""

from typing import Any

import numpy as np

from lsi_core.bridge.session import Session, exposed
from lsi_core.linalg.dense import top
from lsi_core.topics import additive
from lsi_core.topics.dimensions import Dimension, dimension, dimension_slice
from lsi_core.topics.tags import tag_weights

_SMALL_CORPUS = 9
"""Documents that a slice shows in full. Of more, it shows as many as fit the inspector."""


@exposed
def dimensions(session: Session, count: int) -> list[Dimension]:
    space = session.space
    return [dimension(space, number, top=7) for number in range(1, min(count, space.k) + 1)]


@exposed
def one(session: Session, number: int) -> dict[str, Any]:
    space = session.space
    documents = _SMALL_CORPUS if len(space.corpus) <= _SMALL_CORPUS else 4
    return {
        "dimension": dimension(space, number, top=8),
        "slice": dimension_slice(space, number, terms=12, documents=documents),
    }


@exposed
def nmf(session: Session) -> dict[str, Any]:
    found = additive.nmf_topics(session.space, top=8, progress=session.progress)
    count = session.space.annotations.get(additive.ANNOTATION)
    return {
        "topics": list(found),
        "count": count,
        "most": additive.TOPICS.highest,
        "notices": found.notices,
    }


@exposed
def choose(session: Session, count: int | None) -> None:
    session.space = additive.with_topic_count(session.space, count)


@exposed
def tagged(session: Session, topic: int, count: int) -> dict[str, Any]:
    """The documents that a topic tags, heaviest first. For topic 0, all of them in their order."""
    corpus = session.space.corpus
    found = additive.mixture(session.space, progress=session.progress)
    rows = np.arange(len(corpus))
    if 0 < topic <= len(found.tagged):
        rows = np.flatnonzero(found.tagged[topic - 1])
        shown = rows[top(found.documents[topic - 1, rows], count)]
    else:
        shown = rows[:count]
    listing = [
        {"id": corpus.ids[at], "label": corpus.label(at, 140), "tags": weights}
        for at, weights in zip(shown.tolist(), tag_weights(found, shown), strict=True)
    ]
    return {"total": len(rows), "rows": listing}
