"""A link that carries a small corpus, its settings and a view in its fragment.

The fragment is `#share=1.` and then zlib-compressed JSON in URL-safe base64. It holds no factors:
the solver is seeded, so fitting again gives the same numbers.
"""

import base64
import zlib
from collections.abc import Mapping
from typing import Any

from lsi_core.base.corpus import Corpus
from lsi_core.base.errors import LimitError, LsiError, ModelFileError
from lsi_core.base.progress import Progress, silent
from lsi_core.base.results import plain
from lsi_core.space.annotations import SUBSETS
from lsi_core.space.fitting import fit
from lsi_core.space.space import Space
from lsi_core.storage.adjustments import adjusted, adjustments_of, saved_options
from lsi_core.storage.sections import json_bytes, list_of, parse_json, require, typed

VERSION = 1
MOST_CHARACTERS = 64_000
MOST_UNPACKED_BYTES = 1_000_000

_PREFIX = "#share="
_SELECTIONS: dict[str, dict[str, type]] = {
    "term": {"term": str},
    "document": {"id": str},
    "cell": {"term": str, "id": str},
    "pair": {"first": str, "second": str},
    "dimension": {"number": int},
    "cluster": {"number": int},
}


def link(
    space: Space,
    site: str,
    *,
    tab: str = "search",
    query: str = "",
    selection: Mapping[str, Any] | None = None,
) -> str:
    """A link to the page at `site` that opens this model. It holds the documents' text."""
    if space.folded:
        raise LsiError("A link is fitted afresh when it is opened, so refit this model first.")
    corpus = space.corpus
    _check_size(sum(sum(map(len, texts)) for texts in corpus.fields.values()), MOST_UNPACKED_BYTES)
    view = {"tab": tab, "query": query, "selection": selection}
    # The sender sees neither in the view that is shared, so would not think of them.
    adjustments = adjustments_of(space.annotated(SUBSETS, None).annotated("past_queries", None))
    content = json_bytes({**plain(corpus), "adjustments": adjustments, "view": view})
    _check_size(len(content), MOST_UNPACKED_BYTES)
    packed = base64.urlsafe_b64encode(zlib.compress(content, 9)).decode().rstrip("=")
    _check_size(len(packed), MOST_CHARACTERS)
    return f"{site.partition('#')[0]}{_PREFIX}{VERSION}.{packed}"


def open_link(address: str, progress: Progress = silent) -> tuple[Space, dict[str, Any]]:
    """The model and the view in a link, or in its fragment."""
    version, _, packed = address.partition(_PREFIX)[2].partition(".")
    if version != str(VERSION) and version.isdecimal():
        raise ModelFileError("This link was made by a newer version. Reload the page to update it.")
    try:
        require(version == str(VERSION), "version")
        inflater = zlib.decompressobj()
        data = inflater.decompress(base64.urlsafe_b64decode(packed + "=="), MOST_UNPACKED_BYTES + 1)
        require(inflater.eof, "content")
        content = parse_json(data)
        saved = content["adjustments"]
        space = fit(_corpus(content), saved_options(saved["options"]), progress)
        return adjusted(space, {**saved, "k": space.k}), _view(content["view"])
    except LsiError:
        raise
    except (ValueError, KeyError, TypeError, RecursionError, zlib.error):
        message = "This link is incomplete or damaged. Some programs cut long links: copy it whole."
        raise ModelFileError(message) from None


def _check_size(size: int, most: int) -> None:
    if size > most:
        raise LimitError(
            f"These documents are too large for a link, which holds {MOST_CHARACTERS:,} characters "
            "or about 20,000 words. Send the model as a .lsi file instead."
        )


def _corpus(content: Any) -> Corpus:
    ids, metadata = list_of(str, content["ids"], "ids"), list_of(dict, content["metadata"], "rows")
    columns = typed(dict, content["fields"], "fields")
    fields = {name: list_of(str, texts, name) for name, texts in columns.items()}
    require({len(ids)} == set(map(len, (set(ids), metadata, *fields.values()))), "lengths")
    for texts in (ids, *fields.values()):
        "".join(texts).encode()  # JSON can spell half a surrogate pair, which no file could hold
    return Corpus(ids, fields, metadata)


def _view(view: Any) -> dict[str, Any]:
    if selection := view["selection"]:
        kind = selection["kind"]
        parts = _SELECTIONS[kind].items()
        selection = {"kind": kind} | {name: typed(t, selection[name], name) for name, t in parts}
    texts = {name: typed(str, view[name], name) for name in ("tab", "query")}
    return {**texts, "selection": selection or None}
