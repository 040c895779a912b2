"""From a typed query to its hits."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from lsi_core.base.declaration import checked
from lsi_core.base.kinds import COUNT, Flag, Text, one_or_more
from lsi_core.base.notices import Notice, listed
from lsi_core.linalg.arrays import Floats, Ints, Mask
from lsi_core.search import past
from lsi_core.search.explaining import Earnings, query_words
from lsi_core.search.feedback import EXPANSION_TERMS
from lsi_core.search.hits import Hits, hit
from lsi_core.search.intent import Intent
from lsi_core.search.interpreting import Interpretation, checked_query, interpret
from lsi_core.search.keyword import keyword_index, merged
from lsi_core.search.ranking import score, search_options
from lsi_core.search.scoring import Scoring, best
from lsi_core.space.search_options import SearchOptions
from lsi_core.space.space import Space
from lsi_core.text.vocabulary import TextCounts

_LEADING = 10
"""The results whose words are listed as related, however many are asked for."""

_MOST_RELATED = 12
_MOST_WORDS_DESCRIBED = 50
_EXPLAINED_AT_ONCE = 200


def search(
    space: Space, query: str = "", *, top: int = 10, rank: str | None = None, **choices: Any
) -> Hits:
    """The best documents for a query, each with a snippet and the parts of its score.

    The query may hold "a phrase", +required and -excluded words, and filters such as year:>2019.
    `like`, `relevant` and `not_relevant` take document ids, and `strike` related words that
    should earn nothing. Those of `past_queries` that resemble the query are listed, and searched
    for as well if `with_past`. Other keywords are options of searching, such as `min_score`.
    """
    return Search(space, query, rank=rank, **choices).hits(top)


class Search:
    """One query, understood and scored."""

    def __init__(
        self,
        space: Space,
        query: str,
        *,
        like: Iterable[str] = (),
        relevant: Iterable[str] = (),
        not_relevant: Iterable[str] = (),
        strike: Iterable[str] = (),
        past_queries: Iterable[str] | None = None,
        with_past: bool = False,
        typing: bool = False,
        **given: Any,
    ) -> None:
        self.space, self.options = space, search_options(space, given)
        query = checked_query(query)
        self._read = interpret(space, query, self.options.fix_typos, typing)
        self._typed = space.vocabulary.count_text(self._read.text)
        examples, rejected = _positions(space, like), _positions(space, not_relevant)
        terms, counts = _with_examples(space, self._typed, examples, self.options)
        self._asked = terms

        if past_queries is None:
            past_queries = space.annotations.get("past_queries", ())
        earlier = _texts("past_queries", past_queries)
        self._similar = past.similar_queries(space, earlier, query, terms, counts)
        if checked("with_past", with_past, Flag()) and self._similar:
            terms, counts = past.with_similar(space, self._similar, terms, counts)

        found = {space.vocabulary.find(word) for word in _texts("strike", strike)} - {None}
        struck = np.array(list(found - set(self._typed.terms.tolist())), np.intp)
        kept = ~np.isin(terms, struck)
        allowed = _without(space, self._read.allowed, np.concatenate((examples, rejected)))
        marked = _positions(space, relevant)
        intent = Intent(terms[kept], counts[kept], allowed, struck, marked, rejected)
        only_conditions = self._read.allowed is not None and not self._typed.unknown
        if only_conditions and not len(terms) and not len(marked):
            self.scoring = Scoring(intent.among_allowed(np.zeros(len(space.corpus)), -np.inf))
        else:
            self.scoring = score(space, intent, self.options)

    @property
    def total(self) -> int:
        return int(np.count_nonzero(self.scoring.scores > -np.inf))

    def hits(self, top: int) -> Hits:
        space, scores, top = self.space, self.scoring.scores, checked("top", top, COUNT)
        order, found = best(scores, max(top, _LEADING)), Hits()
        brought_in: set[str] = set()
        for first in range(0, len(order), _EXPLAINED_AT_ONCE):
            documents = order[first : first + _EXPLAINED_AT_ONCE]
            earnings = Earnings(space, self.scoring, documents, self._asked)
            if not first:
                related = earnings.related(_LEADING, 3 * _MOST_RELATED)
                found.related, brought_in = related[:_MOST_RELATED], {r.term for r in related}
            for place, position in enumerate(documents[: top - first].tolist()):
                parts = earnings.parts(place)
                found.append(hit(space, position, scores.item(position), parts, brought_in))
        found.rank, found.total = self.options.rank, self.total
        found.repairs, found.similar_queries = self._read.repairs, self._similar
        if 0 < len(self._typed.terms) <= _MOST_WORDS_DESCRIBED:
            found.words, found.agreement = query_words(space, self._typed.terms, self._typed.counts)
        found.notices = self.notices()
        return found

    def notices(self) -> list[Notice]:
        notices = [*self._read.notices, *_unused_words(self.space, self._typed, self.options)]
        explained = any(notice.code != "typo-repaired" for notice in notices)
        if not explained and not self.total:
            notices.append(_why_nothing(self._read, self._typed, len(self._asked), self.options))
        return notices


def _texts(name: str, given: Any) -> list[str]:
    items = one_or_more(given)
    if set(map(type, items)) <= {str}:
        return items
    return [checked(name, item, Text()) for item in items]


def _positions(space: Space, ids: Iterable[str]) -> Ints:
    return np.array(sorted({space.corpus.position(i) for i in one_or_more(ids)}), np.intp)


def _without(space: Space, allowed: Mask | None, documents: Ints) -> Mask | None:
    if not len(documents):
        return allowed
    allowed = np.ones(len(space.corpus), bool) if allowed is None else allowed.copy()
    allowed[documents] = False
    return allowed


def _with_examples(
    space: Space, typed: TextCounts, examples: Ints, options: SearchOptions
) -> tuple[Ints, Floats]:
    """An example document is a long query. BM25 takes only its weightiest words."""
    if not len(examples):
        return typed.terms, typed.counts
    rows = space.counts.matrix.take_rows(examples)
    terms, counts = merged([rows.columns], [rows.values])
    if options.rank in ("hybrid", "keyword"):
        index = keyword_index(space)
        weights = np.log1p(counts) * index.rarity[terms] * (index.frequencies[terms] > 1)
        kept = best(weights, EXPANSION_TERMS, above=0)
        terms, counts = terms[kept], np.log2(1 + counts[kept])
    # Typed words count for as much as the examples do.
    emphasis = max(1.0, float(counts.sum() / (typed.counts.sum() or 1)))
    return merged([typed.terms, terms], [emphasis * typed.counts, counts])


def _unused_words(space: Space, typed: TextCounts, options: SearchOptions) -> Iterator[Notice]:
    if typed.unknown:
        message = f"No document holds {listed(typed.unknown)}."
        yield Notice("unknown-words", message, count=len(typed.unknown))
    rare = [space.vocabulary.terms[t] for t in typed.terms.tolist() if t >= len(space.terms)]
    if rare and options.rank in ("cosine", "sum"):
        message = (
            f"The {options.rank} ranking cannot see {listed(rare)}, which the matrix leaves out. "
            "The hybrid and keyword rankings can."
        )
        yield Notice("words-outside-matrix", message, "rank", len(rare))


def _why_nothing(
    read: Interpretation, typed: TextCounts, terms: int, options: SearchOptions
) -> Notice:
    if not terms and typed.stopped:
        message = (
            f"The query has only stop words ({listed(typed.stopped)}), which are not indexed. "
            "Put them in quotes to find them as written."
        )
        return Notice("only-stop-words", message, "stop_words")
    if not terms and read.allowed is None:
        return Notice("empty-query", "The query has no words to search for.")
    if options.min_score is not None:
        return Notice("below-threshold", f"No result scores {options.min_score:g}.", "min_score")
    if read.allowed is not None:
        return Notice("no-results", "No result meets all of the phrases, signs and filters.")
    if options.rank in ("cosine", "sum"):
        message = "The query has no weight in the dimensions in use. Try hybrid, or a higher k."
        return Notice("outside-dimensions", message, "k")
    return Notice("no-results", "No document that could be a result holds a word of the query.")
