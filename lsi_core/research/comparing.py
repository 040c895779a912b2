"""Compare any texts in the fitted space: one to many, all pairs, or sentence to sentence."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from lsi_core.base.corpus import shortened
from lsi_core.base.declaration import checked
from lsi_core.base.errors import LimitError, OptionError
from lsi_core.base.kinds import COUNT, Text
from lsi_core.base.notices import Notice, counted, listed
from lsi_core.base.results import Results
from lsi_core.linalg import dense
from lsi_core.linalg.arrays import Floats, Ints, Mask
from lsi_core.reading.corpora import as_corpus
from lsi_core.reading.splitting import passages
from lsi_core.research.cosines import cosines
from lsi_core.research.placing import place
from lsi_core.space.space import Space, ignored_notices

MOST_CROSSED = 5000
"""Texts that can each be compared with every other."""

MOST_LISTED = 500_000
_SHARED_SHOWN = 6


@dataclass(frozen=True)
class Pair:
    """Two texts by number, from 1, their cosine if both have a direction, and the heaviest terms
    that they share."""

    first: int
    second: int
    score: float | None
    shared: list[str]
    first_text: str
    second_text: str


class Comparison(Results[Pair]):
    """`mean` is over the listed pairs that have a cosine."""

    mean: float | None


def compare(
    space: Space, texts: Iterable[str], *, to: str | None = None, top: int | None = None
) -> Comparison:
    """Every pair of texts, or each with the text `to`, which is number 0. Closest first."""
    corpus = as_corpus(texts)
    given = list(map(corpus.content, range(len(corpus))))
    if to is None:
        _check_size(len(given), 2, "text")
        firsts, seconds = np.triu_indices(len(given), 1)
    elif given:
        given.insert(0, checked("to", to, Text()))
        firsts, seconds = np.zeros(len(given) - 1, np.intp), np.arange(1, len(given))
    else:
        raise OptionError("Give at least one text to compare with the first.")
    top = min(len(firsts), len(firsts) if top is None else checked("top", top, COUNT))
    if top > MOST_LISTED:
        raise LimitError(f"At most {MOST_LISTED:,} pairs can be listed, not {top:,}. Set top.")
    placed = _Placed(space, given, np.arange(len(given)) + (to is None), "text")
    scores = cosines(placed.units if to is None else placed.units[:1], placed.units)
    scores = np.where(placed.both(firsts, seconds), scores[firsts, seconds], -np.inf)
    chosen = dense.top(scores, top)
    return placed.pairs(firsts[chosen], seconds[chosen], scores[chosen])


def compare_sentences(space: Space, text: str, other: str | None = None) -> Comparison:
    """Each sentence with the next, or with the closest sentence of `other`. In reading order.

    With one text, the `mean` is its coherence (Foltz, Kintsch and Landauer, 1998).
    """
    ours = passages(checked("text", text, Text()), "sentence")
    if other is None:
        _check_size(len(ours), 2, "sentence", MOST_LISTED)
        placed = _Placed(space, ours, np.arange(len(ours)) + 1, "sentence")
        firsts, seconds = np.arange(len(ours) - 1), np.arange(1, len(ours))
        scores = np.einsum("ij,ij->i", placed.units[:-1], placed.units[1:]).clip(-1, 1)
        return placed.pairs(firsts, seconds, scores)
    theirs = passages(checked("other", other, Text()), "sentence")
    for sentences in (ours, theirs):
        _check_size(len(sentences), 1, "sentence")
    firsts = np.arange(len(ours))
    numbers = np.concatenate((firsts, np.arange(len(theirs)))) + 1
    placed = _Placed(space, ours + theirs, numbers, "sentence")
    crossed = cosines(placed.units[: len(ours)], placed.units[len(ours) :])
    closest = np.where(placed.directed[len(ours) :], crossed, -np.inf).argmax(axis=1)
    return placed.pairs(firsts, closest + len(ours), crossed[firsts, closest])


def _check_size(size: int, fewest: int, noun: str, most: int = MOST_CROSSED) -> None:
    if size < fewest:
        raise OptionError(f"Give at least {counted(fewest, noun)} to compare, not {size}.")
    if size > most:
        raise LimitError(f"At most {counted(most, noun)} can be compared this way, not {size:,}.")


class _Placed:
    """Texts in the space, with the numbers that the reader knows them by."""

    def __init__(self, space: Space, texts: Sequence[str], numbers: Ints, noun: str) -> None:
        self.units, folded = place(space, texts)
        self.directed = dense.row_norms(self.units) > 0
        self._weights, self._terms, self._numbers = folded.weights, space.terms, numbers.tolist()
        self._labels = [shortened(text, 240) for text in texts]
        self._notices = ignored_notices(folded.ignored)
        if lost := [shortened(texts[i], 30) for i in np.flatnonzero(~self.directed).tolist()]:
            message = (
                f"No cosine for {counted(len(lost), noun)} without a term that has weight in the "
                f"dimensions in use: {listed(lost, 3)}."
            )
            self._notices.insert(0, Notice("no-direction", message, count=len(lost)))

    def both(self, firsts: Ints, seconds: Ints) -> Mask:
        return self.directed[firsts] & self.directed[seconds]

    def pairs(self, firsts: Ints, seconds: Ints, scores: Floats) -> Comparison:
        known = self.both(firsts, seconds)
        weights = {i: self._weights_of(i) for i in {*firsts.tolist(), *seconds.tolist()}}
        found = Comparison(notices=self._notices)
        found.mean = float(scores[known].mean()) if known.any() else None
        columns = (firsts.tolist(), seconds.tolist(), scores.tolist(), known.tolist())
        for i, j, score, has_score in zip(*columns, strict=True):
            left, right = weights[i], weights[j]
            shared = sorted(
                (-left[term] * right[term], term) for term in left.keys() & right.keys()
            )
            words = [self._terms[term] for _, term in shared[:_SHARED_SHOWN]]
            numbers, labels = (
                (self._numbers[i], self._numbers[j]),
                (self._labels[i], self._labels[j]),
            )
            found.append(Pair(*numbers, score if has_score else None, words, *labels))
        return found

    def _weights_of(self, index: int) -> dict[int, float]:
        terms, weights = self._weights.row(index)
        return dict(zip(terms.tolist(), weights.tolist(), strict=True))
