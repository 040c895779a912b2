"""Group the spellings of a corpus into terms: by stem, and as the user declares."""

from dataclasses import dataclass
from itertools import count

import numpy as np

from lsi_core.base.errors import OptionError
from lsi_core.linalg.arrays import Ints
from lsi_core.text.options import TermOptions
from lsi_core.text.runs import GAP, STOP, UNKNOWN, Run
from lsi_core.text.scanning import Scan
from lsi_core.text.stemming import stem_words
from lsi_core.text.stop_words import stop_list, words_of
from lsi_core.text.tokens import as_term


@dataclass
class Groups:
    """Each term's name, and the term of each word, stem and run. Some terms may have no word."""

    names: list[str]
    word_terms: Ints
    stems: list[str]
    stem_terms: Ints
    runs: dict[Run, int]
    stop_words: frozenset[str]
    kept: Ints

    def keep(self, order: Ints) -> Ints:
        """Keep the terms in `order`, in that order, and give the new number of each old one."""
        numbers = np.full(len(self.names), UNKNOWN)
        numbers[order] = np.arange(len(order))
        self.names = np.array(self.names, object)[order].tolist()
        return self.renumber(numbers)

    def renumber(self, numbers: Ints) -> Ints:
        # At the table's end, STOP, UNKNOWN and GAP find themselves.
        table = np.concatenate((numbers, np.arange(GAP, 0))).astype(np.int32)
        self.word_terms, self.stem_terms = table[self.word_terms], table[self.stem_terms]
        self.kept = table[self.kept]
        if self.runs:
            new = table.tolist().__getitem__
            runs = ((tuple(map(new, run)), new(term)) for run, term in self.runs.items())
            self.runs = {run: term for run, term in runs if UNKNOWN not in (*run, term)}
        return table

    def add_run(self, run: Run, name: str) -> None:
        if self.runs.setdefault(run, len(self.names)) == len(self.names):
            self.names.append(name)


def declared_same(options: TermOptions, language: str) -> list[list[tuple[str, ...]]]:
    """The sides of each `merge` entry, as tokens."""
    entries = []
    for entry in options.merge:
        sides = [as_term(side, language) for side in entry.split("=")]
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

    # The commonest spelling comes first, and its place is the number of the term that it names.
    stopped = np.fromiter(map(stop_words.__contains__, scanned.words), bool, len(scanned.words))
    stopped[0] = True
    order = np.flatnonzero(~stopped)
    order = order[np.argsort(-scanned.frequencies()[order], kind="stable")]
    names = np.array(scanned.words, object)[order].tolist()
    word_terms = np.full(len(scanned.words), STOP, np.int32)
    word_terms[0] = GAP
    word_terms[order] = np.fromiter(map(stems.setdefault, stems_of(names), count()), np.int32)

    stem = {word: stems_of([word])[0] for sides in same for side in sides for word in side}
    runs, roots = _merge(same, names, stems, stem, stop_words)
    kept = np.array([stems.get(stem, STOP) for stem in stems_of(list(keep))], np.int32)
    if not options.stem:
        stems = {word: stems[word] for word in stem if word in stems}
    stem_terms = np.fromiter(stems.values(), np.int32, len(stems))
    groups = Groups(names, word_terms, list(stems), stem_terms, runs, stop_words, kept[kept >= 0])
    if same:
        groups.renumber(roots)
    return groups


def _merge(
    same: list[list[tuple[str, ...]]],
    names: list[str],
    stems: dict[str, int],
    stem: dict[str, str],
    stop_words: frozenset[str],
) -> tuple[dict[Run, int], Ints]:
    """The runs for sides of several words, and the term that each term is merged into.

    Declared words that the corpus lacks join `names` and `stems`, so that queries can use them.
    """
    joined: dict[int, int] = {}
    runs: dict[Run, int] = {}

    def root(term: int) -> int:
        while term in joined:
            term = joined[term]
        return term

    def term_of(side: tuple[str, ...]) -> int:
        if len(side) > 1:
            term = runs.setdefault(tuple(term_of((word,)) for word in side), len(names))
        elif side[0] in stop_words:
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
    roots = np.arange(len(names))
    roots[list(joined)] = list(map(root, joined))
    return runs, roots
