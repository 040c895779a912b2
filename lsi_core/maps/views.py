"""The two ways to look at a space: along some of its dimensions, or on the neighbour layout."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from lsi_core.base.declaration import checked
from lsi_core.base.errors import OptionError
from lsi_core.base.kinds import Choice, Integer, one_or_more
from lsi_core.base.memo import remembered
from lsi_core.base.notices import Notice, counted
from lsi_core.base.progress import Progress, silent
from lsi_core.linalg.arrays import Floats, Ints, Mask
from lsi_core.linalg.dense import row_norms
from lsi_core.maps.layout import layout
from lsi_core.search.interpreting import interpret
from lsi_core.space.space import Space
from lsi_core.text.vocabulary import Vocabulary

VIEWS = Choice({"auto": "Automatic", "axes": "Axes", "neighbours": "Neighbours"})

SMALL_CORPUS = 100
"""Up to this many documents, a map opens on its axes."""


@dataclass(frozen=True, eq=False)
class View:
    """Puts things on a plot: on these `dimensions`, numbered from 1, or if none on the layout.

    Positions have two or three columns. A row is NaN where the layout has no place for it.
    """

    space: Space
    dimensions: tuple[int, ...]

    def documents(self, progress: Progress = silent) -> Floats:
        if self.dimensions:
            return self._cut(self.space.document_vectors)
        found = layout(self.space, progress)
        return np.where(found.placed[:, None], found.positions, np.float32(np.nan))

    def terms(self, rows: Ints) -> Floats:
        if self.dimensions:
            return self._cut(self.space.term_vectors)[rows]
        return self._placed(self.space.unit_terms[rows])

    def query(self, text: str, typing: bool = False) -> Floats | None:
        """Read as a search reads it. None for a query with no weight in the dimensions in use."""
        space = self.space
        read = interpret(space, text, space.options.fix_typos, typing)
        found = space.vocabulary.count_text(read.text)
        terms, weights = space.weigh_query(found.terms, found.counts)
        projected = space.project(terms, weights)[None]
        direction = space.directions(projected, float(row_norms(weights)))
        rows = self._cut(space.rescaled(projected)) if self.dimensions else self._placed(direction)
        position: Floats = rows[0]
        return position if direction.any() and np.isfinite(position).all() else None

    def terms_by_prominence(self) -> Ints:
        """The order in which terms deserve a label: by their length in the rows of U on show."""
        shown = self._cut(self.space.u) if self.dimensions else self.space.u
        return np.lexsort((-row_norms(shown).round(6), _poor_labels(self.space.vocabulary)))

    def notices(self) -> list[Notice]:
        count = 0 if self.dimensions else int(np.count_nonzero(~layout(self.space).placed))
        message = f"Left out {counted(count, 'document')} with no weight in the dimensions in use."
        return [Notice("off-the-map", message, "k", count)] if count else []

    def _cut(self, vectors: Floats) -> Floats:
        columns = np.searchsorted(self.space.dimensions, np.array(self.dimensions) - 1)
        positions = np.zeros((len(vectors), max(2, len(columns))), vectors.dtype)
        positions[:, : len(columns)] = vectors[:, columns]
        return positions

    def _placed(self, units: Floats) -> Floats:
        return layout(self.space).plane.place(units)


def view_of(space: Space, view: str = "auto", dimensions: Iterable[int] | None = None) -> View:
    """The view that was asked for. `auto` is the layout, but for few documents or given axes."""
    view = checked("view", view, VIEWS)
    if dimensions is not None:
        if view == "neighbours":
            message = "The neighbours view uses every dimension. Leave out dimensions, or use axes."
            raise OptionError(message, option="dimensions")
        return View(space, _checked_dimensions(space, dimensions))
    # Two dimensions are shown whole by their axes.
    large = len(space.corpus) > SMALL_CORPUS and len(space.dimensions) > 2
    on_layout = view == "neighbours" or (view == "auto" and large)
    return View(space, () if on_layout else default_dimensions(space))


def default_dimensions(space: Space, count: int = 2) -> tuple[int, ...]:
    """The strongest in use, but for the first, which mostly reflects frequency, if it can go."""
    numbers = [index + 1 for index in space.dimensions[: count + 1].tolist()]
    return tuple(numbers[1:] if len(numbers) > count and numbers[0] == 1 else numbers[:count])


def term_scale(documents: Floats, terms: Floats) -> float:
    """The factor to draw terms at: 1, unless that would shrink either kind to a speck."""
    reaches = [float(row_norms(positions).max(initial=0)) for positions in (documents, terms)]
    ratio = reaches[0] / reaches[1] if min(reaches) > 1e-9 else 1.0
    return 1.0 if 1 / 3 <= ratio <= 3 else float(f"{ratio:.1g}")


def query_scale(documents: Floats, query: Floats) -> float:
    """The same for a query, whose length says only how many words it has."""
    reach, length = float(row_norms(documents).max()), float(row_norms(query))
    if min(reach, length) < 1e-6 * max(reach, length, 1e-3) or 0.2 <= length / reach <= 1.2:
        return 1.0
    return float(f"{0.7 * reach / length:.1g}")


@remembered
def _poor_labels(vocabulary: Vocabulary) -> Mask:
    """Numbers and single Latin letters say little about a region, so they come last."""
    terms = vocabulary.terms[: vocabulary.indexed]
    return np.array([term.isascii() and sum(map(str.isalpha, term)) < 2 for term in terms], bool)


def _checked_dimensions(space: Space, dimensions: Iterable[int]) -> tuple[int, ...]:
    given = one_or_more(dimensions)
    numbers = tuple(checked("dimensions", number, Integer(1, space.k)) for number in given)
    if not 1 <= len(numbers) <= 3 or len(set(numbers)) < len(numbers):
        message = f"A map shows up to three different dimensions, not {list(numbers)}."
        raise OptionError(message, option="dimensions")
    for number in set(numbers) & set(space.switched_off):
        raise OptionError(f"Dimension {number} is switched off.", option="dimensions")
    return numbers
