"""Groups of terms that point the same way."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from lsi_core.base.declaration import checked
from lsi_core.base.kinds import Integer
from lsi_core.base.memo import remembered
from lsi_core.base.notices import Notice, counted, listed
from lsi_core.base.progress import Progress, silent
from lsi_core.base.results import DETAIL, Results
from lsi_core.linalg.arrays import Floats, Ints
from lsi_core.linalg.dense import matmul
from lsi_core.linalg.kmeans import kmeans
from lsi_core.research.neighbours import term_rows
from lsi_core.research.support import candidates, document_counts, placed_terms, support
from lsi_core.space.space import Space, ignored_notices

GROUPS = Integer(1, 500)
MOST_AUTOMATIC = 60
SHORT_LIST = 100


@dataclass(frozen=True)
class TermGroup:
    """`terms` come most typical first. `scores` are their cosines with the group's centre, and
    `cohesion` is the mean of those."""

    label: str
    size: int
    cohesion: float
    terms: list[str] = field(metadata=DETAIL)
    scores: list[float] = field(metadata=DETAIL)


class TermGroups(Results[TermGroup]):
    min_documents: int


def term_groups(
    space: Space,
    count: int | None = None,
    *,
    terms: str | Iterable[str] | None = None,
    min_documents: int | None = None,
    progress: Progress = silent,
) -> TermGroups:
    """Group the terms found in at least `min_documents`, or the given `terms`. Tightest first."""
    count = None if count is None else checked("count", count, GROUPS)
    notices: list[Notice] = []
    if terms is None:
        least = support(space, min_documents)
        rows = np.flatnonzero(candidates(space, least)).tolist()
    else:
        least, (given, ignored) = 1, term_rows(space, terms)
        rows = sorted(row for row in given if placed_terms(space)[row])
        notices += ignored_notices(ignored)
        if outside := [space.terms[row] for row in given if not placed_terms(space)[row]]:
            message = f"No group for {listed(outside)}: no weight in the dimensions in use."
            notices.append(Notice("no-direction", message, "k", len(outside)))
    wanted = count or _automatic_count(space.unit_terms[rows])
    groups = _grouped(space, rows, wanted, progress=progress)
    if not rows and terms is None:
        message = f"No term with a direction is in {counted(least, 'document')} or more."
        notices.append(Notice("no-terms", message))
    elif count and len(groups) < count:
        message = (
            f"Made {counted(len(groups), 'group')}, not {count:,}: the terms point in no more "
            "directions than that."
        )
        notices.append(Notice("fewer-groups", message))
    found = TermGroups(groups, notices)
    found.min_documents = least
    return found


def _automatic_count(vectors: Floats) -> int:
    """A rule of thumb, but for a short list, where each group counts, the best separated."""
    size, dimensions = vectors.shape
    usual = max(2, min(MOST_AUTOMATIC, dimensions, round(math.sqrt(size / 2))))
    if not 3 < size <= SHORT_LIST:
        return usual
    distances = 1 - matmul(vectors, vectors.T)
    counts = range(2, min(size - 1, 3 * usual) + 1)
    return max(counts, key=lambda count: _silhouette(distances, _kmeans(vectors, count)[0]))


def _silhouette(distances: Floats, labels: Ints) -> float:
    """Rousseeuw's mean silhouette; a term alone in its group counts as 0."""
    members = labels[:, None] == np.unique(labels)
    if members.shape[1] < 2:
        return 0.0
    sums, sizes = matmul(distances, members.astype(distances.dtype)), members.sum(axis=0)
    company = sizes[members.argmax(axis=1)] - 1
    within = sums[members] / np.maximum(company, 1)
    beyond = np.where(members, np.inf, sums / sizes).min(axis=1)
    scores = (beyond - within) / np.maximum(np.maximum(within, beyond), 1e-9)
    return round(float(np.mean(scores * (company > 0))), 5)


def _kmeans(
    vectors: Floats, count: int, progress: Progress = silent
) -> tuple[Ints, Floats, Floats]:
    starts = 8 if len(vectors) <= SHORT_LIST else 2
    return kmeans(vectors, count, starts=starts, progress=progress, stage="Grouping terms")


@remembered
def _grouped(
    space: Space, listing: list[int], count: int, *, progress: Progress
) -> list[TermGroup]:
    rows = np.array(listing, np.intp)
    labels, centres, cosines = _kmeans(space.unit_terms[rows], count, progress)
    # A name should be both central and well known: the very centre is often an obscure word.
    typical = (np.square(np.maximum(cosines, 0)) * np.log1p(document_counts(space)[rows])).round(5)
    groups = []
    for number in range(len(centres)):
        members = np.flatnonzero(labels == number)
        members = members[np.argsort(-typical[members], kind="stable")]
        words = [space.terms[row] for row in rows[members].tolist()]
        scores = cosines[members]
        groups.append(
            TermGroup(
                ", ".join(words[:3]), len(words), float(scores.mean()), words, scores.tolist()
            )
        )
    return sorted(groups, key=lambda group: -round(group.cohesion, 5))
