"""What a format's reader gives: running text, or records."""

from dataclasses import dataclass, field
from typing import Any

from lsi_core.base.notices import Notice


@dataclass(frozen=True)
class Prose:
    """Running text. `marked` says that its blank lines are the format's own paragraph breaks."""

    text: str
    title: str = ""
    metadata: dict[str, Any] = field(default_factory=dict)
    marked: bool = False
    notices: list[Notice] = field(default_factory=list)


@dataclass(frozen=True)
class Records:
    """Rows of JSON values by column name. `header_row` is None where records name their fields."""

    columns: list[str]
    rows: list[dict[str, Any]]
    header_row: int | None = None
    sheets: list[str] = field(default_factory=list)
    sheet: str | None = None
    notices: list[Notice] = field(default_factory=list)

    @classmethod
    def of(cls, rows: list[dict[str, Any]]) -> "Records":
        names: dict[str, Any] = {}
        for row in rows:
            names.update(row)
        return cls(list(names), rows)
