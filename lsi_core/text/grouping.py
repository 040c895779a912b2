"""Group the spellings of a corpus into terms: by stem, and as the user declares."""

from dataclasses import dataclass

import numpy as np

from lsi_core.base.errors import OptionError
from lsi_core.linalg.arrays import Ints
from lsi_core.text.options import TermOptions
from lsi_core.text.runs import GAP, STOP, Run
from lsi_core.text.scanning import Scan
from lsi_core.text.stemming import stem_words
from lsi_core.text.stop_words import stop_list, words_of
from lsi_core.text.tokens import locate


@dataclass
class Groups:
    """Terms in no particular order: each one's name, and the term of each word, stem and run."""

    names: list[str]
    word_terms: Ints
    stems: dict[str, int]
    runs: dict[Run, int]
    stop_words: frozenset[str]
    kept: list[int]


def declared_same(options: TermOptions, language: str) -> list[list[tuple[str, ...]]]:
    """The sides of each `merge` entry, as tokens."""
    entries = []
    for entry in options.merge:
        sides = [_side(side, language) for side in entry.split("=")]
        if len(sides) < 2 or not all(sides):
            message = f"merge takes words joined by =, such as car=automobile, not “{entry}”."
            raise OptionError(message, option="merge")
        entries.append(sides)
    return entries


def group_words(scanned: Scan, options: TermOptions, language: str) -> Groups:
    def stems_of(words: list[str]) -> list[str]:
        return stem_words(words, language) if options.stem else words

    same = declared_same(options, language)
    # A stop word that is declared the same as another word ("us=usa") is meant to count.
    merged = {side[0] for sides in same for side in sides if len(side) == 1}
    stop_words = stop_list(options, language) - merged
    keep = words_of(options.keep_words, language)
    extra = words_of(options.extra_stop_words, language) & stop_words
    stems = dict.fromkeys(set(stems_of(list(extra))) - set(stems_of(list(keep | merged))), STOP)

    # The commonest spelling comes first, and so names its term.
    order = np.argsort(-scanned.frequencies()[1:], kind="stable") + 1
    positions = [i for i in order.tolist() if scanned.words[i] not in stop_words]
    words = [scanned.words[i] for i in positions]
    names: list[str] = []
    terms = []
    for word, stem in zip(words, stems_of(words), strict=True):
        term = stems.setdefault(stem, len(names))
        if term == len(names):
            names.append(word)
        terms.append(term)
    word_terms = np.full(len(scanned.words), STOP, np.int32)
    word_terms[0], word_terms[positions] = GAP, terms
    groups = Groups(names, word_terms, stems, {}, stop_words, [])
    if same:
        _merge(groups, same, {w: stems_of([w])[0] for sides in same for s in sides for w in s})
    kept = (groups.stems.get(stem, STOP) for stem in stems_of(list(keep)))
    groups.kept = [term for term in kept if term >= 0]
    return groups


def _side(text: str, language: str) -> tuple[str, ...]:
    located = locate(text, language)
    whole = [w for start, end, w in located if (start, end) == (located[0][0], located[-1][1])]
    return tuple(whole or [word for _, _, word in located])


def _merge(groups: Groups, same: list[list[tuple[str, ...]]], stem: dict[str, str]) -> None:
    """Give the sides of each entry one term. A side of several words becomes a run."""
    names, stems = groups.names, groups.stems
    joined: dict[int, int] = {}
    runs: dict[Run, int] = {}

    def root(term: int) -> int:
        while term in joined:
            term = joined[term]
        return term

    def term_of(side: tuple[str, ...]) -> int:
        if len(side) > 1:
            term = runs.setdefault(tuple(term_of((word,)) for word in side), len(names))
        elif side[0] in groups.stop_words:
            return STOP
        else:
            term = stems.setdefault(stem[side[0]], len(names))
        if term == len(names):
            names.append(" ".join(side))
        return term

    for first, *others in same:
        head = root(term_of(first))
        if head == term_of(first):
            names[head] = " ".join(first)
        joined |= {term: head for side in others if (term := root(term_of(side))) != head}
    numbers = renumbering(np.array([root(term) for term in range(len(names))]))
    groups.word_terms = numbers[groups.word_terms]
    new = numbers.tolist()
    groups.stems = {key: new[term] for key, term in stems.items()}
    groups.runs = {tuple(new[term] for term in run): new[term] for run, term in runs.items()}


def renumbering(numbers: Ints) -> Ints:
    """A table from old terms to `numbers` in which `STOP`, `UNKNOWN` and `GAP` find themselves."""
    return np.concatenate((numbers, np.arange(GAP, 0))).astype(np.int32)
