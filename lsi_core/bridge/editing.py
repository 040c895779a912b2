"""Calls that list and change the model's own documents."""

from typing import Any

from lsi_core.base.corpus import Corpus
from lsi_core.base.memo import remembered
from lsi_core.bridge.documents import read_draft
from lsi_core.bridge.session import Session, exposed
from lsi_core.space import fitting, folding


@exposed
def listing(session: Session, containing: str, start: int, count: int) -> dict[str, Any]:
    corpus = session.space.corpus
    matches = _matching(corpus, containing.strip().casefold())
    rows = [
        {"id": corpus.ids[at], "label": corpus.label(at, 160)}
        for at in matches[start : start + count]
    ]
    return {"total": len(matches), "rows": rows}


@exposed
def fields(session: Session, document: str) -> list[tuple[str, str]]:
    corpus = session.space.corpus
    at = corpus.position(document)
    return [(name, column[at]) for name, column in corpus.fields.items()]


@exposed
def edit(session: Session, document: str, values: list[tuple[str, str]]) -> None:
    corpus = session.space.corpus
    metadata = corpus.metadata[corpus.position(document)]
    edited = Corpus([document], {name: [text] for name, text in values}, [metadata])
    session.space = folding.with_edit(session.space, document, edited)


@exposed
def remove(session: Session, documents: list[str]) -> None:
    session.space = folding.without_documents(session.space, documents)


@exposed
def add(
    session: Session,
    sources: list[dict[str, Any]],
    data: bytes,
    options: dict[str, Any],
    refit: bool,
) -> dict[str, Any]:
    reading = read_draft(session, sources, data, options)
    space = folding.with_documents(session.space, reading.corpus)
    session.space = fitting.refit(space, {}, session.progress) if refit else space
    return {"documents": len(reading.corpus), "files": reading.files}


@remembered
def _matching(corpus: Corpus, wanted: str) -> list[int] | range:
    everything = range(len(corpus))
    if not wanted:
        return everything
    return [
        at for at in everything if wanted in f"{corpus.ids[at]} {corpus.content(at)}".casefold()
    ]
