"""Each document's topics, in words."""

import numpy as np

from lsi_core.base.progress import Progress, silent
from lsi_core.space.space import Space
from lsi_core.topics.additive import mixture, topic_labels


def tags(space: Space, count: int | None = None, *, progress: Progress = silent) -> list[list[str]]:
    """For each document, the labels of the NMF topics that make up most of it, heaviest first."""
    found = mixture(space, count, progress=progress)
    labels = topic_labels(space, found)
    topics, documents = np.nonzero(found.tagged)
    order = np.argsort(-found.documents[topics, documents].round(6), kind="stable")
    tagged: list[list[str]] = [[] for _ in range(len(space.corpus))]
    for topic, document in zip(topics[order].tolist(), documents[order].tolist(), strict=True):
        tagged[document].append(labels[topic])
    return tagged
