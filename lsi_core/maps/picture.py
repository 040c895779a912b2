"""A map as SVG, with no script, style sheet or id, so that it can stand inside any page.

It is drawn for white paper. A page gives it other colours through the classes that name each
part's role, such as `fill-ink` and `stroke-paper`, since any rule overrides an attribute.
"""

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from lsi_core.base.corpus import shortened
from lsi_core.linalg.arrays import Floats
from lsi_core.maps.colouring import CATEGORIES
from lsi_core.maps.lettering import Lettering, escaped, text_width
from lsi_core.maps.views import query_scale, term_scale

if TYPE_CHECKING:
    from lsi_core.maps.chart import Map

_WIDTH, _HEIGHT, _MARGIN = 900, 640, 70
_ROLES = {
    "paper": "#fff",
    "ink": "#1b1e24",
    "muted": "#5b616c",
    "line": "#c6c7c6",
    "query": "#b3261e",
}
_TERMS_TRIED, _TERMS_SHOWN = 400, 60
_MOST_BESIDE_LABELS = 1000
_STRETCH = np.array([1.45, 1])
"""The layout has no angles to keep, so it may fill the picture."""

_LEGEND_COLUMNS, _LEGEND_ROW = 3, 20


def picture(chart: "Map", few: bool) -> str:
    """With `few` documents, each is named, and drawn as a vector if the map is on axes."""
    documents, terms = chart.documents[:, :2], chart.terms[:_TERMS_TRIED, :2]
    query = np.zeros((0, 2)) if chart.query is None else chart.query[None, :2]
    notes = []
    origin: Floats = np.zeros((int(bool(chart.dimensions)), 2))
    if chart.dimensions:
        scales = term_scale(documents, terms), query_scale(documents, query.sum(axis=0))
        terms, query = terms * scales[0], query * scales[1]
        named = zip(("Terms are", "The query is"), scales, strict=True)
        notes = [
            f"{what} drawn at {scale:g} times the length." for what, scale in named if scale != 1
        ]
    else:
        documents, terms, query = documents * _STRETCH, terms * _STRETCH, query * _STRETCH
    documents, terms, query, origin = _fitted(documents, terms, query, origin)
    sheet = Lettering(_WIDTH, _HEIGHT)
    parts = list(_axes(chart.dimensions, origin, sheet))
    for ends, colour in ((documents, CATEGORIES[0]), (terms, "line")) if few else ():
        parts += [_line(start, end, colour) for start in origin for end in ends]
    parts += [_line(start, end, "query") for start in origin for end in query]
    size = 9 if few else min(7, max(2, 200 / math.sqrt(len(documents))))
    for code, swatch in reversed(list(enumerate(chart.colours.legend))):
        parts.append(_dots(documents[chart.colours.codes == code], swatch.colour, size))
    parts += [_dots(terms, "muted", 5) if few else "", _dots(query, "query", 11)]
    parts += _labels(chart, few, sheet, documents, terms, query)
    legend = [] if len(chart.colours.legend) < 2 else chart.colours.legend
    for place, swatch in enumerate(legend):
        row, column = divmod(place, _LEGEND_COLUMNS)
        x, y = 20 + column * _WIDTH / _LEGEND_COLUMNS, _HEIGHT + 10 + row * _LEGEND_ROW
        parts.append(_dots(np.array([[x, y]]), swatch.colour, 10))
        parts.append(_text(f"{shortened(swatch.label, 32)} ({swatch.size:,})", x + 11, y + 4))
    height = _HEIGHT + 30 + _LEGEND_ROW * math.ceil(len(legend) / _LEGEND_COLUMNS)
    parts.append(_text(" ".join(notes), 14, height - 12, "muted"))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height}" '
        f'width="{_WIDTH}" height="{height}" role="img" aria-label="Map of the documents" '
        'font-family="system-ui, sans-serif" font-size="12" stroke-linecap="round" '
        f'stroke-linejoin="round"><rect width="100%" height="100%" {_paint("fill", "paper")}/>'
        f"{''.join(parts)}</svg>\n"
    )


def _fitted(*layers: Floats) -> list[Floats]:
    """In pixels, on one scale for both axes, so that angles are true."""
    every = np.vstack(layers) if any(map(len, layers)) else np.zeros((1, 2))
    low, high = every.min(axis=0), every.max(axis=0)
    size = np.array([_WIDTH, _HEIGHT])
    unit = float(((high - low) / (size - 2 * _MARGIN)).max()) or 1.0
    return [(layer - (low + high) / 2) * [1 / unit, -1 / unit] + size / 2 for layer in layers]


