"""Runs of neighbouring words: all the frequent ones (n-grams), or the collocations among them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from lsi_core.linalg.arrays import Floats, Ints
from lsi_core.linalg.sparse import Sparse
from lsi_core.text.runs import Run, pair_keys
from lsi_core.text.scanning import Scan, scan
from lsi_core.text.tally import count_batches, stack
from lsi_core.text.tokens import is_number
from lsi_core.text.vocabulary import Vocabulary

_LONGEST = 4
_LEAST_SCORE = 0.45
# A run that is this often part of one longer phrase ("york stock") is only a piece of it.
_PIECE_SHARE = 0.8


class Phrase(NamedTuple):
    """`text` is the commonest spelling of the run of `terms`, which occurs `times` times.

    `score` is the normalised pointwise mutual information of its parts (Bouma 2009): 0 if they
    meet by chance, 1 if they are never apart.
    """

    text: str
    terms: Run
    times: int
    score: float


@dataclass(frozen=True)
class Phrases:
    """The commonest first. `matrix` holds their counts, texts by phrases."""

    phrases: list[Phrase]
    matrix: Sparse


def find_phrases(texts: Sequence[str], vocabulary: Vocabulary) -> Phrases:
    """The collocations in some texts, whether or not the vocabulary has phrases of its own."""
    scanned = scan([texts], vocabulary.language, breaks=True)
    word_terms = np.array(vocabulary.terms_of(scanned.words), np.int32)
    phrases = collocations(scanned, word_terms)
    runs = {phrase.terms: column for column, phrase in enumerate(phrases)}
    blocks = count_batches(scanned.batches, word_terms, runs, [1], len(runs), with_words=False)
    return Phrases(phrases, stack(list(blocks), len(runs)))


def collocations(scanned: Scan, word_terms: Ints) -> list[Phrase]:
    """The runs that occur together far more often than chance would have it."""
    size = sum(len(batch.tokens) for batch in scanned.batches)
    # In more text, more pairs meet a few times by accident.
    least = 2 if size < 10_000 else 3 if size < 200_000 else max(5, size // 1_000_000)
    found = frequent_runs(scanned, word_terms, _LONGEST, least, _LEAST_SCORE)
    found = [phrase for phrase in found if not is_number(phrase.text.partition(" ")[0])]
    inside: dict[Run, int] = {}
    for phrase in found:
        for part in (phrase.terms[1:], phrase.terms[:-1]):
            inside[part] = max(inside.get(part, 0), phrase.times)
    found = [
        phrase
        for phrase in found
        if inside.get(phrase.terms, 0) < _PIECE_SHARE * phrase.times and len(set(phrase.terms)) > 1
    ]
    return sorted(found, key=lambda phrase: (-phrase.times, phrase.text))


def frequent_runs(
    scanned: Scan, word_terms: Ints, longest: int, least: int, least_score: float = -np.inf
) -> list[Phrase]:
    """Runs of 2 to `longest` words that occur `least` times. Stop words and punctuation end one."""
    words = _separated(scanned)
    terms = word_terms.take(words)
    starts = np.flatnonzero(terms >= 0)
    if not len(starts):
        return []
    total, term_times = len(starts), np.bincount(terms[starts])
    # For the run at each start: a number that equal runs share, and how often each number occurs.
    numbers, times = terms[starts], term_times
    found: list[Phrase] = []
    for length in range(2, longest + 1):
        last = terms[starts + length - 1]
        grows = (last >= 0) & (times[numbers] >= least) & (term_times[np.maximum(last, 0)] >= least)
        starts, heads, last = starts[grows], numbers[grows], last[grows]
        head_times = times
        firsts, numbers, times = _distinct(pair_keys(heads, last))
        scores = _npmi(times, head_times[heads[firsts]], term_times[last[firsts]], total)
        good = ((times >= least) & (scores >= least_score))[numbers]
        starts, numbers = starts[good], numbers[good]
        chosen = _commonest_spellings(words, starts, numbers, length)
        places = starts[chosen, None] + np.arange(length)
        texts = [" ".join(map(scanned.words.__getitem__, run)) for run in words[places].tolist()]
        runs = map(tuple, terms[places].tolist())
        which = numbers[chosen]
        found += map(Phrase, texts, runs, times[which].tolist(), scores[which].tolist())
    return found


def _separated(scanned: Scan) -> Ints:
    """All tokens, with a break after each text."""
    parts = [np.insert(batch.tokens, batch.starts[1:], 0) for batch in scanned.batches]
    return np.concatenate([np.empty(0, np.int32), *parts])


def _distinct(keys: Ints) -> tuple[Ints, Ints, Ints]:
    """Where each distinct key first occurs, which one each key is, and how often each occurs."""
    return np.unique(keys, return_index=True, return_inverse=True, return_counts=True)[1:]


def _npmi(together: Ints, left: Ints, right: Ints, total: int) -> Floats:
    joint = np.log(together / total)
    scores: Floats = (np.log(left / total) + np.log(right / total) - joint) / joint
    return scores


def _commonest_spellings(words: Ints, starts: Ints, numbers: Ints, length: int) -> Ints:
    """For each run, one of its occurrences that is spelled in the commonest way."""
    spellings = words[starts]
    for offset in range(1, length):
        firsts, spellings, times = _distinct(pair_keys(spellings, words[starts + offset]))
    firsts = firsts[np.lexsort((firsts, -times))]
    return firsts[_distinct(numbers[firsts])[0]]
