"""Calls that open some documents as a corpus, and keep the work done there in the outer model.

Synonyms, past queries and marks mean the same inside and out, so they go in and come back. The
rest, such as the names of the subset's own clusters, waits until those documents are opened again.
"""

from typing import Any

from lsi_core.bridge.session import Session, exposed
from lsi_core.space.annotations import SUBSETS, Annotations
from lsi_core.space.fitting import fit_subset
from lsi_core.storage.adjustments import adjustments_of

_MARKS = "judgments"
_SHARED = ("synonyms", "past_queries")


@exposed
def open(session: Session, documents: list[str]) -> dict[str, Any]:
    """Returns the outer model's adjustments, for `gather`."""
    outer, inside = session.space, set(documents)
    subset = fit_subset(outer, documents, session.progress)
    kept = outer.annotations.get(SUBSETS, ())
    work = {
        **next((entry["work"] for entry in kept if _is_about(entry, inside)), {}),
        **{name: outer.annotations.get(name) for name in _SHARED},
        _MARKS: [mark for mark in outer.annotations.get(_MARKS, ()) if mark["id"] in inside],
    }
    for name, value in work.items():
        subset = subset.annotated(name, value or None)
    session.space = subset
    return adjustments_of(outer)


@exposed
def gather(session: Session, levels: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Each level's `adjustments`, outermost first, with the work done in its `documents`."""
    inner, gathered = session.space.annotations, []
    for level in reversed(levels):
        inner = _handed_back(inner, level["adjustments"]["annotations"], level["documents"])
        gathered.append({**level["adjustments"], "annotations": inner})
    return gathered[::-1]


def _handed_back(inner: Annotations, outer: Annotations, documents: list[str]) -> Annotations:
    inside = set(documents)
    own = {name: value for name, value in inner.items() if name not in (*_SHARED, _MARKS)}
    others = [entry for entry in outer.get(SUBSETS, ()) if not _is_about(entry, inside)]
    marks = [mark for mark in outer.get(_MARKS, ()) if mark["id"] not in inside]
    changed = {
        **{name: inner.get(name) for name in _SHARED},
        _MARKS: [*marks, *inner.get(_MARKS, ())],
        SUBSETS: [*others, {"documents": documents, "work": own}] if own else others,
    }
    merged = {**outer, **changed}
    return {name: value for name, value in merged.items() if value or name not in changed}


def _is_about(entry: dict[str, Any], inside: set[str]) -> bool:
    """A cluster gains and loses a few documents as k changes, and is still the same cluster."""
    known = set(entry["documents"])
    return len(known & inside) > 0.7 * len(known | inside)
