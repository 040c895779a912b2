"""What a check reports."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from lsi_core.base.results import DETAIL

FEWEST_DOCUMENTS = 20
"""In fewer, any word or document weighs heavily, and a correlation can be chance."""


@dataclass(frozen=True)
class Fix:
    """Options to change, words to leave out, documents to remove or dimensions to switch off."""

    label: str
    changes: Mapping[str, Any] = field(default_factory=dict)
    stop_words: tuple[str, ...] = ()
    remove: tuple[str, ...] = field(default=(), repr=False)
    switch_off: tuple[int, ...] = ()


@dataclass(frozen=True)
class Finding:
    """A fault. `evidence` has rows of like keys, of which term, id and dimension name things."""

    code: str
    title: str
    message: str
    fix: Fix = field(metadata=DETAIL)
    evidence: list[dict[str, Any]] = field(metadata=DETAIL, repr=False)


@dataclass(frozen=True)
class Passed:
    """A check that found nothing wrong, and what it saw."""

    code: str
    message: str
