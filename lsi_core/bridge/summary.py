"""What the page knows about the model without asking."""

from typing import Any

import numpy as np

from lsi_core.base.corpus import Corpus
from lsi_core.base.memo import remembered
from lsi_core.space.space import Space


def summary(space: Space, before: Space | None) -> dict[str, Any]:
    """`change` says how deep the difference from `before` goes, so the page redoes no more."""
    values = space.factors.values
    return {
        "change": _change(space, before),
        "documents": len(space.corpus),
        "terms": len(space.terms),
        "vocabulary": len(space.vocabulary.terms),
        "language": space.vocabulary.language,
        "min_df": space.vocabulary.min_df,
        "k": space.k,
        "complete": space.factors.complete,
        "singular_values": values,
        "shares": np.square(values) / space.energy,
        "kept": space.shares.sum(),
        "switched_off": space.switched_off,
        "folded": space.folded,
        "annotated": any(space.annotations.values()),
        "options": space.options,
        "fields": list(space.corpus.fields),
        "metadata": _metadata_names(space.corpus),
        "notices": space.notices,
    }


def _change(space: Space, before: Space | None) -> str:
    if before is None or space.corpus is not before.corpus:
        return "documents"
    if space.factors is not before.factors:
        return "factors"
    if (space.k, space.switched_off, space.options) != (
        before.k,
        before.switched_off,
        before.options,
    ):
        return "view"
    return "annotations"


@remembered
def _metadata_names(corpus: Corpus) -> list[str]:
    return list(dict.fromkeys(name for metadata in corpus.metadata for name in metadata))
