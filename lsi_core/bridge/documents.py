"""Calls that bring documents in. A draft is read once, for its preview, and then fitted."""

from dataclasses import replace
from itertools import accumulate
from typing import Any

from lsi_core.base.corpus import TEXT
from lsi_core.base.errors import LsiError
from lsi_core.bridge.session import Session, exposed
from lsi_core.reading.corpora import joined
from lsi_core.reading.options import ReadOptions
from lsi_core.reading.read import Reading, read_sources
from lsi_core.reading.report import NothingReadableError
from lsi_core.reading.sources import Source
from lsi_core.space import fitting
from lsi_core.space.annotations import carried
from lsi_core.space.options import Options

MOST_EDITABLE_CHARACTERS = 200_000


def read_draft(
    session: Session, sources: list[dict[str, Any]], data: bytes, options: dict[str, Any]
) -> Reading:
    """Each source is pasted `text`, or a file whose `size` bytes come next in `data`."""
    ends = accumulate(source.get("size", 0) for source in sources)
    opened = [
        Source.of_text(source["text"], **source["overrides"])
        if "text" in source
        else Source.of_bytes(
            source["name"], data[end - source["size"] : end], **source["overrides"]
        )
        for source, end in zip(sources, ends, strict=True)
    ]
    return read_sources(opened, ReadOptions.of(options), session.progress)


@exposed
def read(
    session: Session, key: int, sources: list[dict[str, Any]], data: bytes, options: dict[str, Any]
) -> dict[str, Any]:
    session.held.pop("documents", None)
    try:
        reading = read_draft(session, sources, data, options)
    except LsiError as error:
        # A table that gave no documents still shows its columns, so that they can be chosen.
        files = error.files if isinstance(error, NothingReadableError) else []
        problem = {"message": str(error), "option": error.option}
        return {"documents": 0, "files": files, "notices": [], "problem": problem}
    session.held["documents"] = {key: reading.corpus}
    return {"documents": len(reading.corpus), "files": reading.files, "notices": reading.notices}


@exposed
def holds(session: Session, key: int) -> bool:
    return key in session.held.get("documents", ())


@exposed
def fit(session: Session, key: int, keep: bool, options: dict[str, Any]) -> None:
    """Fit the draft that was read under `key`, after the model's own documents if `keep`."""
    before, corpus = session.current, session.held["documents"][key]
    if keep:
        corpus = joined(session.space.corpus, corpus)
    space = fitting.fit(corpus, Options.of(options), session.progress, before)
    if before and before.annotations:
        space = replace(space, annotations=carried(before.annotations, before.corpus, corpus))
    session.space = space


@exposed
def as_text(session: Session) -> str | None:
    """The model's documents as text to edit, if reading that text gives exactly them."""
    corpus = session.space.corpus
    texts = corpus.fields.get(TEXT, ())
    if sum(map(len, texts)) > MOST_EDITABLE_CHARACTERS:
        return None
    text = "\n".join(texts)
    try:
        again = read_sources([Source.of_text(text)]).corpus
    except LsiError:
        return None
    return text if len(again) == len(corpus) and list(again) == list(corpus) else None
