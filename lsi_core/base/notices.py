"""Notices: what was done on the user's behalf, as data that travels with the result."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Notice:
    """One notice stands for `count` like events. `option` names the setting that changes it."""

    code: str
    message: str
    option: str | None = None
    count: int = 1


def counted(count: int, noun: str, plural: str | None = None) -> str:
    """'1 document', '1,033 documents'."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(names: Sequence[str], most: int = 5) -> str:
    """'“oak”, “elm” and 3 more'."""
    shown = [f"“{name}”" for name in names[:most]]
    if len(names) > most:
        shown.append(f"{len(names) - most:,} more")
    *others, last = shown or [""]
    return f"{', '.join(others)} and {last}" if others else last
