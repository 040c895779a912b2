"""The options of exporting. Each format takes a few of them."""

from dataclasses import dataclass

from lsi_core.base.declaration import OptionGroup, option
from lsi_core.base.kinds import Choice, Number, Text
from lsi_core.tables.matrices import MATRIX


@dataclass(frozen=True, kw_only=True)
class ExportOptions(OptionGroup):
    stage = "export"

    matrix: str | None = option(
        None,
        MATRIX,
        label="Matrix",
        help="For csv, any matrix (ak unless set). For matrix-market, a (unless set) or counts.",
    )
    vectors: str = option(
        "terms",
        Choice({"terms": "Terms", "documents": "Documents"}),
        label="Vectors of",
        help="For word2vec and projector, whose vectors to write.",
    )
    min_score: float = option(
        0.8,
        Number(0, 1),
        label="Lowest cosine",
        help="For synonyms when none were reviewed, how close a neighbour must be.",
    )
    index: str | None = option(
        None,
        Text(),
        label="Index",
        help="For bulk, the index to name in each action. Without it, name the index in the URL.",
    )
    query: str | None = option(
        None, Text(), label="Query to search", help="For python, a query to search for."
    )
    term: str | None = option(
        None, Text(), label="Term", help="For python, a term whose neighbours to list."
    )
