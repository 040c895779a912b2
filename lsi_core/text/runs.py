"""Find given runs of terms, such as phrases, among the tokens of a corpus."""

from collections.abc import Iterator, Mapping

import numpy as np

from lsi_core.linalg.arrays import Ints

# What a word has in place of a term.
STOP = -1
UNKNOWN = -2
GAP = -3

Run = tuple[int, ...]


def pair_keys(left: Ints, right: Ints) -> Ints:
    """One integer for the number of a run and the term that follows it."""
    return left.astype(np.int64) << 32 | right - GAP


class RunFinder:
    """A trie of runs, walked a level at a time for all tokens at once."""

    def __init__(self, runs: Mapping[Run, int]) -> None:
        self._levels: list[tuple[Ints, Ints, Ints]] = []
        self._openers = np.array(list({run[0] for run in runs}), np.int32)
        nodes = {run[:1]: run[0] - GAP for run in runs}
        for length in range(2, max(map(len, runs), default=0) + 1):
            prefixes = list({run[:length] for run in runs if len(run) >= length})
            parents = np.array([nodes[prefix[:-1]] for prefix in prefixes])
            keys = pair_keys(parents, np.array([prefix[-1] for prefix in prefixes]))
            order = np.argsort(keys)
            terms = np.array([runs.get(prefix, UNKNOWN) for prefix in prefixes], np.int32)
            self._levels.append((keys[order], order, terms))
            nodes = {prefix: node for node, prefix in enumerate(prefixes)}

    def occurrences(self, texts: Ints, terms: Ints) -> Iterator[tuple[Ints, Ints]]:
        """Given the text and term of each token, those of the runs of each length."""
        following = np.full(len(terms), GAP, np.int32)
        following[:-1] = np.where(texts[1:] == texts[:-1], terms[1:], GAP)
        ends = np.flatnonzero(np.isin(terms, self._openers) & (following >= STOP))
        nodes = terms[ends] - GAP
        for keys, order, run_terms in self._levels:
            wanted = pair_keys(nodes, following[ends])
            places = np.searchsorted(keys, wanted)
            known = keys.take(places, mode="clip") == wanted
            ends, nodes = ends[known] + 1, order[places[known]]
            whole = run_terms[nodes] >= 0
            yield texts[ends[whole]], run_terms[nodes[whole]]
