"""The terms nearest to a term, or to several at once."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from lsi_core.base.declaration import checked
from lsi_core.base.errors import NotFoundError, OptionError
from lsi_core.base.kinds import COUNT, Words
from lsi_core.base.notices import Notice, counted, listed
from lsi_core.base.results import DETAIL, Results
from lsi_core.linalg.dense import unit_rows
from lsi_core.research.cosines import best, cosines
from lsi_core.research.pair_orders import pair_orders
from lsi_core.research.support import candidates, document_counts, placed_terms, support
from lsi_core.space.space import Space, ignored_notices


@dataclass(frozen=True)
class Neighbour:
    """`order` is that of its co-occurrence with `near`, the closest of the terms asked about:
    1 if they share a document, 2 if only a third term links them, and so on; 0 if nothing does."""

    term: str
    score: float
    documents: int
    order: int
    near: str = field(metadata=DETAIL)


class Neighbours(Results[Neighbour]):
    """`terms` are those asked about. `hidden` rarer terms scored high enough to be listed."""

    terms: list[str]
    min_documents: int
    hidden: int


def neighbours(
    space: Space, terms: str | Iterable[str], *, top: int = 10, min_documents: int | None = None
) -> Neighbours:
    """The terms nearest by cosine to a term, or to the mean direction of several.

    Neighbours share contexts and need not be synonyms. Terms in fewer than `min_documents` are left
    out; by default that number grows with the corpus, and is 1 for a small one. Above 1,
    numbers are left out too.
    """
    top, least = checked("top", top, COUNT), support(space, min_documents)
    rows, ignored = term_rows(space, terms)
    found = Neighbours(notices=ignored_notices(ignored))
    found.terms, found.min_documents, found.hidden = [space.terms[i] for i in rows], least, 0
    direction = unit_rows(space.unit_terms[rows].sum(axis=0), len(rows))
    found.notices += _direction_notices(space, rows, bool(direction.any()))
    if not direction.any():
        return found

    scores, counts = cosines(space.unit_terms, direction), document_counts(space)
    others = placed_terms(space).copy()
    others[rows] = False
    allowed = candidates(space, least)
    chosen = best(scores, others & allowed, top)
    asked = np.array([row for row in rows if placed_terms(space)[row]] or rows)
    near = asked[cosines(space.unit_terms[chosen], space.unit_terms[asked]).round(6).argmax(axis=1)]
    found += [
        Neighbour(space.terms[i], float(scores[i]), int(counts[i]), int(order), space.terms[j])
        for i, j, order in zip(chosen, near, pair_orders(space, near, chosen), strict=True)
    ]
    bar = scores[chosen[-1]] if len(chosen) == top else -np.inf
    found.hidden = int(np.count_nonzero(others & ~allowed & (scores > bar)))
    if found.hidden:
        message = (
            f"Left out {counted(found.hidden, 'close term')}: numbers, and words in fewer than "
            f"{least:,} documents, whose high cosines are often chance. "
            "Set min_documents to 1 to list all."
        )
        found.notices.append(Notice("rare-terms-hidden", message, count=found.hidden))
    return found


def term_rows(space: Space, terms: str | Iterable[str]) -> tuple[list[int], list[str]]:
    """The rows of A for words and phrases, and the words that have none.

    What is not a term as a whole is taken by its commas, then by its words.
    """
    parts = checked("terms", [terms] if isinstance(terms, str) else terms, Words())
    if not parts:
        raise OptionError("Give at least one term.")
    vocabulary = space.vocabulary

    def resolved(text: str) -> list[tuple[str, int | None]]:
        if (term := vocabulary.find(text)) is not None:
            return [(text, term)]
        if "," in text:
            return [pair for part in Words().coerce(text) for pair in resolved(part)]
        return [(span.word, span.term) for span in vocabulary.spans(text)] or [(text, None)]

    pairs = [pair for part in parts for pair in resolved(part)] or [(parts[0], None)]
    rows = [term for _, term in pairs if term is not None and term < vocabulary.indexed]
    ignored = [word for word, term in pairs if term is None or term >= vocabulary.indexed]
    if not rows:
        try:
            space.term(ignored[0])
        except NotFoundError as error:
            if len(ignored) > 1:
                error.args = (f"None of {listed(ignored)} is in the matrix. {error}",)
            raise
    return list(dict.fromkeys(rows)), list(dict.fromkeys(ignored))


def _direction_notices(space: Space, rows: list[int], has_direction: bool) -> list[Notice]:
    weightless = [space.terms[i] for i in rows if not space.weighting.term_weights[i]]
    outside = [space.terms[i] for i in rows if not space.unit_terms[i].any()]
    if weightless:
        message = (
            f"No cosine for {listed(weightless)}: a term spread evenly over all documents has a "
            "global weight of 0."
        )
        return [Notice("no-direction", message, "global_weight", len(weightless))]
    if outside:
        message = f"No cosine for {listed(outside)}: outside the dimensions in use. Raise k."
        return [Notice("no-direction", message, "k", len(outside))]
    if not has_direction:
        return [Notice("no-direction", "These terms point opposite ways, and cancel out.")]
    return []
