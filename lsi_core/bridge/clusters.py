"""Calls for the Clusters tab, and for whatever else is coloured by cluster."""

import zlib
from typing import Any

from lsi_core.base.errors import LsiError
from lsi_core.bridge.session import Session, exposed
from lsi_core.clusters import choices
from lsi_core.clusters.clustering import COUNT, Cluster, assignment, clustering, clusters
from lsi_core.clusters.saved import saved
from lsi_core.space.space import Space

_EXAMPLES = 3


@exposed
def overview(session: Session) -> dict[str, Any]:
    """`signature` changes whenever a document changes cluster."""
    space = session.space
    found, choice = clusters(space, progress=session.progress), saved(space)
    return {
        "clusters": [_brief(space, row, _EXAMPLES) for row in found],
        "count": choice.count_asked,
        "most": COUNT.highest,
        "kept": bool(choice.members),
        "signature": _signature(space),
        "notices": found.notices,
    }


@exposed
def one(session: Session, number: int, documents: int) -> dict[str, Any]:
    row = choices.numbered(clusters(session.space, progress=session.progress), number)
    brief = _brief(session.space, row, documents)
    return {**brief, "evidence": row.evidence, "signature": _signature(session.space)}


@exposed
def choose(session: Session, count: int | None) -> None:
    session.space = choices.with_cluster_count(session.space, count)


@exposed
def rename(session: Session, number: int, signature: int, name: str) -> None:
    row = _as_shown(session, number, signature)
    session.space = choices.rename_cluster(session.space, row, name)


@exposed
def members(session: Session, number: int, signature: int) -> list[str]:
    return _as_shown(session, number, signature).documents


def _as_shown(session: Session, number: int, signature: int) -> Cluster:
    found = clusters(session.space, progress=session.progress)
    if signature != _signature(session.space):
        raise LsiError("The clusters changed in the meantime, so nothing was done. Try again.")
    return choices.numbered(found, number)


def _signature(space: Space) -> int:
    return zlib.crc32(assignment(space).tobytes())


def _brief(space: Space, row: Cluster, documents: int) -> dict[str, Any]:
    positions, cosines = clustering(space).members[row.number - 1]
    typical = [
        {"id": space.corpus.ids[at], "label": space.corpus.label(at, 120), "score": score}
        for at, score in zip(positions[:documents], cosines[:documents].tolist(), strict=True)
    ]
    names = ("number", "label", "named", "size", "cohesion", "terms", "phrases")
    return {**{name: getattr(row, name) for name in names}, "typical": typical}
