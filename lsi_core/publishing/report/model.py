"""The sections on how the model was made: its dimensions and its settings."""

from itertools import groupby
from typing import Any

from lsi_core.base.declaration import Declaration
from lsi_core.base.notices import counted
from lsi_core.base.results import cell_text
from lsi_core.publishing.report.groups import notes
from lsi_core.publishing.report.markup import Child, Markup, bar, percent, tag
from lsi_core.space.options import Options
from lsi_core.space.space import Space
from lsi_core.topics.dimensions import Dimension, Pole, dimension

_DIMENSIONS = 12
_POLE_WORDS = 5
_LISTED_VALUES = 40


def dimension_section(space: Space) -> Child:
    shown = [dimension(space, n, top=_POLE_WORDS) for n in range(1, min(space.k, _DIMENSIONS) + 1)]
    lead = (
        "The singular value decomposition finds the strongest patterns of word use. Each sets the "
        "words at one pole against those at the other. Its share is σ² over the matrix's sum of "
        f"squares; the {counted(len(space.dimensions), 'dimension')} in use together keep "
        f"{percent(float(space.shares.sum()))}."
    )
    head = tag(
        "tr",
        (tag("th", name, scope="col") for name in ("No.", "Positive pole", "Negative pole")),
        (tag("th.number", name, scope="col") for name in ("σ", "Share")),
    )
    rows = (_dimension(row, shown[0].share) for row in shown)
    rest = f"These are the first {len(shown)} of {space.k:,}." if len(shown) < space.k else ""
    table = tag("table.dimensions", tag("thead", head), tag("tbody", rows))
    return tag("p.lead", lead), tag("div.sheet", table), rest and tag("p.small", rest)


def setting_section(space: Space) -> Child:
    lead = (
        "The same documents under these settings give the same numbers. "
        "Those that differ from the default are marked with a dot."
    )
    stages = groupby(Options.declarations(), lambda declared: declared.stage)
    lists = (
        tag(
            "article",
            tag("h3", stage.capitalize()),
            tag("dl.settings", (_setting(space, declared) for declared in group)),
        )
        for stage, group in stages
    )
    return tag("p.lead", lead), notes(space.notices), tag("div.flow", lists)


def _dimension(row: Dimension, largest: float) -> Markup:
    def words(pole: Pole) -> Child:
        return tag("bdi", ", ".join(word.term for word in pole.terms) or "–")

    return tag(
        "tr",
        tag("th", str(row.number), "" if row.on else " (off)", scope="row"),
        tag("td.positive", words(row.positive)),
        tag("td.negative", words(row.negative)),
        tag("td.number", cell_text(row.strength)),
        tag("td.number", percent(row.share), bar(row.share / largest)),
    )


def _setting(space: Space, declared: Declaration) -> Markup:
    value, vocabulary = getattr(space.options, declared.name), space.vocabulary
    chosen = {"k": space.k, "min_df": vocabulary.min_df, "language": vocabulary.language}
    text = _spelt(value)
    if declared.name in chosen and value != chosen[declared.name]:
        text = f"{chosen[declared.name]} ({'automatic' if text == 'auto' else f'{text} asked'})"
    name = "dd" if value == declared.default else "dd.changed"
    return tag("div", tag("dt", declared.label, title=declared.name), tag(name, text))


def _spelt(value: Any) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, tuple):
        items = [f"{v[0]} × {v[1]:g}" if isinstance(v, tuple) else str(v) for v in value]
        more = f" and {len(items) - _LISTED_VALUES:,} more" if len(items) > _LISTED_VALUES else ""
        return ", ".join(items[:_LISTED_VALUES]) + more or "none"
    return "auto" if value is None else str(value)
