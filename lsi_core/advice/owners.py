"""Dimensions that are spent on one rare word or one document."""

from typing import Any

import numpy as np

from lsi_core.advice.findings import Finding, Fix, Passed
from lsi_core.advice.leaders import leaders
from lsi_core.advice.vocabulary import can_stop, term_statistics
from lsi_core.base.notices import counted, listed
from lsi_core.space.dimensions import automatic_k
from lsi_core.space.space import Space

OWNING = 0.6
"""The share of a dimension, u² or v², from which one term or document owns it."""

RARE = 5
RARE_SHARE = 0.002
"""A word is rare in up to `RARE` documents, or in up to this share of a large corpus."""


def check_rare_words(space: Space) -> Finding | Passed:
    documents, size = term_statistics(space.counts).documents, len(space.corpus)
    rare = max(min(RARE, size / 20), RARE_SHARE * size)
    rows: list[dict[str, Any]] = [
        {
            "term": space.terms[terms[0]],
            "documents": int(documents[terms[0]]),
            "dimension": number,
            "share": float(shares[0]),
        }
        for number, terms, shares in leaders(space)[: _strong(space)]
        if shares[0] >= OWNING and documents[terms[0]] <= rare
    ]
    rows = [row for row in rows if can_stop(space, row["term"])]
    if not rows:
        return Passed("rare-word", "No strong dimension belongs to one rare word.")
    words = list(dict.fromkeys(row["term"] for row in rows))
    if space.options.global_weight == "inverse-df":
        fix = Fix("Use entropy weights, which favour rare words less", {"global_weight": "entropy"})
    elif all(row["documents"] == 1 for row in rows) and not space.options.keep_words:
        fix = Fix("Keep words of a single document out of the matrix", {"min_df": 2})
    else:
        fix = Fix(f"Leave out {listed(words, 3)}", stop_words=tuple(words))
    first = rows[0]
    return Finding(
        "rare-word",
        f"{'A rare word owns' if len(rows) == 1 else 'Rare words own'} {_which(rows)}",
        f"“{first['term']}” is in only {counted(first['documents'], 'document')}, yet makes up "
        f"{first['share']:.0%} of dimension {first['dimension']}. Such a dimension relates no "
        "words to each other, and takes the place of one that would.",
        fix,
        rows,
    )


def check_lone_documents(space: Space) -> Finding | Passed:
    corpus, rows = space.corpus, list[dict[str, Any]]()
    squares = np.square(space.coordinates[:, : _strong(space)])
    highest, totals = squares.max(axis=0), squares.sum(axis=0, dtype=np.float64)
    for column in np.flatnonzero(highest > OWNING * totals).tolist():
        owner = int(squares[:, column].argmax())
        rows.append(
            {
                "id": corpus.ids[owner],
                "text": corpus.label(owner),
                "words": round(float(space.counts.matrix.row(owner)[1].sum())),
                "dimension": int(space.dimensions[column]) + 1,
                "share": float(highest[column] / totals[column]),
            }
        )
    if not rows:
        return Passed("lone-document", "No strong dimension belongs to one document.")
    if space.options.normalize != "cosine":
        fix = Fix("Give every document the same weight", {"normalize": "cosine"})
    elif len(rows) < len(space.dimensions):
        numbers = tuple(row["dimension"] for row in rows)
        fix = Fix(f"Switch off {_which(rows)}", switch_off=numbers)
    else:
        return Passed("lone-document", "The documents share too few words to have patterns.")
    first = rows[0]
    return Finding(
        "lone-document",
        f"{'One document owns' if len(rows) == 1 else 'Single documents own'} {_which(rows)}",
        f"Document “{first['id']}”, with {counted(first['words'], 'counted word')}, makes up "
        f"{first['share']:.0%} of dimension {first['dimension']}. Such a dimension describes that "
        "document, not a pattern that several share.",
        fix,
        rows,
    )


def _strong(space: Space) -> int:
    """Far down the spectrum every dimension is some document's own. That is a matter of k."""
    return automatic_k(space.matrix.height, space.matrix.width)


def _which(rows: list[dict[str, Any]]) -> str:
    return f"dimension {rows[0]['dimension']}" if len(rows) == 1 else f"{len(rows)} dimensions"
