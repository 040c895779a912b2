"""What a user does with clusters: choose their number, name them, and open one."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from lsi_core.base.declaration import checked
from lsi_core.base.errors import LsiError, NotFoundError, OptionError
from lsi_core.base.progress import Progress, silent
from lsi_core.clusters.clustering import COUNT, Cluster, clustering
from lsi_core.clusters.saved import ANNOTATION, saved, stored
from lsi_core.space import fitting
from lsi_core.space.space import AnySpace

LONGEST_NAME = 200


def with_cluster_count(space: AnySpace, count: int | None) -> AnySpace:
    """The same model, clustered afresh into `count` (None: automatic). Names are dropped."""
    choice = None if count is None else {"count": checked("count", count, COUNT)}
    return space.annotated(ANNOTATION, choice)


def rename_cluster(space: AnySpace, cluster: Cluster, name: str) -> AnySpace:
    """The same model with a row of `clusters` named. An empty name brings back its own label.

    From then on every cluster keeps its documents, whatever happens to k or the other options.
    """
    if not isinstance(name, str) or len(name) > LONGEST_NAME:
        raise OptionError(f"A cluster's name must be text of at most {LONGEST_NAME} characters.")
    rows, kept = sorted(map(space.corpus.position, _documents(cluster))), saved(space)
    found = clustering(space, None if kept.members else cluster.count_asked)
    index = int(found.labels[rows[0]])
    if index < 0 or np.flatnonzero(found.labels == index).tolist() != rows:
        raise LsiError(
            f"The documents of “{cluster.label}” are not one of this model's clusters. "
            "List its clusters again, and name one of those."
        )
    names = list(kept.names or [""] * found.count)
    names[index] = " ".join(name.split())
    return space.annotated(ANNOTATION, stored(space.corpus, found.labels, names))


def open_cluster(space: AnySpace, cluster: Cluster, *, progress: Progress = silent) -> AnySpace:
    """A model of one row of `clusters` alone, with its own terms, weights, SVD and choice of k."""
    return space.of(fitting.fit_subset(space, _documents(cluster), progress))


def numbered(rows: Iterable[Cluster], number: int | str) -> Cluster:
    by_number = {str(row.number): row for row in rows}
    if str(number) not in by_number:
        raise NotFoundError(f"There is no cluster {number} among the {len(by_number)} there are.")
    return by_number[str(number)]


def _documents(cluster: Any) -> list[str]:
    # A bare number would mean other documents under another count or k.
    if not isinstance(cluster, Cluster):
        raise OptionError("Give the cluster itself, such as model.clusters()[0], not its number.")
    return cluster.documents
