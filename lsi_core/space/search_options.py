"""The options of searching. A model stores them as its defaults; changing them needs no refit."""

from dataclasses import dataclass

from lsi_core.base.declaration import OptionGroup, option
from lsi_core.base.kinds import Choice, Flag, Number


@dataclass(frozen=True, kw_only=True)
class SearchOptions(OptionGroup):
    """How a query is answered."""

    stage = "search"

    rank: str = option(
        "hybrid",
        Choice(
            {
                "hybrid": "Keywords and meaning together, sharpened by the best matches",
                "cosine": "The angle between the query and the document in the k dimensions",
                "sum": "The query's weights times the document's column of A_k",
                "keyword": "BM25: only documents that hold a word of the query",
            }
        ),
        label="Ranking",
        help="How documents are scored against the query.",
        common=True,
    )
    min_score: float | None = option(
        None,
        Number(-1e9, 1e9),
        label="Lowest score",
        help="Leave out results that score less than this.",
    )
    latent_share: float = option(
        0.33,
        Number(0, 1),
        label="Share of meaning",
        help="How much of a hybrid score comes from the dimensions. Keywords give the rest.",
    )
    expansion: float = option(
        0.8,
        Number(0, 1),
        label="Expansion",
        help="How far a hybrid query moves towards its best matches. 0 adds none of their words.",
    )
    fix_typos: bool = option(
        True, Flag(), label="Repair typos", help="Replace an unknown word by the nearest known one."
    )
