"""What a user does with clusters: choose their number, name them, and open one."""

from collections.abc import Iterable
from typing import TypeVar

from lsi_core.base.declaration import checked
from lsi_core.base.errors import NotFoundError, OptionError
from lsi_core.base.kinds import Integer
from lsi_core.base.progress import Progress, silent
from lsi_core.clusters.clustering import COUNT, Clustering, clustering
from lsi_core.clusters.saved import ANNOTATION, saved, stored
from lsi_core.space import fitting
from lsi_core.space.space import Space

AnySpace = TypeVar("AnySpace", bound=Space)

LONGEST_NAME = 200


def with_cluster_count(space: AnySpace, count: int | None) -> AnySpace:
    """The same model, clustered afresh into `count` (None: automatic). Names are dropped."""
    choice = None if count is None else {"count": checked("count", count, COUNT)}
    return space.annotated(ANNOTATION, choice)


def rename_cluster(space: AnySpace, number: int, name: str) -> AnySpace:
    """The same model with a cluster named; an empty name brings back its own label.

    From then on every cluster keeps its documents, whatever happens to k or the other options.
    """
    if not isinstance(name, str) or len(name) > LONGEST_NAME:
        raise OptionError(f"A cluster's name must be text of at most {LONGEST_NAME} characters.")
    found = clustering(space)
    names = list(saved(space).names or [""] * found.count)
    names[cluster_index(found, number)] = " ".join(name.split())
    return space.annotated(ANNOTATION, stored(space.corpus, found.labels, names))


def open_cluster(space: AnySpace, number: int, *, progress: Progress = silent) -> AnySpace:
    """A model of one cluster's documents alone, with its own terms, weights and SVD."""
    found = clustering(space, progress=progress)
    rows = found.members[cluster_index(found, number)][0]
    return space.of(subset(space, rows.tolist(), progress))


def subset(space: Space, positions: Iterable[int], progress: Progress = silent) -> Space:
    """Fit some of the documents under the same options, but with k chosen afresh."""
    corpus = space.corpus.take(sorted(positions))
    return fitting.fit(corpus, space.options.changed({"k": None}), progress)


def cluster_index(found: Clustering, number: int) -> int:
    index = int(checked("cluster", number, Integer(1, 1_000_000))) - 1
    if index not in found.labels:
        raise NotFoundError(f"There is no cluster {number}. The last is {found.labels.max() + 1}.")
    return index
