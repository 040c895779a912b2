"""The documents' clusters: found afresh, or as the user kept them."""

from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from lsi_core.base.declaration import checked
from lsi_core.base.kinds import Integer
from lsi_core.base.memo import remembered
from lsi_core.base.notices import Notice, counted
from lsi_core.base.progress import Progress, silent
from lsi_core.base.results import DETAIL, Results
from lsi_core.clusters.labels import Evidence, describe
from lsi_core.clusters.partition import Points, partition
from lsi_core.clusters.saved import restored, saved
from lsi_core.linalg.arrays import Floats, Ints
from lsi_core.linalg.dense import matmul, row_norms, unit_rows
from lsi_core.linalg.kmeans import group_sums, nearest
from lsi_core.space.annotations import MOST_CLUSTERS
from lsi_core.space.space import Space

COUNT = Integer(1, MOST_CLUSTERS)


@dataclass(frozen=True)
class Cluster:
    """`label` is the user's name if `named`. `documents` are ids, the most typical first, and
    `cohesion` is their mean cosine with the cluster's centre."""

    number: int
    label: str
    size: int
    cohesion: float
    terms: list[str]
    phrases: list[str] = field(metadata=DETAIL)
    evidence: list[Evidence] = field(metadata=DETAIL)
    documents: list[str] = field(metadata=DETAIL, repr=False)
    named: bool = field(default=False, metadata=DETAIL)
    count_asked: int | None = field(default=None, metadata=DETAIL, repr=False)


@dataclass(frozen=True, eq=False)
class Clustering:
    """`labels` holds each document's cluster from 0, or -1. A kept cluster may be empty."""

    vectors: Floats
    labels: Ints
    count: int
    notices: list[Notice]

    @cached_property
    def centres(self) -> Floats:
        sums = group_sums(self.vectors, self.labels, self.count)
        return unit_rows(sums).astype(self.vectors.dtype)

    @cached_property
    def members(self) -> list[tuple[Ints, Floats]]:
        """Each cluster's documents and their cosines with its centre, highest first."""
        found = []
        for index, centre in enumerate(self.centres):
            rows = np.flatnonzero(self.labels == index)
            cosines = np.clip(matmul(self.vectors[rows], centre), -1, 1)
            order = np.argsort(-cosines.round(5), kind="stable")
            found.append((rows[order], cosines[order]))
        return found


def clusters(
    space: Space, count: int | None = None, *, progress: Progress = silent
) -> Results[Cluster]:
    """Clusters of documents, largest first, labelled by their distinctive words and phrases.

    Without a `count`, these are the model's own: as named or chosen before, or else automatic.
    """
    found = clustering(space, count, progress=progress)
    names = dict(enumerate(saved(space).names if count is None else (), 1))
    rows = []
    for row in _described(space, found, progress=progress):
        name = names.get(row.number)
        rows.append(replace(row, label=name or row.label, named=bool(name), count_asked=count))
    return Results(rows, found.notices)


def assignment(space: Space, count: int | None = None, *, progress: Progress = silent) -> Ints:
    """For each document, the number of its cluster less one, or -1 if it is in none."""
    return clustering(space, count, progress=progress).labels


def clustering(
    space: Space, count: int | None = None, *, progress: Progress = silent
) -> Clustering:
    if count is None:
        count, _, members = saved(space)
        if members:
            return _kept(space, members)
    count = None if count is None else checked("count", count, COUNT)
    return _found(space, count, progress=progress)


@remembered
def _points(space: Space) -> Points:
    return Points(space.unit_documents)


@remembered
def _found(space: Space, count: int | None, *, progress: Progress) -> Clustering:
    labels = partition(_points(space), count, progress)
    made, notices = int(labels.max()) + 1, _unplaced(labels)
    if count and made < count:
        message = (
            f"Made {counted(made, 'cluster')}, not {count:,}: the documents point in no more "
            "directions than that."
        )
        notices.append(Notice("fewer-clusters", message))
    return Clustering(space.unit_documents, labels, made, notices)


@remembered
def _kept(space: Space, members: tuple[str, ...]) -> Clustering:
    vectors, labels = space.unit_documents, restored(space.corpus, members).copy()
    new = np.flatnonzero((labels < 0) & (row_norms(vectors) > 0))
    left, notices = np.unique(labels[labels >= 0]), []
    if len(new) and len(left):
        centres = Clustering(vectors, labels, len(members), []).centres[left]
        labels[new] = left[nearest(vectors[new], centres)[0]]
        message = (
            f"Put {counted(len(new), 'document')} in the nearest cluster: added, edited or in no "
            "cluster when the clusters were named."
        )
        notices.append(Notice("joined-clusters", message, count=len(new)))
    if gone := len(members) - len(left):
        message = f"No document is left of {counted(gone, 'kept cluster')}."
        notices.append(Notice("emptied-clusters", message, count=gone))
    notices += _unplaced(labels) if len(left) else []
    return Clustering(vectors, labels, len(members), notices)


def _unplaced(labels: Ints) -> list[Notice]:
    count = int(np.count_nonzero(labels < 0))
    message = (
        f"No cluster for {counted(count, 'document')} with no weight in the dimensions in use."
    )
    return [Notice("no-direction", message, "k", count)] if count else []


@remembered
def _described(space: Space, found: Clustering, *, progress: Progress) -> list[Cluster]:
    progress("Labelling clusters", 0.0)
    filled = {number: pair for number, pair in enumerate(found.members, 1) if len(pair[0])}
    descriptions = describe(space, found.labels)
    return [
        Cluster(
            number,
            about.label,
            len(rows),
            float(cosines.mean()),
            [item.term for item in about.evidence],
            about.phrases,
            about.evidence,
            [space.corpus.ids[at] for at in rows.tolist()],
        )
        for (number, (rows, cosines)), about in zip(filled.items(), descriptions, strict=True)
    ]
