"""The cluster and the topics of one document, for its inspector."""

from contextlib import suppress
from typing import Any

import numpy as np

from lsi_core.base.progress import silent
from lsi_core.bridge.session import Session, exposed
from lsi_core.clusters.clustering import assignment, clusters
from lsi_core.topics.additive import mixture, topic_labels
from lsi_core.topics.tags import tag_weights

_MOST_WEIGHTS = 20_000
"""Non-zero cells of A, up to which clusters and topics are found without a wait."""


class _NotFoundYetError(Exception):
    pass


def _decline(stage: str, done: float) -> None:
    """Long work reports progress as it starts, and a remembered result reports none."""
    raise _NotFoundYetError


@exposed
def of(session: Session, id: str) -> dict[str, Any]:
    """In a large corpus, only what another view has found already."""
    space = session.space
    at = space.corpus.position(id)
    progress = silent if len(space.matrix.values) <= _MOST_WEIGHTS else _decline
    found: dict[str, Any] = {"cluster": None, "tags": []}
    with suppress(_NotFoundYetError):
        number = int(assignment(space, progress=progress)[at]) + 1
        labels = {row.number: row.label for row in clusters(space, progress=progress)}
        if number:
            found["cluster"] = {"number": number, "label": labels[number]}
    with suppress(_NotFoundYetError):
        topics = mixture(space, progress=progress)
        names = topic_labels(space, topics)
        [weights] = tag_weights(topics, np.array([at]))
        found["tags"] = [names[topic - 1] for topic, _ in weights]
    return found
