"""The corpus's own spellings: repair a typo, or complete the start of a word."""

import unicodedata
from bisect import bisect_left
from operator import eq

import numpy as np

from lsi_core.base.memo import remembered
from lsi_core.search.keyword import keyword_index
from lsi_core.search.scoring import best
from lsi_core.space.space import Space
from lsi_core.text.vocabulary import Vocabulary

SHORTEST_REPAIRED = 4
TWO_EDITS_FROM = 8
_LONGEST_REPAIRED = 40


def completions(space: Space, start: str, count: int) -> list[str]:
    """Words that begin so, those in most documents first."""
    return _commonest(space, _starting(space.vocabulary, start), count)


def repaired(space: Space, word: str) -> str | None:
    """The commonest of the nearest words. A code, with digits in it, is never taken for a typo."""
    if not SHORTEST_REPAIRED <= len(word) <= _LONGEST_REPAIRED or not _is_wording(word):
        return None
    vocabulary, most = space.vocabulary, 1 if len(word) < TWO_EDITS_FROM else 2
    # First letters are seldom mistyped, and another one more often means another word.
    pool = _starting(vocabulary, word[0]) + _starting(vocabulary, word[1] + word[0])
    lengths, letters = range(len(word) - most, len(word) + most + 1), set(word)
    pool = [w for w in pool if len(w) in lengths and len(letters.difference(w)) <= most]
    for edits in range(1, most + 1):
        if near := [w for w in pool if within(word, w, edits) and _is_wording(w)]:
            return _commonest(space, near, 1)[0]
    return None


def within(first: str, second: str, edits: int) -> bool:
    """Whether so many insertions, deletions, substitutions or swaps of neighbours are enough."""
    if not edits or abs(len(first) - len(second)) > edits:
        return first == second
    same, shorter = 0, min(len(first), len(second))
    while same < shorter and first[same] == second[same]:
        same += 1
    if same == shorter:
        return True
    first, second, edits = first[same:], second[same:], edits - 1
    return (
        within(first[1:], second[1:], edits)
        or within(first[1:], second, edits)
        or within(first, second[1:], edits)
        or (first[:2] == second[1::-1] and within(first[2:], second[2:], edits))
    )


def _is_wording(word: str) -> bool:
    return word.isalpha() or all(unicodedata.category(c)[0] in "LM" or c == "'" for c in word)


def _commonest(space: Space, words: list[str], count: int) -> list[str]:
    """Among the spellings of one term, the one that names it comes first."""
    vocabulary = space.vocabulary
    # A first letter starts thousands of words, so no Python loop may run over them.
    terms = list(map(vocabulary.words.__getitem__, words))
    names = map(vocabulary.terms.__getitem__, terms)
    naming = np.fromiter(map(eq, names, words), bool, len(words))
    commonness = keyword_index(space).frequencies[terms] + 0.5 * naming
    return [words[place] for place in best(commonness, count).tolist()]


def _starting(vocabulary: Vocabulary, start: str) -> list[str]:
    words = _alphabetical(vocabulary)
    return words[bisect_left(words, start) : bisect_left(words, start + "\U0010ffff")]


@remembered
def _alphabetical(vocabulary: Vocabulary) -> list[str]:
    return sorted(vocabulary.words)
