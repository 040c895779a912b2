"""What runs along the sides of a matrix: terms, documents or dimensions."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal

import numpy as np

from lsi_core.base.declaration import checked
from lsi_core.base.errors import NotFoundError, OptionError
from lsi_core.base.kinds import Integer, one_or_more
from lsi_core.linalg.arrays import Ints
from lsi_core.space.space import Space

Axis = Literal["terms", "documents", "dimensions"]
Selection = Iterable[Any] | slice | int | None


def names(space: Space, axis: Axis) -> Sequence[str]:
    """The terms, the documents' ids, or the numbers of the dimensions in use."""
    if axis == "dimensions":
        return [str(dimension + 1) for dimension in space.dimensions]
    return space.terms if axis == "terms" else space.corpus.ids


def position(space: Space, axis: Axis, name: Any) -> int:
    if axis == "terms":
        return space.term(str(name))
    if axis == "documents":
        return space.corpus.position(name)
    number = checked("dimension", name, Integer(1, space.k))
    if number in space.switched_off:
        raise NotFoundError(f"Dimension {number} is switched off.")
    return int(np.searchsorted(space.dimensions, number - 1))


def positions(space: Space, axis: Axis, selection: Selection) -> Ints:
    """The positions of one name, of several, of a slice, or of everything."""
    if selection is None or isinstance(selection, slice):
        try:
            return np.arange(len(names(space, axis)))[selection or slice(None)]
        except (TypeError, ValueError):
            message = f"A slice of {axis} counts positions, as slice(0, 10) does, not {selection}."
            raise OptionError(message, option=axis) from None
    return np.array([position(space, axis, name) for name in one_or_more(selection)], np.intp)
