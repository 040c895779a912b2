"""The passage of a document that best shows why it was found."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from lsi_core.base.memo import remembered
from lsi_core.linalg.arrays import Ints
from lsi_core.text.vocabulary import Vocabulary

LENGTH = 260
_LEAD_IN = 50
_SOUGHT_TERMS = 4
_PLACES_EACH = 4
_MOST_TOKENISED = 50_000

Place = tuple[int, int, int]
"""The start, end and term of a word."""


@dataclass(frozen=True)
class Highlight:
    """The characters from `start` up to `end` are a "matched" or a "related" word."""

    start: int
    end: int
    kind: str


class Highlighter:
    """`kinds` names the terms to highlight, the most telling first."""

    def __init__(self, vocabulary: Vocabulary, kinds: Mapping[int, str]) -> None:
        self._vocabulary, self._kinds = vocabulary, kinds
        words, order, starts = _by_term(vocabulary)
        self._spellings = {
            term: [words[i] for i in order[starts.item(term) : starts.item(term + 1)].tolist()]
            for term in kinds
        }
        # Only the tokeniser knows that "3" is no word of "3.14", nor "u" of "u.s.".
        names = [vocabulary.terms[term] for term in kinds]
        self._plain = all(len(name) > 1 and name[0].isalpha() for name in names)

    def excerpt(self, text: str) -> tuple[str, list[Highlight]]:
        if not text:
            return "", []
        start = self._best_start(text) if len(text) > LENGTH else 0
        words = text[start : start + 2 * LENGTH].split()
        if start and not text[start - 1].isspace() and len(words) > 1 and len(words[0]) < _LEAD_IN:
            del words[0]
        shown, closing = " ".join(words), ""
        if len(shown) > LENGTH or start + 2 * LENGTH < len(text):
            space = shown.rfind(" ", LENGTH - _LEAD_IN, LENGTH + 1)
            shown, closing = shown[: space if space > 0 else LENGTH], "…"
        opening = "…" if start else ""
        highlights: list[Highlight] = []
        for begin, end, term in sorted(self._places(shown, list(self._kinds), LENGTH)):
            begin, end, kind = begin + len(opening), end + len(opening), self._kinds[term]
            # Character n-grams overlap.
            if highlights and begin < highlights[-1].end:
                last = highlights.pop()
                begin, end, kind = last.start, max(end, last.end), min(kind, last.kind)
            highlights.append(Highlight(begin, end, kind))
        return opening + shown + closing, highlights

    def _best_start(self, text: str) -> int:
        """Where a passage holds most of the terms, each worth twice as much as the next."""
        terms = list(self._kinds)[:_SOUGHT_TERMS]
        lowered = text.lower()
        places = self._found(lowered, terms, _PLACES_EACH) if len(lowered) == len(text) else []
        if not places and not text.isascii():
            places = self._places(text[:_MOST_TOKENISED], terms, _PLACES_EACH)[:40]
        worths = {term: 0.5**rank for rank, term in enumerate(terms)}

        def worth(start: int) -> float:
            last = start + LENGTH - 10
            return sum({worths[term] for at, end, term in places if start <= at and end <= last})

        if worth(0) == sum({worths[term] for _, _, term in places}):
            return 0
        latest = len(text) - LENGTH + 10
        starts = {0, *(max(0, min(at - _LEAD_IN, latest)) for at, _, _ in places)}
        return max(sorted(starts), key=worth)

    def _places(self, text: str, terms: list[int], most: int) -> list[Place]:
        if self._plain and text.isascii():
            return self._found(text.lower(), terms, most)
        spans = self._vocabulary.spans(text)
        return [(start, end, term) for start, end, _, term in spans if term in terms]

    def _found(self, lowered: str, terms: list[int], most: int) -> list[Place]:
        """Tokenising every hit would take longer than ranking them all, and `find` does not."""
        places = []
        for term in terms:
            for word in self._spellings[term]:
                at, left = lowered.find(word), most
                while at >= 0 and left:
                    end = at + len(word)
                    joined = lowered[end : end + 1].isalnum() or (at and lowered[at - 1].isalnum())
                    if not (joined and word.isascii()):
                        places.append((at, end, term))
                        left -= 1
                    at = lowered.find(word, end)
        return places


@remembered
def _by_term(vocabulary: Vocabulary) -> tuple[list[str], Ints, Ints]:
    terms = np.fromiter(vocabulary.words.values(), np.int32, len(vocabulary.words))
    order = np.argsort(terms)
    starts = np.searchsorted(terms[order], np.arange(len(vocabulary) + 1))
    return list(vocabulary.words), order, starts
