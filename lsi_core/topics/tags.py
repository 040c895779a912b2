"""Each document's topics, in words."""

import numpy as np

from lsi_core.base.progress import Progress, silent
from lsi_core.linalg.arrays import Ints
from lsi_core.space.space import Space
from lsi_core.topics.additive import Mixture, mixture, topic_labels


def tags(space: Space, count: int | None = None, *, progress: Progress = silent) -> list[list[str]]:
    """For each document, the labels of the NMF topics that make up most of it, heaviest first."""
    found = mixture(space, count, progress=progress)
    labels = topic_labels(space, found)
    weighted = tag_weights(found, np.arange(len(space.corpus)))
    return [[labels[number - 1] for number, _ in pairs] for pairs in weighted]


def tag_weights(found: Mixture, positions: Ints) -> list[list[tuple[int, float]]]:
    """For each of these documents, the numbers and weights of its tags, heaviest first."""
    topics, places = np.nonzero(found.tagged[:, positions])
    weights = found.documents[topics, positions[places]]
    order = np.argsort(-weights.round(6), kind="stable")
    pairs = zip((topics[order] + 1).tolist(), weights[order].tolist(), strict=True)
    tagged: list[list[tuple[int, float]]] = [[] for _ in range(len(positions))]
    for place, pair in zip(places[order].tolist(), pairs, strict=True):
        tagged[place].append(pair)
    return tagged
