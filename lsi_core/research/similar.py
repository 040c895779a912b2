"""The documents nearest to a document."""

from dataclasses import dataclass

from lsi_core.base.declaration import checked
from lsi_core.base.kinds import COUNT
from lsi_core.base.memo import remembered
from lsi_core.base.notices import Notice
from lsi_core.base.results import Results
from lsi_core.linalg.arrays import Mask
from lsi_core.linalg.dense import row_norms
from lsi_core.research.cosines import best, cosines
from lsi_core.space.space import Space


@dataclass(frozen=True)
class ScoredDocument:
    id: str
    score: float
    label: str


def similar(space: Space, document_id: str, *, top: int = 10) -> Results[ScoredDocument]:
    """The other documents, nearest by cosine first."""
    top, position = checked("top", top, COUNT), space.corpus.position(document_id)
    others = placed_documents(space).copy()
    if not others[position]:
        has_terms = space.matrix.row(position)[1].any()
        reason = "lies outside the dimensions in use" if has_terms else "has no weighted terms"
        message = f"Document “{document_id}” {reason}, so it has no cosine with any other."
        return Results(notices=[Notice("no-direction", message, "k" if has_terms else None)])
    others[position] = False
    scores, corpus = cosines(space.unit_documents, space.unit_documents[position]), space.corpus
    return Results(
        ScoredDocument(corpus.ids[i], float(scores[i]), corpus.label(i))
        for i in best(scores, others, top).tolist()
    )


@remembered
def placed_documents(space: Space) -> Mask:
    """The documents that have a direction in the dimensions in use."""
    return row_norms(space.unit_documents) > 0
