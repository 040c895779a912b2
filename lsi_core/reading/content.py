"""What a format's reader gives: running text, or records."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, NamedTuple

from lsi_core.base.notices import Notice


class Block(NamedTuple):
    """A paragraph, or a heading of `level` 1 and up."""

    text: str
    level: int = 0


@dataclass(frozen=True)
class Prose:
    """Running text. `marked` says that its blank lines are the format's own paragraph breaks."""

    text: str
    title: str = ""
    metadata: dict[str, Any] = field(default_factory=dict)
    marked: bool = False
    notices: list[Notice] = field(default_factory=list)

    @classmethod
    def of_blocks(cls, blocks: Iterable[Block], title: str, metadata: dict[str, Any]) -> "Prose":
        """A heading stays with the paragraph after it: alone it would be too short a passage."""
        filled = [block for block in blocks if block.text]
        text = "".join(block.text + ("\n" if block.level else "\n\n") for block in filled)
        if not title and filled and filled[0].level == 1:
            title = filled[0].text
        marked = sum(not block.level for block in filled) > 1
        return cls(text.strip(), title, metadata, marked)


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
        return cls(list(dict.fromkeys(chain.from_iterable(rows))), rows)
