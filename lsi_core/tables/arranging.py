"""Which rows or columns of a matrix are shown, and in what order."""

import re
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from lsi_core.base.corpus import Corpus
from lsi_core.base.errors import LsiError, NotFoundError
from lsi_core.base.memo import remembered
from lsi_core.linalg.arrays import Floats, Ints, Mask
from lsi_core.linalg.factors import Factors
from lsi_core.space.space import Space
from lsi_core.tables.axes import Axis, names, position, positions
from lsi_core.tables.matrices import MATRICES

_SMALL = 60
"""A matrix with no more terms than this is taken in at a glance, and keeps its own order."""


@dataclass(frozen=True)
class Arrangement:
    """`order` is "auto", "strongest", "listed" or "values".

    "values" sorts by the line of `matrix` that `line` names on the other side, or by the totals.
    `keep` holds texts parted by commas, and only what matches one of them stays.
    """

    order: str = "auto"
    matrix: str = "ak"
    line: str | None = None
    ascending: bool = False
    keep: str = ""


def opening_order(space: Space, axis: Axis) -> Ints:
    """By the first dimension, which puts the heaviest cells in the corner whatever k is."""
    if axis == "dimensions":
        return np.arange(len(space.dimensions))
    return _by_first_dimension(space.factors)[axis]


def settled_order(space: Space, order: str) -> str:
    if order != "auto":
        return order
    return "listed" if len(space.terms) <= _SMALL else "strongest"


def arranged(space: Space, axis: Axis, arrangement: Arrangement, across: bool = False) -> Ints:
    """The positions to show down the side of a matrix, or `across` its top."""
    order = settled_order(space, arrangement.order)
    shown = positions(space, axis, None) if order == "listed" else opening_order(space, axis)
    if texts := [text for part in arrangement.keep.split(",") if (text := part.strip())]:
        shown = shown[np.any([matching(space, axis, text) for text in texts], axis=0)[shown]]
    if order == "values" and (keys := _sort_keys(space, arrangement, across)) is not None:
        # Rounding keeps cells that are equal but for noise from trading places as k changes.
        keys = np.round(keys[shown].astype(np.float64), 10)
        shown = shown[np.argsort(keys if arrangement.ascending else -keys, kind="stable")]
    return shown


def matching(space: Space, axis: Axis, text: str) -> Mask:
    """What the text names, and the terms or the documents' labels that contain it."""
    labels = _document_labels(space.corpus) if axis == "documents" else names(space, axis)
    folded = text.casefold()
    found = np.fromiter((folded in label for label in labels), bool, len(labels))
    if (named := _named(space, axis, text)) is not None:
        found[named] = True
    return found


def place_of(space: Space, axis: Axis, shown: Ints, text: str) -> int:
    """Where among those shown the text is: by name, or else as a part of one."""
    named = _named(space, axis, text)
    places = np.flatnonzero(matching(space, axis, text)[shown] if named is None else shown == named)
    if not len(places):
        name = names(space, axis)[position(space, axis, text) if named is None else named]
        raise NotFoundError(f"“{name}” is hidden by the filter.")
    return int(places[0])


def _named(space: Space, axis: Axis, text: str) -> int | None:
    if axis == "terms":
        # Space.term would search for close spellings, which is slow and not needed here.
        term = space.vocabulary.find(text)
        return term if term is not None and term < len(space.terms) else None
    # The page shows the document whose id is 3 as d3.
    for name in (text, *re.findall(r"^d(\d+)$", text)):
        with suppress(LsiError):
            return position(space, axis, name)
    return None


def _sort_keys(space: Space, arrangement: Arrangement, across: bool) -> Floats | None:
    """None if the line is gone, as a dimension is once k falls below it."""
    matrix = MATRICES[arrangement.matrix]
    form = matrix.form(space)
    if arrangement.line is None:
        return form.column_totals if across else form.row_totals
    axis, other = (matrix.columns, matrix.rows) if across else (matrix.rows, matrix.columns)
    line = _named(space, other, arrangement.line)
    if line is None:
        return None
    one, every = np.array([line]), positions(space, axis, None)
    return (form.window(one, every) if across else form.window(every, one)).ravel()


@remembered
def _by_first_dimension(factors: Factors) -> dict[str, Ints]:
    sides = {"terms": factors.terms, "documents": factors.documents}
    return {axis: np.argsort(-side[:, 0].round(10), kind="stable") for axis, side in sides.items()}


@remembered
def _document_labels(corpus: Corpus) -> list[str]:
    return [corpus.label(document).casefold() for document in range(len(corpus))]
