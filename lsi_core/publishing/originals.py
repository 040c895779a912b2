"""The links from a published site back to the pages that its documents came from."""

import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote, urljoin, urlsplit

from lsi_core.base.corpus import Corpus
from lsi_core.base.errors import OptionError
from lsi_core.base.notices import Notice, counted

URL = "url"

_WEB = ("http://", "https://")
_PAGE = "{page}"
_MARKDOWN = re.compile(r"(?:(?<![^/])(index|readme))?\.(?:md|markdown)$", re.IGNORECASE)
_HOST = re.compile(r"[\w-]+(\.[\w-]+)*\.[a-z]{2,}(/|$)")
_CONTROL = re.compile(r"[\x00-\x1f\x7f]")


def links_to_originals(corpus: Corpus, base_url: str) -> tuple[list[str | None], list[Notice]]:
    """Each document's own address, or else its path under `base_url`.

    `base_url` may end in a pattern for Markdown files, such as {page}.html or {page}/.
    """
    address, patterned, ending = base_url.strip().partition(_PAGE)
    base = _checked_base(address)
    urls, refused = [], 0
    for document_id, row in zip(corpus.ids, corpus.metadata, strict=True):
        given = own_url(document_id, row)
        if given:
            url = _linkable(given)
            refused += url is None
            urls.append(url and _under(base, url))
        else:
            path = _path(document_id, row).lstrip("/")
            urls.append(base + quote(_built(path, ending) if patterned else path) if base else None)
    message = f"Left out {counted(refused, 'link')}: only http, https and relative ones are kept."
    return urls, [Notice("links-left-out", message, count=refused)] if refused else []


def own_url(document_id: str, row: Mapping[str, Any]) -> str:
    values = (value for name, value in row.items() if name.lower() == URL)
    fallback = document_id if document_id.startswith(_WEB) else ""
    return next((v for v in values if isinstance(v, str) and v.strip()), fallback)


def is_markdown(document_id: str, row: Mapping[str, Any]) -> bool:
    return bool(_MARKDOWN.search(_path(document_id, row)))


def _built(path: str, ending: str) -> str:
    """Site generators serve a folder's index.md or README.md as the folder itself."""
    return _MARKDOWN.sub(lambda found: "" if found[1] else ending, path)


def _checked_base(address: str) -> str:
    if not address:
        return ""
    base = _linkable(f"https://{address}" if _HOST.match(address) else address)
    if base is None:
        message = f"base_url must start with https:// or http://, or be a path, not “{address}”."
        raise OptionError(message, option="base_url")
    return base if base.endswith(("/", "=")) else f"{base}/"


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
