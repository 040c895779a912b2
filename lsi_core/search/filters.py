"""Filters on metadata: a value, a comparison or a range."""

import math
import operator
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import Any

import numpy as np

from lsi_core.base.corpus import Corpus
from lsi_core.base.memo import remembered
from lsi_core.linalg.arrays import Floats, Mask

_COMPARISONS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt}
_COMPARISON = re.compile(r"([<>]=?)(.+)", re.DOTALL)
_RANGE = re.compile(r"(.*?)\.\.(.*)", re.DOTALL)
_DECIMAL = re.compile(r"[-+]?\d+(\.\d+)?")


class Column:
    """One metadata field. A document whose value is a list has each of its items."""

    def __init__(self, corpus: Corpus, name: str) -> None:
        holders = defaultdict(list)
        for position, record in enumerate(corpus.metadata):
            for value in spelt(record.get(name)):
                holders[value].append(position)
        self._size = len(corpus)
        self.values = sorted(holders, key=lambda value: -len(holders[value]))
        self._counts = np.array([len(holders[value]) for value in self.values], np.intp)
        self._holders = np.array([i for value in self.values for i in holders[value]], np.intp)
        self._folded = [_folded(value) for value in self.values]

    def matching(self, wanted: str, literally: bool) -> Mask:
        """The documents that have the value, or one within its bounds."""
        wanted, bounds = _folded(wanted), [] if literally else _bounds(wanted)
        if bounds:
            passing = np.logical_and.reduce([self._compared(*bound) for bound in bounds])
        else:
            passing = np.array([value == wanted for value in self._folded], bool)
            # The spelling comes first, since version 1.10 is not version 1.1.
            if not literally and not passing.any() and _DECIMAL.fullmatch(wanted):
                wanted = _without_last_zeros(wanted)
                passing = np.array([_without_last_zeros(v) == wanted for v in self._folded], bool)
        found = np.zeros(self._size, bool)
        found[self._holders[np.repeat(passing, self._counts)]] = True
        return found

    def _compared(self, sign: str, bound: str) -> Mask:
        compare, number, bound = _COMPARISONS[sign], _number(bound), _folded(bound)
        if not math.isnan(number) and not np.isnan(self._numbers).all():
            return np.asarray(compare(self._numbers, number))
        # Cut to the bound's length, every date in 2020 is both >=2020 and <=2020.
        return np.array([compare(value[: len(bound)], bound) for value in self._folded], bool)

    @cached_property
    def _numbers(self) -> Floats:
        return np.array([_number(value) for value in self.values])


def column(corpus: Corpus, name: str) -> Column:
    known = _columns(corpus)
    if name not in known:
        known[name] = Column(corpus, name)
    return known[name]


@remembered
def field_names(corpus: Corpus) -> dict[str, str]:
    """Each metadata name, by its case-folded spelling."""
    names = dict.fromkeys(name for record in corpus.metadata for name in record)
    return {name.casefold(): name for name in names}


def is_bounded(wanted: str) -> bool:
    return bool(_bounds(wanted))


def spelt(value: Any) -> Iterator[str]:
    """A metadata value as it would be typed, or each item of a list."""
    for item in value if isinstance(value, list | tuple) else (value,):
        if isinstance(item, bool):
            yield str(item).lower()
        elif isinstance(item, float) and item.is_integer():
            yield str(int(item))
        elif item is not None and item != "":
            yield str(item)


def _bounds(wanted: str) -> list[tuple[str, str]]:
    if match := _COMPARISON.fullmatch(wanted):
        return [(match[1], match[2])]
    match = _RANGE.fullmatch(wanted)
    return [pair for pair in ((">=", match[1]), ("<=", match[2])) if pair[1]] if match else []


def _folded(value: str) -> str:
    # A quoted value cannot hold quotes, so they make no difference.
    return value.replace('"', "").strip().casefold()


def _without_last_zeros(text: str) -> str:
    """9.50 as 9.5, and 9.0 as 9. As floats, long ids that differ would be equal."""
    return text.rstrip("0").removesuffix(".") if "." in text else text


def _number(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        return math.nan


@remembered
def _columns(corpus: Corpus) -> dict[str, Column]:
    return {}
