"""Which colour each document gets, by its cluster or by a metadata field, and the legend."""

import json
import math
import re
from collections import Counter
from dataclasses import dataclass
from typing import Any

import numpy as np

from lsi_core.base.corpus import Corpus
from lsi_core.base.errors import NotFoundError
from lsi_core.base.memo import remembered
from lsi_core.base.notices import listed
from lsi_core.base.progress import Progress, silent
from lsi_core.clusters.clustering import assignment, clusters
from lsi_core.linalg.arrays import Floats, Ints
from lsi_core.space.space import Space

CATEGORIES = (
    *("#4c78d8", "#ee8a22", "#2fa587", "#de5560", "#9a6ad6"),
    *("#c9ab1e", "#45b3d9", "#e07fc0", "#9b6e4e", "#7fae3a"),
    *("#b8327f", "#157f92", "#f29b88", "#5e7d1f", "#a3a6f0"),
    *("#b9480f", "#4fcf7f", "#6247c9", "#c9a67c", "#d24fe0"),
)
"""The page's own colours for categories."""

RAMP = ("#6a4fb8", "#3f76c4", "#2a9bb0", "#3fb57f", "#93c23f", "#e8b51c")
"""Low to high: ever lighter, and visible on white and on black."""

OTHER, MISSING = "#626a77", "#9197a1"

_DATE = re.compile(r"\d{4}-\d\d(-\d\d)?(?!\d)")
_ANCHOR_CELLS = 16
_MOST_VALUES = 10


@dataclass(frozen=True)
class Swatch:
    """A line of the legend. Only a group that is `named` gets its label on the map itself."""

    label: str
    colour: str
    size: int
    named: bool = False
    cluster: int | None = None


@dataclass(frozen=True, eq=False)
class Colouring:
    """`codes` holds each document's line of the legend."""

    codes: Ints
    legend: list[Swatch]

    def anchors(self, positions: Floats) -> list[int | None]:
        """For each named group, a document where it is densest. Its mean could be far from all."""
        plane = positions[:, :2]
        placed = np.isfinite(plane[:, 0])
        cell = float(np.ptp(plane[placed], axis=0).max()) / _ANCHOR_CELLS if placed.any() else 0
        groups = (
            np.flatnonzero((self.codes == code) & placed & swatch.named)
            for code, swatch in enumerate(self.legend)
        )
        return [_central(plane, rows, cell or 1) if len(rows) else None for rows in groups]


def colouring(space: Space, field: str | None = None, progress: Progress = silent) -> Colouring:
    """By a metadata field, or else by cluster."""
    if field is not None:
        return _by_field(space.corpus, field)
    found, labels = clusters(space, progress=progress), assignment(space)
    codes, legend = np.full(len(labels), -1), []
    for code, row in enumerate(found):
        codes[labels == row.number - 1] = code
        colour = CATEGORIES[(row.number - 1) % len(CATEGORIES)]
        legend.append(Swatch(row.label, colour, row.size, True, row.number))
    return _with_rest(codes, legend, "No cluster", MISSING)


def uncoloured(space: Space) -> Colouring:
    count = len(space.corpus)
    return Colouring(np.zeros(count, np.int32), [Swatch("Documents", CATEGORIES[0], count)])


@remembered
def _by_field(corpus: Corpus, field: str) -> Colouring:
    if not any(field in metadata for metadata in corpus.metadata):
        names = list(dict.fromkeys(name for metadata in corpus.metadata for name in metadata))
        hint = f"They have {listed(names, 12)}." if names else "They have no metadata."
        raise NotFoundError(f"The documents have no field “{field}”. {hint}", option="colour")
    values = [_texts(metadata.get(field)) for metadata in corpus.metadata]
    sizes = Counter(text for texts in values for text in texts)
    keys = _sort_keys(list(sizes)) if max(map(len, values)) == 1 else None
    found = _ordered(values, sizes, keys) if keys else _categories(values, sizes)
    return _with_rest(found.codes, found.legend, "No value", MISSING)


def _texts(value: Any) -> list[str]:
    items = value if isinstance(value, list | tuple) else [value]
    texts = (
        item.strip() if isinstance(item, str) else json.dumps(item, ensure_ascii=False, default=str)
        for item in items
        if item is not None
    )
    return list(dict.fromkeys(filter(None, texts)))


def _sort_keys(texts: list[str]) -> dict[str, Any] | None:
    """What orders the values, if they are all numbers or all ISO dates."""
    try:
        numbers = {text: float(text) for text in texts}
    except ValueError:
        dates = {text: match[0] for text in texts if (match := _DATE.match(text))}
        return dates if len(dates) == len(texts) else None
    return numbers if all(map(math.isfinite, numbers.values())) else None


def _categories(values: list[list[str]], sizes: Counter[str]) -> Colouring:
    """The commonest values get colours. A document with several takes its commonest."""
    chosen = [max(texts, key=sizes.__getitem__, default=None) for texts in values]
    common = Counter(filter(None, chosen)).most_common(_MOST_VALUES)
    ranks = {name: rank for rank, (name, _) in enumerate(common)}
    codes = np.array([ranks.get(name, len(common)) if name else -1 for name in chosen])
    legend = [Swatch(name, CATEGORIES[ranks[name]], size, named=True) for name, size in common]
    others = int(np.count_nonzero(codes == len(common)))
    return Colouring(codes, legend + ([Swatch("Other", OTHER, others)] if others else []))


def _ordered(values: list[list[str]], sizes: Counter[str], keys: dict[str, Any]) -> Colouring:
    """Ranges of about equal numbers of documents, so that an outlier cannot flatten the rest."""
    tally: Counter[Any] = Counter()
    for text, size in sizes.items():
        tally[keys[text]] += size
    ranges: list[list[Any]] = []
    left, room = tally.total(), 0.0
    for key in sorted(tally):
        if len(tally) <= len(RAMP) or (tally[key] > 2 * room and len(ranges) < len(RAMP)):
            room = left / (len(RAMP) - len(ranges))
            ranges.append([])
        ranges[-1].append(key)
        left, room = left - tally[key], room - tally[key]
    code_of = {key: code for code, members in enumerate(ranges) for key in members}
    legend = []
    for code, members in enumerate(ranges):
        ends = (key if isinstance(key, str) else f"{key:.10g}" for key in (members[0], members[-1]))
        colour = RAMP[round(code * (len(RAMP) - 1) / max(1, len(ranges) - 1))]
        legend.append(
            Swatch(" to ".join(dict.fromkeys(ends)), colour, sum(tally[m] for m in members))
        )
    return Colouring(
        np.array([code_of[keys[texts[0]]] if texts else -1 for texts in values]), legend
    )


def _with_rest(codes: Ints, legend: list[Swatch], label: str, colour: str) -> Colouring:
    size = int(np.count_nonzero(codes < 0))
    rest = [Swatch(label, colour, size)] if size else []
    return Colouring(np.where(codes < 0, len(legend), codes), legend + rest)


def _central(plane: Floats, rows: Ints, cell: float) -> int:
    points = plane[rows]
    cells = ((points - points.min(axis=0)) / cell).astype(np.intp)
    keys = cells[:, 0] * (_ANCHOR_CELLS + 1) + cells[:, 1]
    peak = points[keys == np.bincount(keys).argmax()].mean(axis=0)
    centre = points[np.abs(points - peak).max(axis=1) <= 1.5 * cell].mean(axis=0)
    return int(rows[np.square(points - centre).sum(axis=1).argmin()])
