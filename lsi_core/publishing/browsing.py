"""Documents as the visitors of a published site browse them, in the shape of search results."""

from typing import Any

from lsi_core.base.corpus import Corpus

_SNIPPET = 220


def listing(corpus: Corpus, count: int = 10) -> list[dict[str, Any]]:
    return [entry(corpus, position) for position in range(min(count, len(corpus)))]


def entry(corpus: Corpus, position: int) -> dict[str, Any]:
    text = corpus.text(position)
    snippet = " ".join(text[: 4 * _SNIPPET].split())
    if len(snippet) > _SNIPPET or len(text) > 4 * _SNIPPET:
        space = snippet.rfind(" ", _SNIPPET - 30, _SNIPPET)
        snippet = snippet[: space if space > 0 else _SNIPPET] + "…"
    return {
        "id": corpus.ids[position],
        "title": corpus.label(position, _SNIPPET) if corpus.title(position).strip() else "",
        "snippet": snippet,
        "metadata": {"url": corpus.metadata[position].get("url")},
    }