def _axes(dimensions: tuple[int, ...], origin: Floats, sheet: Lettering) -> Iterator[str]:
    for x, y in origin.tolist():
        yield f'<path d="M0 {y:.1f}H{_WIDTH}M{x:.1f} 0V{_HEIGHT}" {_paint("stroke", "line")}/>'
        for number, end in zip(dimensions, ((_WIDTH - 50, y), (x, 12)), strict=False):
            yield _label(sheet, [f"Dimension {number}"], np.array(end), 2, "muted", leader=False)


def _labels(
    chart: "Map", few: bool, sheet: Lettering, documents: Floats, terms: Floats, query: Floats
) -> Iterator[str]:
    marks = np.vstack((query, documents, terms)) if few else query
    sheet.taken += [(x - 4, y - 4, x + 4, y + 4) for x, y in marks.tolist()]
    for at in query:
        yield _label(sheet, [f"“{chart.query_text}”"], at, 6, "query", bold=True)
    if few:
        names = [f"d{name}" if name.isdecimal() else name for name in chart.ids]
        yield from (_label(sheet, *pile, 8, bold=True) for pile in _piles(names, documents))
        yield from (_label(sheet, *pile, 8, "muted") for pile in _piles(chart.words, terms))
        return
    for swatch, row in zip(chart.colours.legend, chart.colours.anchors(documents), strict=True):
        if row is not None:
            name = swatch.label.split(", ")[:2] if swatch.cluster else [swatch.label]
            # A label would hide a small group, so it goes above or below.
            shifts = (0, -16, 16) if len(documents) > _MOST_BESIDE_LABELS else (-40, 40, 0)
            spots = documents[row] + np.outer(shifts, (0, 1))
            yield next(filter(None, (_label(sheet, name, at, 0, bold=True) for at in spots)), "")
    words = zip(chart.words, terms, strict=False)
    yield from list(filter(None, (_label(sheet, [w], at, 0, "muted") for w, at in words)))[
        :_TERMS_SHOWN
    ]


def _piles(names: list[str], points: Floats) -> Iterator[tuple[list[str], Floats]]:
    """Names that share a spot make one label, a line each."""
    left = np.ones(len(points), bool)
    for first, point in enumerate(points):
        if left[first]:
            rows = np.flatnonzero(left & (np.abs(points - point).max(axis=1) < 2))
            left[rows] = False
            pile, per_line = [names[row] for row in rows.tolist()], math.ceil(len(rows) / 12)
            yield [", ".join(pile[i : i + per_line]) for i in range(0, len(pile), per_line)], point


def _label(
    sheet: Lettering,
    lines: list[str],
    at: Floats,
    rings: int,
    colour: str = "ink",
    *,
    bold: bool = False,
    leader: bool = True,
) -> str:
    """Nothing, if there is no room."""
    lines = [shortened(line, 40) for line in lines]
    width = max(text_width(line, 13 if bold else 12) for line in lines) + 4
    box = sheet.claim(float(at[0]), float(at[1]), width, 15 * len(lines), rings)
    if box is None:
        return ""
    nearest = np.clip(at, box[:2], box[2:])
    lead = _line(at, nearest, "line") if leader and np.abs(nearest - at).max() > 10 else ""
    texts = (
        _text(line, (box[0] + box[2]) / 2, box[1] + 11.5 + 15 * row, colour)
        for row, line in enumerate(lines)
    )
    return (
        f'{lead}<g text-anchor="middle" font-weight="{600 if bold else 400}" '
        f'{_paint("stroke", "paper")} stroke-width="3" paint-order="stroke">{"".join(texts)}</g>'
    )


def _paint(how: str, colour: str) -> str:
    """The attributes of a `fill` or a `stroke`, in a role's colour or in a group's own."""
    if colour in _ROLES:
        return f'{how}="{_ROLES[colour]}" class="{how}-{colour}"'
    return f'{how}="{colour}"'


def _text(text: str, x: float, y: float, colour: str = "ink") -> str:
    place = f'x="{x:.1f}" y="{y:.1f}"'
    return f"<text {place} {_paint('fill', colour)}>{escaped(text)}</text>" if text else ""


def _line(start: Floats, end: Floats, colour: str) -> str:
    path = f"M{start[0]:.1f} {start[1]:.1f}L{end[0]:.1f} {end[1]:.1f}"
    return f'<path d="{path}" {_paint("stroke", colour)}/>'


def _dots(points: Floats, colour: str, size: float) -> str:
    """One path of round-capped strokes, with one dot for all the points on a pixel."""
    pixels = np.rint(points).astype(np.int32)
    keys = np.unique(pixels[:, 1] * (_WIDTH + 1) + pixels[:, 0]).tolist()
    moves = "".join(f"M{key % (_WIDTH + 1)} {key // (_WIDTH + 1)}h0" for key in keys)
    paint = _paint("stroke", colour)
    return f'<path d="{moves}" {paint} stroke-width="{size:.1f}"/>' if moves else ""
