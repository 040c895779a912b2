"""Calls of the Query box and the Search tab."""

from collections.abc import Mapping
from itertools import islice
from typing import Any

from lsi_core.bridge.session import Session, exposed
from lsi_core.search.comparing import compare_rankings
from lsi_core.search.completing import suggestions
from lsi_core.search.filters import spelt
from lsi_core.search.hits import Hit
from lsi_core.search.searching import Search, search
from lsi_core.search.syntax import as_filter

_MOST_FACETS = 4
_LONGEST_FACET = 40
_STARTERS = 10


@exposed
def query(session: Session, text: str, typing: bool = True, **choices: Any) -> dict[str, Any]:
    space = session.space
    hits = search(space, text, typing=typing, **choices)
    marks = [
        mark for mark in space.annotations.get("judgments", ()) if mark["query"] == text.strip()
    ]
    ids = space.corpus.ids
    return {
        **vars(hits),
        "text": text,
        "results": [_shown(hit) for hit in hits],
        # A marked document may have been removed since.
        "marks": [mark for mark in marks if mark["id"] in ids],
        "examples": [
            {"id": i, "label": space.corpus.label(space.corpus.position(i))}
            for i in choices.get("like", ())
        ],
    }


@exposed
def count(session: Session, text: str, **options: Any) -> int:
    return Search(session.space, text, typing=True, **options).total


@exposed
def compare(session: Session, text: str, **choices: Any) -> Any:
    return compare_rankings(session.space, text, **choices)


@exposed
def complete(session: Session, text: str) -> dict[str, Any]:
    return {"text": text, "suggestions": suggestions(session.space, text)}


@exposed
def starters(session: Session) -> dict[str, Any]:
    """Something to try: the leading word of each strong dimension, and a filter."""
    space = session.space
    leaders = space.u[:, : 3 * _STARTERS].argmax(axis=0).tolist()
    words = [space.terms[term] for term in dict.fromkeys(leaders)]
    words.sort(key=lambda word: not word[0].isalpha() or (len(word) == 1 and word.isascii()))
    facets = _facets(space.corpus.metadata[0])
    return {
        "words": words[:_STARTERS],
        "filter": facets[0]["filter"] if facets else None,
    }


@exposed
def judge(session: Session, text: str, id: str, relevant: bool | None) -> None:
    """Mark a result of this query, or with None take the mark off."""
    from lsi_core.evaluation import judgments  # It brings the readers, which searching can spare.

    session.space = judgments.judge(session.space, text, id, relevant)


@exposed
def read_queries(session: Session, name: str, data: bytes) -> list[str]:
    from lsi_core.reading.read import read_sources
    from lsi_core.reading.sources import Source

    corpus = read_sources([Source.of_bytes(name, data)]).corpus
    return [" ".join(corpus.content(position).split()) for position in range(len(corpus))]


def _shown(hit: Hit) -> dict[str, Any]:
    """Metadata can be large, so the page gets only what it shows."""
    url = next((value for name, value in hit.metadata.items() if name.lower() == "url"), None)
    return {**vars(hit), "metadata": {"url": url}, "facets": _facets(hit.metadata)}


def _facets(metadata: Mapping[str, Any]) -> list[dict[str, str]]:
    facets = (
        {"name": name, "value": value, "filter": as_filter(name, value)}
        for name, values in metadata.items()
        for value in spelt(values)
        if len(value) <= _LONGEST_FACET and name.lower() != "url"
    )
    return list(islice(facets, _MOST_FACETS))
