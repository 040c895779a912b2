"""The copy of a model that is fit to hand to strangers."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any
from urllib.parse import quote, urljoin, urlsplit

from lsi_core.base.corpus import Corpus
from lsi_core.base.errors import OptionError
from lsi_core.base.notices import Notice, counted, listed
from lsi_core.base.progress import Progress, silent
from lsi_core.linalg.svd import Factors
from lsi_core.space.fitting import fit
from lsi_core.space.space import Space

URL = "url"

_WEB = ("http://", "https://")
_CONTROL = re.compile(r"[\x00-\x1f\x7f]")


def public_copy(
    space: Space, base_url: str = "", keep: Iterable[str] = (), progress: Progress = silent
) -> tuple[Space, list[Notice]]:
    """The text, the links and the k dimensions: no annotations, and only the metadata in `keep`."""
    corpus = space.corpus
    names = dict.fromkeys(name for row in corpus.metadata for name in row)
    kept = _checked_names([keep] if isinstance(keep, str) else list(keep), list(names))
    kept += indexed_metadata(space)
    urls, notices = _urls(corpus, _checked_base(base_url))
    metadata = [
        {name: row[name] for name in kept if name in row and name.lower() != URL}
        | ({URL: url} if url else {})
        for row, url in zip(corpus.metadata, urls, strict=True)
    ]
    if private := [name for name in names if name not in kept and name.lower() != URL]:
        message = f"Left out the documents' other fields: {listed(private)}."
        notices.append(Notice("metadata-left-out", message, "keep", len(private)))
    if space.folded and not space.counts.matrix.column_sums().all():
        space = _refitted(space, progress)
        message = "Fitted the published copy afresh, so that it holds no words of removed text."
        notices.append(Notice("refitted", message))
    corpus = replace(corpus, metadata=metadata)
    copy = replace(space, corpus=corpus, factors=_in_use(space), annotations={}, ignored=())
    return copy, notices


def indexed_metadata(space: Space) -> list[str]:
    """Metadata that is searched, and so is part of the documents' text."""
    return [name for name, weight in space.options.fields if weight]


def _refitted(space: Space, progress: Progress) -> Space:
    fresh = fit(space.corpus, space.options, progress)
    off = [number for number in space.switched_off if number <= fresh.k]
    return fresh.without_dimensions(off if len(off) < fresh.k else ())


def _in_use(space: Space) -> Factors:
    """Visitors cannot raise k, so they need not download the dimensions past it."""
    factors, k = space.factors, space.k
    if k == len(factors.values):
        return factors
    terms, documents = factors.terms[:, :k].copy(), factors.documents[:, :k].copy()
    return Factors(terms, factors.values[:k], documents, float(factors.values[k]))


def _checked_names(keep: list[str], names: list[str]) -> list[str]:
    for name in keep:
        if name not in names:
            others = f"They have {listed(names, 12)}." if names else "They have only text."
            raise OptionError(f"No document has a field “{name}”. {others}", option="keep")
    return keep


def _checked_base(base_url: str) -> str:
    if not base_url.strip():
        return ""
    base = _linkable(base_url)
    if base is None:
        message = f"base_url must start with https:// or http://, or be a path, not “{base_url}”."
        raise OptionError(message, option="base_url")
    return base if base.endswith(("/", "=")) else f"{base}/"


def _urls(corpus: Corpus, base: str) -> tuple[list[str | None], list[Notice]]:
    urls, refused = [], 0
    for document_id, row in zip(corpus.ids, corpus.metadata, strict=True):
        given = own_url(document_id, row)
        if given:
            url = _linkable(given)
            refused += url is None
            urls.append(url and _under(base, url))
        else:
            urls.append(base + quote(_path(document_id, row).lstrip("/")) if base else None)
    message = f"Left out {counted(refused, 'link')}: only http, https and relative ones are kept."
    return urls, [Notice("links-left-out", message, count=refused)] if refused else []


def own_url(document_id: str, row: Mapping[str, Any]) -> str:
    values = (value for name, value in row.items() if name.lower() == URL)
    fallback = document_id if document_id.startswith(_WEB) else ""
    return next((v for v in values if isinstance(v, str) and v.strip()), fallback)


def _path(document_id: str, row: Mapping[str, Any]) -> str:
    """A passage is numbered, and names the file that it was cut from."""
    source = row.get("source")
    is_passage = document_id.isdecimal() and isinstance(source, str) and "." in source
    return str(source) if is_passage else document_id


def _under(base: str, url: str) -> str:
    if base.lower().startswith(_WEB):
        return urljoin(base, url)
    return url if url.lower().startswith((*_WEB, "/")) else base + url


def _linkable(url: str) -> str | None:
    url = url.strip()
    try:
        scheme = urlsplit(url).scheme
    except ValueError:
        return None
    if _CONTROL.search(url) or scheme not in ("", "http", "https"):
        return None
    return f"https://{url}" if url.startswith("www.") else url
