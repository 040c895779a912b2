"""The options of searching. A model stores them as its defaults; changing them needs no refit."""

from dataclasses import dataclass

from lsi_core.base.declaration import OptionGroup, option
from lsi_core.base.kinds import Choice, Flag


@dataclass(frozen=True, kw_only=True)
class SearchOptions(OptionGroup):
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
    )
    fix_typos: bool = option(
        True, Flag(), label="Repair typos", help="Replace an unknown word by the nearest known one."
    )
