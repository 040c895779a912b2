"""The user's clustering, as it is kept in the model's annotations.

A name belongs to documents, not to a cluster's number. So naming a cluster stores every cluster's
members, each as a checksum of its id and its content: an id alone could come to mean another text.
"""

import base64
import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from lsi_core.base.corpus import Corpus
from lsi_core.base.memo import remembered
from lsi_core.linalg.arrays import Ints
from lsi_core.space.space import Space

ANNOTATION = "clusters"


class Saved(NamedTuple):
    """Either a `count` to find afresh, or a name (or "") and packed members for each cluster."""

    count_asked: int | None = None
    names: tuple[str, ...] = ()
    members: tuple[str, ...] = ()


def saved(space: Space) -> Saved:
    choice = space.annotations.get(ANNOTATION, {})
    kept = choice.get("kept", [])
    names, members = (tuple(cluster[part] for cluster in kept) for part in ("name", "members"))
    return Saved(choice.get("count"), names, members)


def stored(corpus: Corpus, labels: Ints, names: Sequence[str]) -> dict[str, Any]:
    """The annotation that keeps these clusters as they are."""
    prints = _fingerprints(corpus)
    return {
        "kept": [
            {"name": name, "members": base64.b64encode(prints[labels == i].tobytes()).decode()}
            for i, name in enumerate(names)
        ]
    }


@remembered
def restored(corpus: Corpus, members: tuple[str, ...]) -> Ints:
    """Each document's kept cluster, or -1 if it was in none or has changed since."""
    groups = [np.frombuffer(base64.b64decode(packed), "<i8") for packed in members]
    known = np.concatenate(groups)
    owners = np.repeat(np.arange(len(groups), dtype=np.int32), [len(group) for group in groups])
    order, prints = np.argsort(known), _fingerprints(corpus)
    places = order.take(np.searchsorted(known[order], prints), mode="clip")
    return np.where(known[places] == prints, owners[places], -1)


@remembered
def _fingerprints(corpus: Corpus) -> Ints:
    columns = (corpus.ids, map(corpus.content, range(len(corpus))))
    sums = [
        [zlib.crc32(text.encode(errors="surrogatepass")) for text in texts] for texts in columns
    ]
    return np.ascontiguousarray(np.array(sums, "<u4").T).view("<i8").ravel()
