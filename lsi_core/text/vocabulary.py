"""The terms of a fitted corpus, and how any other text maps onto them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from lsi_core.base.errors import ModelFileError
from lsi_core.linalg.arrays import Floats, Ints
from lsi_core.text.languages import LANGUAGES
from lsi_core.text.options import TermOptions
from lsi_core.text.runs import GAP, STOP, UNKNOWN, Run
from lsi_core.text.stemming import stem_words
from lsi_core.text.tokens import BREAK, as_term, locate, tokenise


class TextCounts(NamedTuple):
    """A text's terms, ascending, with their counts, and the distinct words that have no term."""

    terms: Ints
    counts: Floats
    unknown: list[str]
    stopped: list[str]


class Span(NamedTuple):
    """`word` is the folded spelling of `text[start:end]`. A stop or unknown word has no `term`."""

    start: int
    end: int
    word: str
    term: int | None


@dataclass(frozen=True, eq=False, repr=False)
class Vocabulary:
    """The first `indexed` terms are the rows of A; only keyword search sees the others.

    `words` maps each spelling seen to its term, `stems` does so for spellings not seen, and `runs`
    maps the terms of a phrase's words to the phrase's own term.
    """

    terms: list[str]
    indexed: int
    language: str
    min_df: int
    words: Mapping[str, int]
    stems: Mapping[str, int]
    runs: Mapping[Run, int]
    stop_words: frozenset[str]
    metadata_only: bool
    options: TermOptions

    def __len__(self) -> int:
        return len(self.terms)

    def __repr__(self) -> str:
        return f"Vocabulary({len(self):,} terms, {self.indexed:,} indexed, {self.language})"

    def find(self, word_or_phrase: str) -> int | None:
        """The term that a word or a phrase counts as, in any case or inflection."""
        if word_or_phrase in self.words:
            return self.words[word_or_phrase]
        terms = self.terms_of(as_term(word_or_phrase, self.language))
        term = terms[0] if len(terms) == 1 else self.runs.get(tuple(terms), UNKNOWN)
        return term if term >= 0 else None

    def is_stop(self, word: str) -> bool:
        return set(self.terms_of(tokenise(word, self.language))) == {STOP}

    def terms_of(self, words: Sequence[str]) -> list[int]:
        """The term of each token, or else `STOP`, `UNKNOWN` or, for a `BREAK`, `GAP`."""
        known, stop_words = self.words.get, self.stop_words
        terms = [STOP if word in stop_words else known(word, UNKNOWN) for word in words]
        if UNKNOWN not in terms:
            return terms
        unseen = list({w for w, term in zip(words, terms, strict=True) if term == UNKNOWN and w})
        stems = stem_words(unseen, self.language) if self.options.stem else unseen
        found = {w: self.stems.get(stem, UNKNOWN) for w, stem in zip(unseen, stems, strict=True)}
        found[BREAK] = GAP
        return [found.get(word, term) for word, term in zip(words, terms, strict=True)]

    def count_text(self, text: str) -> TextCounts:
        words = tokenise(text, self.language, breaks=bool(self.runs))
        terms = self.terms_of(words)
        counts = Counter(term for term in terms if term >= 0)
        for length in self._run_lengths:
            runs = zip(*(terms[skipped:] for skipped in range(length)), strict=False)
            counts.update(self.runs[run] for run in runs if run in self.runs)
        ascending = sorted(counts)
        distinct = dict(zip(words, terms, strict=True))
        return TextCounts(
            np.array(ascending, np.int32),
            np.array([counts[term] for term in ascending], np.float32),
            [word for word, term in distinct.items() if term == UNKNOWN],
            [word for word, term in distinct.items() if term == STOP],
        )

    def spans(self, text: str) -> list[Span]:
        """Each word of the text, by where it starts. Character n-grams overlap."""
        located = locate(text, self.language)
        terms = self.terms_of([word for _, _, word in located])
        # This runs for every snippet at every keystroke, and `Span(...)` takes twice as long.
        make = tuple.__new__
        return [
            make(Span, (start, end, word, term if term >= 0 else None))
            for (start, end, word), term in zip(located, terms, strict=True)
        ]

    def state(self) -> dict[str, Any]:
        """Everything that was resolved, as JSON values."""
        return {
            "terms": self.terms,
            "indexed": self.indexed,
            "language": self.language,
            "min_df": self.min_df,
            "words": list(self.words),
            "word_terms": list(self.words.values()),
            "stems": list(self.stems),
            "stem_terms": list(self.stems.values()),
            "runs": [[*run, term] for run, term in self.runs.items()],
            "stop_words": sorted(self.stop_words),
            "metadata_only": self.metadata_only,
        }

    @classmethod
    def from_state(cls, state: Mapping[str, Any], options: TermOptions) -> "Vocabulary":
        try:
            terms = _list_of(str, state["terms"])
            indexed, min_df = _list_of(int, [state["indexed"], state["min_df"]])
            if not 0 < indexed <= len(terms) or state["language"] not in LANGUAGES:
                raise ValueError(indexed)
            word_terms = _term_list(state["word_terms"], 0, len(terms))
            stem_terms = _term_list(state["stem_terms"], STOP, len(terms))
            runs = _list_of(list, state["runs"])
            _term_list([term for run in runs for term in run], STOP, len(terms))
            if any(len(run) < 3 or run[-1] < 0 for run in runs):
                raise ValueError(runs)
            return cls(
                terms,
                indexed,
                state["language"],
                min_df,
                dict(zip(_list_of(str, state["words"]), word_terms, strict=True)),
                dict(zip(_list_of(str, state["stems"]), stem_terms, strict=True)),
                {tuple(run[:-1]): run[-1] for run in runs},
                frozenset(_list_of(str, state["stop_words"])),
                bool(state["metadata_only"]),
                options,
            )
        except (KeyError, TypeError, ValueError) as error:
            message = "The model's vocabulary is damaged. Build the model again."
            raise ModelFileError(message) from error

    @cached_property
    def _run_lengths(self) -> set[int]:
        return set(map(len, self.runs))


def _list_of(kind: type, values: Any) -> list[Any]:
    if not isinstance(values, list) or not set(map(type, values)) <= {kind}:
        raise TypeError(kind)
    return values


def _term_list(values: Any, lowest: int, size: int) -> list[int]:
    terms = _list_of(int, values)
    if terms and not lowest <= min(terms) <= max(terms) < size:
        raise ValueError(size)
    return terms
