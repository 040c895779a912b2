"""A whole map as one result: its points as a table, and its picture."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from lsi_core.base.declaration import checked
from lsi_core.base.kinds import Integer, Text
from lsi_core.base.notices import Notice
from lsi_core.base.progress import Progress, silent
from lsi_core.base.results import Results
from lsi_core.linalg.arrays import Floats
from lsi_core.maps.colouring import Colouring, colouring, uncoloured
from lsi_core.maps.picture import picture
from lsi_core.maps.views import view_of
from lsi_core.space.space import Space

FEW_DOCUMENTS = 30
"""Up to this many, each is named on the map, and clusters would add nothing."""


@dataclass(frozen=True)
class Point:
    """`kind` is document, term or query. `name` is a document's id, and `group` its colour."""

    kind: str
    name: str
    group: str
    x: float
    y: float


@dataclass(frozen=True)
class SolidPoint(Point):
    z: float


@dataclass(frozen=True, eq=False, repr=False)
class Map:
    """`documents` has a row for each of `ids`, and `terms` one for each of `words`.

    `dimensions` is empty on the neighbour layout. What has no place there is left out.
    """

    dimensions: tuple[int, ...]
    ids: list[str]
    documents: Floats
    words: list[str]
    terms: Floats
    query_text: str
    query: Floats | None
    colours: Colouring
    notices: list[Notice]

    def points(self) -> Results[Point]:
        """A row for each document, then each term, then the query."""
        row = SolidPoint if len(self.dimensions) == 3 else Point
        groups = [self.colours.legend[code].label for code in self.colours.codes.tolist()]
        documents = zip(self.ids, groups, self.documents.tolist(), strict=True)
        terms = zip(self.words, self.terms.tolist(), strict=True)
        rows = [row("document", name, group, *at) for name, group, at in documents]
        rows += [row("term", word, "", *at) for word, at in terms]
        if self.query is not None:
            rows.append(row("query", self.query_text, "", *self.query.tolist()))
        return Results(rows, self.notices)

    def svg(self) -> str:
        """A picture that stands alone, or inside a page. Of three axes it shows the first two."""
        return picture(self, few=len(self.ids) <= FEW_DOCUMENTS)

    _repr_svg_ = svg

    def __repr__(self) -> str:
        on = f"dimensions {self.dimensions}" if self.dimensions else "the neighbour layout"
        return f"Map({len(self.ids):,} documents and {len(self.words):,} terms on {on})"


def chart(
    space: Space,
    dimensions: Iterable[int] | None = None,
    *,
    view: str = "auto",
    query: str = "",
    colour: str | None = None,
    terms: int | None = None,
    progress: Progress = silent,
) -> Map:
    """Documents, terms and a query on one plot. See its `points()` and `svg()`.

    `view` is "axes", for up to three `dimensions` numbered from 1; "neighbours", a layout that
    keeps groups apart; or "auto". `colour` names a metadata field to use in place of the clusters.
    `terms` keeps only that many, the most prominent.
    """
    shown, query = view_of(space, view, dimensions), checked("query", query, Text()).strip()
    most = None if terms is None else checked("terms", terms, Integer(0, 1_000_000_000))
    plain = colour is None and len(space.corpus) <= FEW_DOCUMENTS
    colours = uncoloured(space) if plain else colouring(space, colour, progress)
    documents, rows = shown.documents(progress), shown.terms_by_prominence()[:most]
    progress("Placing the terms", 0)
    ids, placed_documents = _placed(space.corpus.ids, documents)
    words, placed_terms = _placed([space.terms[row] for row in rows.tolist()], shown.terms(rows))
    at, notices = shown.query(query), shown.notices()
    if query and at is None:
        message = "The query is not on the map: none of its words has weight in the dimensions."
        notices.append(Notice("query-off-the-map", message))
    colours = Colouring(colours.codes[np.isfinite(documents[:, 0])], colours.legend)
    return Map(
        shown.dimensions, ids, placed_documents, words, placed_terms, query, at, colours, notices
    )


def _placed(names: Sequence[str], positions: Floats) -> tuple[list[str], Floats]:
    rows = np.flatnonzero(np.isfinite(positions[:, 0]))
    return [names[row] for row in rows.tolist()], positions[rows]
