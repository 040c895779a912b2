"""Find the documents that hold a word or an exact phrase.

The index keeps no positions. It narrows a phrase to the documents that have all its words, and
their text decides.
"""

import re
from collections.abc import Sequence

import numpy as np

from lsi_core.base.corpus import Corpus
from lsi_core.base.memo import remembered
from lsi_core.linalg.arrays import Ints, Mask
from lsi_core.search.keyword import keyword_index
from lsi_core.space.space import Space
from lsi_core.text.fields import Fields, weighted_columns
from lsi_core.text.runs import STOP, UNKNOWN
from lsi_core.text.tokens import fold, locate

_FIRST_UNSPACED = "\u0e00"
"""From Thai on come the scripts in which a word may touch its neighbours."""

_MOST_REMEMBERED = 16


def holding(space: Space, text: str, exactly: bool) -> Mask | None:
    """A single word counts in any inflection unless `exactly`. None if `text` has no word."""
    located = locate(text, space.vocabulary.language)
    if not located:
        return None
    terms = space.vocabulary.terms_of([word for _, _, word in located])
    found = np.zeros(len(space.corpus), bool)
    if UNKNOWN in terms:
        return found
    if len(terms) == 1 and terms != [STOP] and not exactly:
        found[keyword_index(space).holders(terms[0])] = True
        return found
    # A phrase is asked for again with each key that is typed after it.
    known = _known(keyword_index(space))
    if text not in known:
        if len(known) >= _MOST_REMEMBERED:
            known.clear()
        known[text] = _with_phrase(space, _pattern(text, located, space), set(terms) - {STOP})
    found[known[text]] = True
    return found


def _with_phrase(space: Space, pattern: re.Pattern[str], terms: set[int]) -> Ints:
    wanted = np.array(sorted(terms), np.intp)
    held = keyword_index(space).scores(wanted, np.ones(len(wanted)), saturated=True)
    candidates = np.flatnonzero(held == len(wanted)).tolist()
    language = space.vocabulary.language
    found = {
        position
        for column in _columns(space.corpus, space.options.fields)
        for position in candidates
        if pattern.search(fold(column[position], language))
    }
    return np.array(sorted(found), np.intp)


def _pattern(text: str, located: list[tuple[int, int, str]], space: Space) -> re.Pattern[str]:
    """The words in order, with anything but letters and digits between them."""
    runs: list[list[int]] = []
    for start, end, _ in located:
        if runs and start <= runs[-1][1]:
            runs[-1][1] = max(end, runs[-1][1])
        else:
            runs.append([start, end])
    words = [fold(text[start:end], space.vocabulary.language) for start, end in runs]
    first, *others = map(re.escape, words)
    # Looking behind after the first word lets `re` skip ahead to it, which is many times faster.
    opening = rf"(?<![^\W_]{first})" if _is_spaced(words[0][:1]) else ""
    closing = r"(?![^\W_])" if _is_spaced(words[-1][-1:]) else ""
    return re.compile(r"[\W_]+".join([first + opening, *others]) + closing)


def _is_spaced(letter: str) -> bool:
    return letter < _FIRST_UNSPACED or "\u1e00" <= letter < "\u2000"


@remembered
def _columns(corpus: Corpus, fields: Fields) -> list[Sequence[str]]:
    return weighted_columns(corpus, fields)[0]


@remembered
def _known(index: object) -> dict[str, Ints]:
    return {}
