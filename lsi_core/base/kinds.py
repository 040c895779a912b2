"""The kinds of value that an option takes.

`coerce` accepts a Python value, its JSON form or its command-line spelling, and raises ValueError
or TypeError on anything else. `expected` finishes the sentence "must be ...".
"""

import math
import operator
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Protocol


class Kind(Protocol):
    @property
    def expected(self) -> str: ...

    def coerce(self, value: Any) -> Any: ...


@dataclass(frozen=True)
class Flag:
    """On or off."""

    expected = "true or false"

    def coerce(self, value: Any) -> bool:
        if value not in (True, False):
            raise ValueError(value)
        return bool(value)


@dataclass(frozen=True)
class Integer:
    """A whole number, bounds included."""

    lowest: int
    highest: int

    @property
    def expected(self) -> str:
        return f"a whole number from {self.lowest:,} to {self.highest:,}"

    def coerce(self, value: Any) -> int:
        number = int(value) if isinstance(value, str) else operator.index(value)
        if isinstance(value, bool) or not self.lowest <= number <= self.highest:
            raise ValueError(value)
        return number


COUNT = Integer(1, 1_000_000_000)
"""How many to list, such as `top`: more than there are is all of them."""


@dataclass(frozen=True)
class Number:
    """A real number, bounds included."""

    lowest: float
    highest: float

    @property
    def expected(self) -> str:
        return f"a number from {self.lowest:,.10g} to {self.highest:,.10g}"

    def coerce(self, value: Any) -> float:
        if isinstance(value, bool) or not self.lowest <= float(value) <= self.highest:
            raise ValueError(value)
        return float(value)


@dataclass(frozen=True)
class Text:
    """Any string."""

    expected = "text"

    def coerce(self, value: Any) -> str:
        if not isinstance(value, str):
            raise TypeError(value)
        return value


@dataclass(frozen=True)
class Words:
    """A list of strings, or one string of them parted by commas or lines."""

    expected = "a list of words"

    def coerce(self, value: Any) -> tuple[str, ...]:
        items: Iterable[Any] = (
            value.replace(",", "\n").splitlines() if isinstance(value, str) else value
        )
        words = [word for item in items if (word := Text().coerce(item).strip())]
        # A set has no order of its own, and equal options must compare equal.
        return tuple(sorted(words) if isinstance(value, set | frozenset) else words)


@dataclass(frozen=True)
class Choice:
    """`choices` maps each value to its meaning or formula; `aliases` maps other spellings to it."""

    choices: Mapping[str, str]
    aliases: Mapping[str, str] = field(default_factory=dict)

    @property
    def expected(self) -> str:
        return f"one of {', '.join(self.choices)}"

    def coerce(self, value: Any) -> Any:
        name = Text().coerce(value).strip().lower()
        name = self.aliases.get(name, name)
        if name not in self.choices:
            raise ValueError(value)
        return name


@dataclass(frozen=True)
class ChoiceOrWords(Choice):
    """A named choice, or the user's own list."""

    @property
    def expected(self) -> str:
        return f"{Words.expected}, or {super().expected}"

    def coerce(self, value: Any) -> Any:
        return super().coerce(value) if isinstance(value, str) else Words().coerce(value)


@dataclass(frozen=True)
class NamedWeights:
    """Pairs of a name and a weight; a name alone weighs 1."""

    expected = "names with weights of 0 or more, such as title=2,text=1"

    def coerce(self, value: Any) -> tuple[tuple[str, float], ...]:
        if isinstance(value, str):
            items = Words().coerce(value)
            value = [item.rsplit("=", 1) if "=" in item else (item, 1) for item in items]
        weights = {Text().coerce(name).strip(): float(w) for name, w in dict(value).items()}
        if not all(0 <= weight < math.inf for weight in weights.values()):
            raise ValueError(value)
        return tuple(weights.items())


def one_or_more(given: Any) -> list[Any]:
    """The items of an argument that may also be a lone word, id or number."""
    return list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
