"""A quicker affix search for the pure-Python Snowball stemmers.

They spend most of their time finding the longest affix of a table, by a binary search that compares
a letter at a time. Here one letter picks the few affixes that can match. The rules stay theirs.
"""

from functools import cache
from typing import Any

_Affixes = dict[str, list[Any]]


def with_quick_search(stemmer: Any) -> Any:
    return _quick_class(stemmer.__class__)()


@cache
def _quick_class(original: type) -> type:
    return type(original.__name__, (_QuickSearch, original), {})


# Tables are lists that last as long as their class, so they are known by identity.
_BY_FIRST: dict[int, _Affixes] = {}
_BY_LAST: dict[int, _Affixes] = {}


def _by_letter(table: list[Any], letter: slice) -> _Affixes:
    """The affixes that have each letter, longest first. An empty affix fits them all."""
    longest_first = sorted(table, key=lambda affix: -len(affix.s))
    letters = {""} | {affix.s[letter] for affix in table}
    return {key: [a for a in longest_first if a.s[letter] in (key, "")] for key in letters}


class _QuickSearch:
    """Stands in for two methods of snowballstemmer's `BaseStemmer`."""

    current: str
    cursor: int
    limit: int
    limit_backward: int

    def find_among(self, table: list[Any]) -> Any:
        if (affixes := _BY_FIRST.get(id(table))) is None:
            affixes = _BY_FIRST[id(table)] = _by_letter(table, slice(1))
        word, cursor = self.current, self.cursor
        for affix in affixes.get(word[cursor : cursor + 1]) or affixes[""]:
            if word.startswith(affix.s, cursor, self.limit):
                self.cursor = cursor + len(affix.s)
                if affix.method is None or affix.method(self):
                    self.cursor = cursor + len(affix.s)
                    return affix.result
        return 0

    def find_among_b(self, table: list[Any]) -> Any:
        if (affixes := _BY_LAST.get(id(table))) is None:
            affixes = _BY_LAST[id(table)] = _by_letter(table, slice(-1, None))
        word, cursor = self.current, self.cursor
        for affix in affixes.get(word[cursor - 1 : cursor]) or affixes[""]:
            if word.endswith(affix.s, self.limit_backward, cursor):
                self.cursor = cursor - len(affix.s)
                if affix.method is None or affix.method(self):
                    self.cursor = cursor - len(affix.s)
                    return affix.result
        return 0
