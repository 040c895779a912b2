"""A list of result rows with its notices, and the plain JSON form of any result."""

import dataclasses
import html
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, Generic, TypeVar

import numpy as np

from lsi_core.base.notices import Notice

Row = TypeVar("Row")

DETAIL = {"detail": True}
"""Metadata for a dataclass field that belongs in JSON but not in a printed table."""

_MOST_SHOWN = 100
"""Rows in a notebook, which keeps each one in its file."""

# Built once: `plain` tests every value of every reply.
_SCALARS = (str, float, int, type(None))
_ARRAYS = (np.ndarray, np.generic)


class Results(list[Row], Generic[Row]):
    """Dataclass rows, best first. A subclass's own attributes join `notices` in the JSON."""

    def __init__(self, rows: Iterable[Row] = (), notices: Iterable[Notice] = ()) -> None:
        super().__init__(rows)
        self.notices = list(notices)

    def _repr_html_(self) -> str:
        cut = Notice("window", f"The first {_MOST_SHOWN} of {len(self):,} rows.")
        notices = [cut] * (len(self) > _MOST_SHOWN) + self.notices
        return html_table(*tabulate(self[:_MOST_SHOWN]), notices)


def plain(value: Any) -> Any:
    """Results, dataclasses and arrays as dicts, lists and numbers."""
    if isinstance(value, _SCALARS):
        return value
    if isinstance(value, _ARRAYS):
        return value.tolist()
    if isinstance(value, Results):
        return plain({"results": list(value), **vars(value)})
    if dataclasses.is_dataclass(value):
        return {name: plain(getattr(value, name)) for name in _field_names(value.__class__)}
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    return [plain(item) for item in value]


@cache
def _field_names(kind: Any) -> list[str]:
    return [field.name for field in dataclasses.fields(kind)]


def tabulate(rows: Iterable[Any]) -> tuple[list[str], list[list[Any]]]:
    """The header and cells of dataclass rows, without their `DETAIL` fields."""
    listed = list(rows)
    fields = dataclasses.fields(listed[0]) if listed else ()
    header = [field.name for field in fields if not field.metadata.get("detail")]
    return header, [[getattr(row, name) for name in header] for row in listed]


def cell_text(value: Any) -> str:
    """A cell as people read it: four decimals, never minus zero, lists with commas."""
    if isinstance(value, float | np.floating):
        return f"{float(value):z.4f}"
    if isinstance(value, list | tuple):
        return ", ".join(map(cell_text, value))
    return "" if value is None else str(value)


def html_table(
    header: Iterable[str], rows: Iterable[Iterable[Any]], notices: Iterable[Notice] = ()
) -> str:
    def line(tag: str, cells: Iterable[Any]) -> str:
        inner = "".join(f"<{tag}>{html.escape(cell_text(cell))}</{tag}>" for cell in cells)
        return f"<tr>{inner}</tr>"

    body = "".join(line("td", row) for row in rows)
    notes = "".join(f"<p>{html.escape(notice.message)}</p>" for notice in notices)
    table = f"<table><thead>{line('th', header)}</thead><tbody>{body}</tbody></table>"
    # Jupyter would otherwise typeset what lies between two dollar signs as a formula.
    return f'<div class="tex2jax_ignore mathjax_ignore">{table}{notes}</div>'
