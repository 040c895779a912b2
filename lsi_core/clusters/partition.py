"""Which documents belong together."""

import math

from lsi_core.base.progress import Progress
from lsi_core.linalg.arrays import Ints
from lsi_core.linalg.kmeans import kmeans
from lsi_core.space.space import Space


def partition(space: Space, count: int | None, progress: Progress) -> Ints:
    """Each document's cluster from 0, largest first, or -1 if it has no direction."""
    count = count or max(2, min(20, round(math.sqrt(len(space.corpus) / 3))))
    return kmeans(space.unit_documents, count, progress=progress, stage="Clustering").labels
