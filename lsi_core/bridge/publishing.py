"""Calls that make a search site or a report, and those that a published site makes."""

from itertools import accumulate
from typing import Any

from lsi_core.bridge.session import Session, exposed
from lsi_core.publishing.browsing import entry, listing
from lsi_core.publishing.originals import is_markdown, links_to_originals, own_url

_LONGEST_SHOWN = 200_000
_SIMILAR = 5


@exposed
def fields(session: Session) -> dict[str, Any]:
    """The metadata that may be left out of a site, and how many documents have their own link."""
    from lsi_core.publishing.public import optional_metadata

    corpus = session.space.corpus
    return {
        "optional": optional_metadata(session.space),
        "linked": sum(map(bool, map(own_url, corpus.ids, corpus.metadata))),
        "markdown": any(map(is_markdown, corpus.ids, corpus.metadata)),
    }


@exposed
def example_link(session: Session, base_url: str) -> dict[str, str | None]:
    """Where a document with no address of its own would link to: a Markdown one, if any is."""
    corpus = session.space.corpus
    rows = list(zip(corpus.ids, corpus.metadata, strict=True))
    at = max(range(len(rows)), key=lambda at: (not own_url(*rows[at]), is_markdown(*rows[at])))
    (url,), _ = links_to_originals(corpus.take([at]), base_url)
    return {"id": corpus.ids[at], "url": url}


@exposed
def site(
    session: Session, names: list[str], sizes: list[int], data: bytes, **choices: Any
) -> dict[str, Any]:
    """A zip of the search site. `data` holds the app's own files, one after another."""
    from lsi_core.publishing.search_site import search_site, zipped

    parts = zip(names, sizes, accumulate(sizes), strict=True)
    app_files = {name: bytes(data[end - size : end]) for name, size, end in parts}
    files, notices = search_site(session.space, app_files, progress=session.progress, **choices)
    return {"data": zipped(files, session.progress), "notices": notices}


@exposed
def report(session: Session, title: str) -> dict[str, bytes]:
    from lsi_core.publishing.report import page

    return {"data": page.report(session.space, title, session.progress)}


@exposed
def browse(session: Session, count: int) -> list[dict[str, Any]]:
    return listing(session.space.corpus, count)


@exposed
def document(session: Session, id: str) -> dict[str, Any]:
    from lsi_core.research.similar import similar

    corpus = session.space.corpus
    position = corpus.position(id)
    text, near = corpus.text(position), similar(session.space, id, top=_SIMILAR)
    return {
        **entry(corpus, position),
        "text": text[:_LONGEST_SHOWN],
        "is_cut": len(text) > _LONGEST_SHOWN,
        "facts": [item for item in corpus.metadata[position].items() if item[0] != "url"],
        "similar": [entry(corpus, corpus.position(row.id)) for row in near if row.score > 0],
    }
