"""Calls of the Weights tab: windows of matrices that share their rows and columns."""

from typing import Any

import numpy as np

from lsi_core.base.memo import remembered
from lsi_core.bridge.session import Session, exposed
from lsi_core.linalg.arrays import Ints
from lsi_core.space.space import Space
from lsi_core.tables.arranging import Arrangement, arranged, opening_order, place_of, settled_order
from lsi_core.tables.axes import Axis, names
from lsi_core.tables.forms import Form
from lsi_core.tables.matrices import MATRICES
from lsi_core.weighting.schemes import GLOBAL, LOCAL, NORMALISERS

_CORNER = 24


@exposed
def window(
    session: Session,
    matrices: list[str],
    rows: dict[str, Any],
    columns: dict[str, Any],
    span: list[int],
) -> dict[str, Any]:
    """`span` is the top, bottom, left and right of the window, among the arranged lines.

    `values` holds each matrix's window in turn, by rows.
    """
    space, first = session.space, MATRICES[matrices[0]]
    down = _down(space, first.rows, Arrangement(**rows))
    across = _across(space, first.columns, Arrangement(**columns))
    top, bottom, left, right = span
    shown = down[top:bottom], across[left:right]
    forms = [MATRICES[name].form(space) for name in matrices]
    totals = [_grand_total(form) for form in forms]
    return {
        "order": settled_order(space, "auto"),
        "rows": _side(space, first.rows, len(down), top, shown[0]),
        "columns": _side(space, first.columns, len(across), left, shown[1]),
        "values": np.array([form.window(*shown) for form in forms], np.float64),
        "row_totals": np.array([form.row_totals[shown[0]] for form in forms], np.float64),
        "column_totals": np.array([form.column_totals[shown[1]] for form in forms], np.float64),
        "totals": totals,
        "change": totals[-1] - totals[0],
        "extents": _extents(space, matrices),
    }


@exposed
def locate(session: Session, matrix: str, rows: dict[str, Any], text: str) -> int:
    """The place of a term, document or dimension among the arranged rows."""
    space, axis = session.space, MATRICES[matrix].rows
    return place_of(space, axis, _down(space, axis, Arrangement(**rows)), text.strip())


@exposed
def formulas(session: Session) -> dict[str, Any]:
    """The name and formula of each part of the weighting in use."""
    options, dropped = session.space.options, session.space.weighting_notices
    global_weight = "none" if dropped else options.global_weight
    return {
        "local": [options.local_weight, LOCAL[options.local_weight].text],
        "global": [global_weight, GLOBAL[global_weight].text],
        "normalize": [options.normalize, NORMALISERS[options.normalize].text],
    }


def _side(space: Space, axis: Axis, count: int, start: int, shown: Ints) -> dict[str, Any]:
    every, places = names(space, axis), shown.tolist()
    return {
        "axis": axis,
        "count": count,
        "unfiltered": len(every),
        "start": start,
        "names": [every[place] for place in places],
        "labels": [space.corpus.label(place) for place in places] if axis == "documents" else [],
    }


@remembered
def _down(space: Space, axis: Axis, arrangement: Arrangement) -> Ints:
    return arranged(space, axis, arrangement)


@remembered
def _across(space: Space, axis: Axis, arrangement: Arrangement) -> Ints:
    return arranged(space, axis, arrangement, across=True)


@remembered
def _grand_total(form: Form) -> float:
    return float(form.column_totals.sum())


@remembered
def _extents(space: Space, matrices: list[str]) -> list[float]:
    """The size of a heavy cell of each. Taken from a fixed corner, it is the same in a scroll."""
    first = MATRICES[matrices[0]]
    corner = [opening_order(space, axis)[:_CORNER] for axis in (first.rows, first.columns)]
    return [float(np.abs(MATRICES[name].form(space).window(*corner)).max()) for name in matrices]
