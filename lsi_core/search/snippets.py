"""The passage of a document that best shows why it was found."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from lsi_core.base.memo import remembered
from lsi_core.linalg.arrays import Ints
from lsi_core.text.vocabulary import Vocabulary

LENGTH = 260
_LEAD_IN = 50
_SOUGHT_TERMS = 5
_PLACES_EACH = 6


@dataclass(frozen=True)
class Highlight:
    """The characters from `start` up to `end` are a "matched" or a "related" word."""

    start: int
    end: int
    kind: str


def excerpt(
    vocabulary: Vocabulary, text: str, kinds: Mapping[int, str]
) -> tuple[str, list[Highlight]]:
    """`kinds` names the terms to highlight, the most telling first."""
    start = _best_start(vocabulary, text, list(kinds)[:_SOUGHT_TERMS]) if len(text) > LENGTH else 0
    words = text[start : start + 4 * LENGTH].split()
    if start and not text[start - 1].isspace() and len(words) > 1 and len(words[0]) < _LEAD_IN:
        del words[0]
    shown = " ".join(words)
    if len(shown) > LENGTH or start + 4 * LENGTH < len(text):
        space = shown.rfind(" ", LENGTH - _LEAD_IN, LENGTH + 1)
        shown = shown[: space if space > 0 else LENGTH] + "…"
    shown = "…" + shown if start else shown
    highlights: list[Highlight] = []
    for begin, end, _, term in vocabulary.spans(shown) if kinds else ():
        if term is None or term not in kinds:
            continue
        kind = kinds[term]
        # Character n-grams overlap.
        if highlights and begin < highlights[-1].end:
            last = highlights.pop()
            begin, end, kind = last.start, max(end, last.end), min(kind, last.kind)
        highlights.append(Highlight(begin, end, kind))
    return shown, highlights


def _best_start(vocabulary: Vocabulary, text: str, terms: list[int]) -> int:
    """Where a passage holds most of the terms, each worth twice as much as the next."""
    lowered = text.lower()
    places = [
        (at, 0.5**rank)
        for rank, term in enumerate(terms)
        for word in _spellings(vocabulary, term)
        for at in _occurrences(lowered, word)
    ]
    if len(lowered) != len(text) or (terms and not places):
        # Lower case is not how these words are folded, so only the tokeniser can find them.
        worths = {term: 0.5**rank for rank, term in enumerate(terms)}
        spans = vocabulary.spans(text[: 200 * LENGTH])
        places = [(s.start, worths[s.term]) for s in spans if s.term in worths][:100]

    def worth(start: int) -> float:
        return sum({value for at, value in places if start <= at < start + LENGTH - 20})

    latest = len(text) - LENGTH + 10
    starts = {0, *(max(0, min(at - _LEAD_IN, latest)) for at, _ in places)}
    return max(sorted(starts), key=worth)


def _occurrences(lowered: str, word: str) -> Iterator[int]:
    """Tokenising every hit would take longer than the search, and `find` is near enough."""
    at, found = lowered.find(word), 0
    while at >= 0 and found < _PLACES_EACH:
        end = at + len(word)
        around = lowered[max(at - 1, 0) : at] + lowered[end : end + 1]
        if not (word.isascii() and any(map(str.isalnum, around))):
            found += 1
            yield at
        at = lowered.find(word, end)


def _spellings(vocabulary: Vocabulary, term: int) -> list[str]:
    words, order, starts = _by_term(vocabulary)
    return [words[i] for i in order[starts[term] : starts[term + 1]].tolist()]


@remembered
def _by_term(vocabulary: Vocabulary) -> tuple[list[str], Ints, Ints]:
    terms = np.fromiter(vocabulary.words.values(), np.int32, len(vocabulary.words))
    order = np.argsort(terms)
    starts = np.searchsorted(terms[order], np.arange(len(vocabulary) + 1))
    return list(vocabulary.words), order, starts
