"""A result of a search, and the list of them."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from lsi_core.base.notices import Notice
from lsi_core.base.results import DETAIL, Results
from lsi_core.search.explaining import Part, QueryWord, Related
from lsi_core.search.interpreting import Repair
from lsi_core.search.past import PastQuery
from lsi_core.search.snippets import Highlight, Highlighter
from lsi_core.space.space import Space

_RELATED_SHOWN = 5


@dataclass(frozen=True)
class Hit:
    """`matched` are the query's words that it holds, and `related` the others that earned most.

    The values of `parts` add up to `score`. `shares_no_word` marks a hit found by meaning alone.
    """

    id: str
    score: float
    title: str
    snippet: str
    matched: list[str]
    related: list[str]
    shares_no_word: bool = field(metadata=DETAIL)
    parts: list[Part] = field(metadata=DETAIL, repr=False)
    highlights: list[Highlight] = field(metadata=DETAIL, repr=False)
    title_highlights: list[Highlight] = field(metadata=DETAIL, repr=False)
    metadata: Mapping[str, Any] = field(metadata=DETAIL, repr=False)


class Hits(Results[Hit]):
    """The best of `total` results, with how the query was understood.

    `agreement` is the mean cosine of the query's `words` with the query, or None for one word.
    """

    def __init__(self, rows: Iterable[Hit] = (), notices: Iterable[Notice] = ()) -> None:
        super().__init__(rows, notices)
        self.rank = ""
        self.total = 0
        self.repairs: list[Repair] = []
        self.words: list[QueryWord] = []
        self.agreement: float | None = None
        self.related: list[Related] = []
        self.similar_queries: list[PastQuery] = []


def hit(
    space: Space,
    position: int,
    score: float,
    parts: list[tuple[int | None, Part]],
    brought_in: Container[str],
) -> Hit:
    vocabulary, corpus = space.vocabulary, space.corpus
    words = [(term, part) for term, part in parts if term is not None]
    matched = [(term, part) for term, part in words if part.kind == "matched"]
    related = [
        (term, part)
        for term, part in words
        if part.kind == "related" and part.value > 0.03 * abs(score)
    ]
    # Of the words that only this hit has, two are enough to show why it was found.
    spare = 0 if matched else 2
    related = [pair for i, pair in enumerate(related) if i < spare or pair[1].term in brought_in]
    related = related[:_RELATED_SHOWN]
    kinds: dict[int, str] = {}
    for term, part in matched + related:
        name = vocabulary.terms[term]
        # A phrase is a term of its own, and shows as its words.
        for member in [span.term for span in vocabulary.spans(name)] if " " in name else [term]:
            if member is not None:
                kinds.setdefault(member, part.kind)
    highlighter = Highlighter(vocabulary, kinds)
    title, title_highlights = highlighter.excerpt(corpus.title(position))
    snippet, highlights = highlighter.excerpt(corpus.text(position))
    return Hit(
        corpus.ids[position],
        score,
        title,
        snippet,
        [vocabulary.terms[term] for term, _ in matched],
        [vocabulary.terms[term] for term, _ in related],
        bool(words) and not matched,
        [part for _, part in parts],
        highlights,
        title_highlights,
        corpus.metadata[position],
    )
