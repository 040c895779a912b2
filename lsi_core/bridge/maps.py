"""Calls of the Map tab. `view` is auto, neighbours, axes or solid, which is three axes."""

import time
from collections.abc import Iterator
from typing import Any

import numpy as np

from lsi_core.bridge.session import Session, exposed
from lsi_core.linalg.arrays import Floats
from lsi_core.maps.chart import FEW_DOCUMENTS
from lsi_core.maps.colouring import colouring, uncoloured
from lsi_core.maps.layout import Step, is_laid_out, laying_out
from lsi_core.maps.views import View, default_dimensions, query_scale, term_scale, view_of
from lsi_core.search.searching import search
from lsi_core.space.space import Space

MOST_TERMS = 10_000
_TURN = 0.2
"""Seconds of laying out, after which other calls get their turn."""


@exposed
def points(session: Session, view: str, dimensions: list[int] | None = None) -> dict[str, Any]:
    """All the positions. While the reply has a `stage`, it is a preview: ask again for more."""
    space = session.space
    shown = _view(space, view, dimensions)
    reply: dict[str, Any] = {
        "dimensions": shown.dimensions,
        "few": len(space.corpus) <= FEW_DOCUMENTS,
    }
    if not _is_ready(shown) and (step := _advance(session)):
        preview = np.full((len(space.corpus), 2), np.nan, np.float32)
        if step.points is not None:
            preview[step.documents] = step.points.T
        return {**reply, "stage": step.stage, "done": step.done, "documents": preview}
    rows = shown.terms_by_prominence()[:MOST_TERMS]
    positions, terms = shown.documents(), shown.terms(rows)
    return {
        **reply,
        "documents": positions,
        "ids": space.corpus.ids if reply["few"] else None,
        "terms": terms,
        "words": [space.terms[row] for row in rows.tolist()],
        "term_scale": term_scale(positions, terms) if shown.dimensions else 1,
        "notices": shown.notices(),
    }


@exposed
def colours(
    session: Session, by: str, field: str | None, view: str, dimensions: list[int] | None = None
) -> dict[str, Any]:
    """By cluster, field or nothing. `anchors` are documents to set the legend's labels at."""
    space = session.space
    found = uncoloured(space) if by == "nothing" else colouring(space, field, session.progress)
    shown = _view(space, view, dimensions)
    anchors = found.anchors(shown.documents()) if _is_ready(shown) else []
    return {"codes": found.codes, "legend": found.legend, "anchors": anchors}


@exposed
def query(
    session: Session,
    text: str,
    view: str,
    dimensions: list[int] | None = None,
    options: dict[str, Any] | None = None,
) -> dict[str, Any] | None:
    """Where the query lies, and its best hits. None if there is no layout yet: it starts none."""
    space = session.space
    shown = _view(space, view, dimensions)
    if not _is_ready(shown):
        return None
    at = shown.query(text, typing=True)
    scale = query_scale(shown.documents(), at) if shown.dimensions and at is not None else 1
    best = search(space, text, top=10, typing=True, **(options or {}))
    hits = [space.corpus.position(hit.id) for hit in best if hit.score > 0]
    return {"text": text, **_spot(shown, at), "scale": scale, "hits": hits}


@exposed
def locate(
    session: Session,
    view: str,
    dimensions: list[int] | None = None,
    term: str | None = None,
    document: str | None = None,
) -> dict[str, Any]:
    """The position of a term, or the row of a document."""
    space = session.space
    if term is None:
        return {"row": space.corpus.position(str(document))}
    shown, row = _view(space, view, dimensions), space.term(term)
    at = shown.terms(np.array([row]))[0] if _is_ready(shown) else None
    return {"term": space.terms[row], **_spot(shown, at)}


@exposed
def documents(session: Session, rows: list[int] | None = None) -> dict[str, Any]:
    """The ids and first words of these documents, or of all."""
    corpus = session.space.corpus
    chosen = range(len(corpus)) if rows is None else [row for row in rows if row < len(corpus)]
    ids, titles = [corpus.ids[row] for row in chosen], [corpus.label(row, 140) for row in chosen]
    return {"rows": list(chosen), "ids": ids, "titles": titles}


def _view(space: Space, view: str, dimensions: list[int] | None) -> View:
    """Dimensions that were chosen before k fell, or before one was switched off, give way."""
    if view in ("auto", "neighbours"):
        return view_of(space, view)
    usual = default_dimensions(space, 3 if view == "solid" else 2)
    in_use = set((space.dimensions + 1).tolist())
    valid = dimensions and len(dimensions) == len(usual) and in_use.issuperset(dimensions)
    return view_of(space, "axes", dimensions if valid else usual)


def _is_ready(shown: View) -> bool:
    return bool(shown.dimensions) or is_laid_out(shown.space)


def _advance(session: Session) -> Step | None:
    """A turn's worth of the layout. Work on an earlier space is dropped, as is work that fails."""
    steps: Iterator[Step]
    space, steps = session.held.pop("maps", (None, None))
    if space is None or space.unit_documents is not session.space.unit_documents:
        space, steps = session.space, laying_out(session.space)
    until = time.monotonic() + _TURN
    for step in steps:
        if time.monotonic() > until:
            session.held["maps"] = (space, steps)
            return step
    return None


def _spot(shown: View, position: Floats | None) -> dict[str, Any]:
    at = None if position is None or np.isnan(position).any() else position.tolist()
    return {"at": at, "dimensions": shown.dimensions}
