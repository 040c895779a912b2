"""The neighbours of every term."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise, starmap

import numpy as np

from lsi_core.base.declaration import checked
from lsi_core.base.kinds import Integer, Number
from lsi_core.base.notices import Notice, counted
from lsi_core.base.progress import Progress, silent
from lsi_core.base.results import DETAIL, Results
from lsi_core.linalg.arrays import Floats, Ints
from lsi_core.linalg.screening import FEWEST_QUERIES, Targets, places_in_runs
from lsi_core.research.pair_orders import pair_orders
from lsi_core.research.support import candidates, document_counts, placed_terms, support
from lsi_core.space.space import Space

PER_TERM = Integer(1, 100)

_BLOCK = 1 << 21
"""Cosines held at once."""


@dataclass(frozen=True)
class Entry:
    """A term and its neighbours, nearest first, with their cosines and orders of co-occurrence."""

    term: str
    documents: int
    neighbours: list[str]
    scores: list[float] = field(metadata=DETAIL)
    orders: list[int] = field(metadata=DETAIL)


class Thesaurus(Results[Entry]):
    min_documents: int


def thesaurus(
    space: Space,
    *,
    top: int = 10,
    min_documents: int | None = None,
    min_score: float = -1.0,
    progress: Progress = silent,
) -> Thesaurus:
    """An entry for every term, commonest first. `min_documents` is as for `neighbours`."""
    top, least = checked("top", top, PER_TERM), support(space, min_documents)
    min_score = checked("min_score", min_score, Number(-1, 1))
    found = Thesaurus(entries(space, headwords(space), top, least, min_score, progress))
    found.min_documents = least
    if outside := len(space.terms) - int(np.count_nonzero(placed_terms(space))):
        message = (
            f"No neighbours for {counted(outside, 'term')} with no weight in the dimensions in use."
        )
        found.notices.append(Notice("no-direction", message, "k", outside))
    return found


def pair_table(found: Iterable[Entry]) -> tuple[list[str], Iterator[tuple[str, str, float, int]]]:
    """A header and a row for each neighbour, which is how a spreadsheet can filter them."""
    rows = (
        (entry.term, *cells)
        for entry in found
        for cells in zip(entry.neighbours, entry.scores, entry.orders, strict=True)
    )
    return ["term", "neighbour", "score", "order"], rows


def headwords(space: Space, containing: str = "") -> Ints:
    """The rows of A, commonest first, but those that start with `containing` before the rest."""
    rows = np.argsort(-document_counts(space), kind="stable")
    if not containing:
        return rows
    terms = space.terms
    matching = [row for row in rows.tolist() if containing in terms[row]]
    matching.sort(key=lambda row: not terms[row].startswith(containing))
    return np.array(matching, np.intp)


def entries(
    space: Space,
    rows: Ints,
    top: int,
    min_documents: int,
    min_score: float = -1.0,
    progress: Progress = silent,
) -> Iterator[Entry]:
    """The entries of some rows of A."""
    terms, counts = space.terms, document_counts(space)
    owners, others, cosines = nearest_pairs(space, rows, top, min_documents, min_score, progress)
    progress("Tracing how the neighbours co-occur", 0.0)
    words, scores = [terms[other] for other in others.tolist()], cosines.tolist()
    orders = pair_orders(space, rows[owners], others).tolist()
    ends = pairwise(np.searchsorted(owners, np.arange(len(rows) + 1)).tolist())
    for row, part in zip(rows.tolist(), starmap(slice, ends), strict=True):
        yield Entry(terms[row], int(counts[row]), words[part], scores[part], orders[part])


def nearest_pairs(
    space: Space, rows: Ints, top: int, min_documents: int, min_score: float, progress: Progress
) -> tuple[Ints, Ints, Floats]:
    """For each neighbour, nearest first: its term's place in `rows`, its own row, their cosine."""
    columns = np.flatnonzero(candidates(space, min_documents))
    targets, placed = Targets(space.unit_terms[columns]), np.flatnonzero(placed_terms(space)[rows])
    # Rounding can carry a cosine just below -1.
    lowest = min_score if min_score > -1 else -2
    step, blocks = max(FEWEST_QUERIES, _BLOCK // max(1, len(columns))), []
    for start in range(0, max(1, len(placed)), step):
        progress("Finding each term's neighbours", start / max(1, len(placed)))
        block = placed[start : start + step]
        found = targets.matches(space.unit_terms[rows[block]], top + 1, lowest)
        owners, others = block[found.queries], columns[found.targets]
        kept = np.flatnonzero(others != rows[owners])
        kept = kept[places_in_runs(owners[kept]) < top]
        blocks.append((owners[kept], others[kept], found.cosines[kept].clip(-1, 1)))
    owners, others, cosines = map(np.concatenate, zip(*blocks, strict=True))
    return owners, others, cosines
