"""Why a document has its score: what each of its words earned, and what was added to that."""

from dataclasses import dataclass

import numpy as np

from lsi_core.linalg.arrays import Floats, Ints
from lsi_core.linalg.dense import matmul, unit_rows
from lsi_core.linalg.sparse import Sparse
from lsi_core.search.keyword import keyword_index, merged
from lsi_core.search.latent import agreement, direction
from lsi_core.search.scoring import Scoring, best
from lsi_core.space.space import Space

NAMED_WORDS = 8
"""Words of a hit that get a part each, besides those of the query. The others share one."""

_NEGLIGIBLE = 1e-12


@dataclass(frozen=True)
class Part:
    """One addend of a score.

    `kind` is "matched" or "related" for a `term` that is or is not in the query, "other" for all
    remaining words, or one of the hybrid ranking's adjustments: "neighbours" and "wording".
    Of the `value` of words, `latent` came through the dimensions and the rest through BM25.
    """

    kind: str
    term: str | None
    value: float
    latent: float = 0.0


@dataclass(frozen=True)
class Related:
    """A word that the query brought in, and what it earned in the leading results."""

    term: str
    earned: float


@dataclass(frozen=True)
class QueryWord:
    """`cosine` is with the whole query, and None for a word that has no place in the space."""

    term: str
    documents: int
    cosine: float | None


class Earnings:
    """What every word of some documents earned. A document is known here by its place."""

    def __init__(self, space: Space, scoring: Scoring, documents: Ints, asked: Ints) -> None:
        self._names, self._scoring, self._documents = space.vocabulary.terms, scoring, documents
        rows = keyword_index(space).rows(documents)
        self._terms, self._owners = rows.columns, rows.entry_rows()
        self._asked = np.isin(rows.columns, asked, kind="table")
        self._latent, self._values = np.zeros((2, len(rows.columns)))
        if scoring.keywords and len(scoring.keywords[0]):
            terms, weights = scoring.keywords
            places = np.searchsorted(terms, rows.columns).clip(max=len(terms) - 1)
            self._values += np.where(terms[places] == rows.columns, weights[places], 0)
            self._values *= rows.values
        if scoring.latent:
            earned = scoring.latent.earnings(documents)
            keys = self._owners.astype(np.int64) * rows.width + rows.columns
            among = earned.entry_rows().astype(np.int64) * rows.width + earned.columns
            self._latent[np.searchsorted(keys, among)] = scoring.latent_share * earned.values
            self._values += self._latent
        self._name_words(rows)

    def _name_words(self, rows: Sparse) -> None:
        """Choose each document's words that get a part of their own, and add up its others."""
        owners, values, sizes = self._owners, self._values, np.abs(self._values)
        ranks = np.empty(len(values), np.intp)
        ranks[np.lexsort((-sizes, owners))] = np.arange(len(values)) - rows.starts[owners]
        own = self._asked | ((ranks < NAMED_WORDS) & (sizes > _NEGLIGIBLE))
        named = np.flatnonzero(own)
        named = named[np.lexsort((-values[named], owners[named]))]
        self._starts = np.searchsorted(owners[named], np.arange(rows.height + 1)).tolist()
        columns = (self._terms, self._asked, values, self._latent)
        self._named = list(zip(*(column[named].tolist() for column in columns), strict=True))
        self._rest, self._latent_rest = (
            np.bincount(owners[~own], amounts[~own], rows.height).tolist()
            for amounts in (values, self._latent)
        )

    def parts(self, place: int) -> list[tuple[int | None, Part]]:
        """The parts of a document's score, each with its term's number."""
        named = self._named[self._starts[place] : self._starts[place + 1]]
        parts: list[tuple[int | None, Part]] = [
            (term, Part("matched" if asked else "related", self._names[term], value, latent))
            for term, asked, value, latent in named
        ]
        if abs(self._rest[place]) > _NEGLIGIBLE:
            parts.append((None, Part("other", None, self._rest[place], self._latent_rest[place])))
        for kind, amounts in self._scoring.adjustments.items():
            if abs(amount := amounts.item(self._documents[place])) > _NEGLIGIBLE:
                parts.append((None, Part(kind, None, amount)))
        return parts

    def related(self, leading: int, count: int) -> list[Related]:
        """The words beyond the query that earned most in the first `leading` documents."""
        shares_a_word = np.bincount(self._owners[self._asked], minlength=len(self._documents)) > 0
        counted = ~self._asked & (self._owners < leading) & (self._values > _NEGLIGIBLE)
        found, values = self._terms[counted], self._values[counted]
        terms, earned = merged([found], [values])
        # A word that only one literal match holds has brought nothing in.
        _, reach = merged([found], [np.where(shares_a_word[self._owners[counted]], 0.5, 1)])
        earned[reach < 1] = 0
        chosen = best(earned, count, above=0.05 * earned.max(initial=0)).tolist()
        return [Related(self._names[terms[i]], float(earned[i])) for i in chosen]


def query_words(space: Space, terms: Ints, counts: Floats) -> tuple[list[QueryWord], float | None]:
    """Each word's cosine with the query, and their agreement if two or more have a cosine."""
    indexed, weights = space.weigh_query(terms, counts)
    whole, rows = direction(space, indexed, weights), space.u[indexed]
    units = unit_rows(space.rescaled(unit_rows(rows, 1.0)))
    placed = units.any(axis=1) & whole.any()
    values = matmul(units, whole).clip(-1, 1)
    cosines = dict(zip(indexed[placed].tolist(), values[placed].tolist(), strict=True))
    names, frequencies = space.vocabulary.terms, keyword_index(space).frequencies
    words = [QueryWord(names[t], int(frequencies[t]), cosines.get(t)) for t in terms.tolist()]
    return words, agreement(space, indexed, weights) if len(cosines) > 1 else None
