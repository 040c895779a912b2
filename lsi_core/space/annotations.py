"""The user's own work, kept with a model as JSON values: its shapes, and the ids that it names.

A value is checked when it is set and when it is loaded, so what reads one can rely on its shape.
"""

import base64
import json
import reprlib
from collections.abc import Callable, Mapping
from typing import Any

from lsi_core.base.corpus import Corpus
from lsi_core.base.errors import OptionError
from lsi_core.base.results import plain

Annotations = Mapping[str, Any]

SUBSETS = "opened_subsets"
"""The work done in some documents that were opened as a corpus of their own."""

MOST_CLUSTERS = 200
MOST_TOPICS = 100
HIGHEST_GRADE = 1e6


def as_json(value: Any) -> Any:
    """A copy as the model's file will hold it. What it could not hold is refused now."""
    try:
        return json.loads(json.dumps(plain(value), allow_nan=False))
    except (TypeError, ValueError, RecursionError):
        message = f"An annotation must be made of JSON values, not {reprlib.repr(value)}."
        raise OptionError(message) from None


def check_annotation(name: str, value: Any) -> None:
    """Names that are not in `_SHAPES` are free for the user's own notes."""
    if name in _SHAPES:
        expected, fits = _SHAPES[name]
        if not fits(value):
            raise OptionError(f"The annotation “{name}” must be {expected}.")


def reassigned(annotations: Annotations, new_id: Callable[[str], str | None]) -> Annotations:
    """The same work under its documents' new ids, less the judgments of those that have none.

    Kept clusters need no such care, since they know their members by content too.
    """
    marks = [{**mark, "id": new_id(mark["id"])} for mark in annotations.get("judgments", ())]
    qrels = []
    for query, ids, grades in annotations.get("qrels", ()):
        left = dict(zip(map(new_id, ids), grades, strict=True))
        left.pop(None, None)
        qrels += [[query, [*left], [*left.values()]]] if left else []
    subsets = [
        {"documents": ids, "work": reassigned(subset["work"], new_id)}
        for subset in annotations.get(SUBSETS, ())
        if (ids := [name for name in map(new_id, subset["documents"]) if name is not None])
    ]
    marks = [mark for mark in marks if mark["id"] is not None]
    changed = {"judgments": marks, "qrels": qrels, SUBSETS: subsets}
    merged = {**annotations, **changed}
    return {name: value for name, value in merged.items() if value or name not in changed}


def carried(annotations: Annotations, old: Corpus, new: Corpus) -> Annotations:
    """Work on `old`, for a later reading of its source, where a new line moves the ids after it.

    Unless most documents are recognised, `new` is other material, and none of the work applies.
    """
    before, after = ({c.ids[at]: c.content(at) for at in range(len(c))} for c in (old, new))
    homes, known = {text: name for name, text in reversed(after.items())}, set(before.values())
    new_ids: dict[str, str | None] = dict.fromkeys(before)
    recognised = 0
    for name, text in before.items():
        if text in homes:
            new_ids[name] = name if after.get(name) == text else homes[text]
            recognised += 1
        elif name in after and (edited := after[name]) not in known:
            new_ids[name] = name
            recognised += text in edited or edited in text  # It gained or lost a column.
    if recognised <= len(before) / 2:
        return {}
    return reassigned(annotations, lambda name: new_ids.get(name, name))


def _each(items: Any, fits: Callable[[Any], bool]) -> bool:
    return type(items) is list and all(map(fits, items))


def _texts(items: Any) -> bool:
    return _each(items, lambda item: isinstance(item, str))


def _record(item: Any, **types: type) -> bool:
    return type(item) is dict and all(isinstance(item.get(n), kind) for n, kind in types.items())


def _is_count(count: Any, most: int) -> bool:
    return type(count) is int and 1 <= count <= most


def _is_graded(row: Any) -> bool:
    match row:
        case [str(), ids, grades] if _texts(ids) and _each(grades, _is_grade):
            return len(ids) == len(grades)
    return False


def _is_grade(grade: Any) -> bool:
    return type(grade) in (int, float) and abs(grade) <= HIGHEST_GRADE


def _are_clusters(choice: Any) -> bool:
    match choice:
        case {"count": count} if len(choice) == 1:
            return _is_count(count, MOST_CLUSTERS)
        case {"kept": kept} if len(choice) == 1 and _each(kept, _is_kept):
            return len(kept) <= MOST_CLUSTERS and any(cluster["members"] for cluster in kept)
    return False


def _is_kept(cluster: Any) -> bool:
    if not _record(cluster, name=str, members=str):
        return False
    try:
        return len(base64.b64decode(cluster["members"], validate=True)) % 8 == 0
    except ValueError:
        return False


def _is_subset(subset: Any) -> bool:
    if not _record(subset, work=dict) or not _texts(subset.get("documents")):
        return False
    work = subset["work"]
    return all(fits(work[name]) for name, (_, fits) in _SHAPES.items() if name in work)


_SHAPES: dict[str, tuple[str, Callable[[Any], bool]]] = {
    "past_queries": ("a list of texts", _texts),
    "synonyms": (
        "a list of words for each term",
        lambda value: type(value) is dict and _texts([*value]) and all(map(_texts, value.values())),
    ),
    "queries": (
        "a list of [id, text]",
        lambda value: _each(value, lambda pair: _texts(pair) and len(pair) == 2),
    ),
    "qrels": ("a list of [query id, ids, grades]", lambda value: _each(value, _is_graded)),
    "judgments": (
        "a list of marks, each with a query, an id and whether it is relevant",
        lambda value: _each(value, lambda mark: _record(mark, query=str, id=str, relevant=bool)),
    ),
    "topic_count": (
        f"a whole number from 1 to {MOST_TOPICS}",
        lambda value: _is_count(value, MOST_TOPICS),
    ),
    "clusters": ("a count, or names with their members", _are_clusters),
    SUBSETS: (
        "a list of subsets, each with its documents and the work done there",
        lambda value: _each(value, _is_subset),
    ),
}
