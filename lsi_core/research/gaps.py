"""The terms closest to a draft or a document: those that it has, and those that it lacks."""

from dataclasses import dataclass

import numpy as np

from lsi_core.base.declaration import checked
from lsi_core.base.errors import OptionError
from lsi_core.base.kinds import COUNT, Text
from lsi_core.base.memo import remembered
from lsi_core.base.notices import Notice
from lsi_core.base.results import html_table, tabulate
from lsi_core.linalg.arrays import Ints, Mask
from lsi_core.research.cosines import best, cosines
from lsi_core.research.placing import place
from lsi_core.research.support import candidates, document_counts, support
from lsi_core.space.space import Space, ignored_notices
from lsi_core.text.tokens import is_number
from lsi_core.text.vocabulary import Vocabulary


@dataclass(frozen=True)
class CloseTerm:
    """`score` is the cosine with the text, and `uses` how often the text has the term."""

    term: str
    score: float
    uses: int
    documents: int


@dataclass(frozen=True)
class Gaps:
    """Of the `closest` terms overall, the text has `covered`."""

    has: list[CloseTerm]
    lacks: list[CloseTerm]
    closest: int
    covered: int
    min_documents: int
    notices: list[Notice]

    def _repr_html_(self) -> str:
        has, lacks = (
            html_table(*tabulate(self.has)),
            html_table(*tabulate(self.lacks), self.notices),
        )
        return f"<h4>Has</h4>{has}<h4>Lacks</h4>{lacks}"


def gaps(
    space: Space,
    text: str | None = None,
    *,
    document_id: str | None = None,
    top: int = 15,
    min_documents: int | None = None,
) -> Gaps:
    """The `top` closest terms that a text, or the document with this id, has, and that it lacks.

    `min_documents` is as for `neighbours`, and applies only to the terms that it lacks.
    Numbers are never suggested.
    """
    if (text is None) == (document_id is None):
        raise OptionError("Give either a text or the id of a document.")
    top, least = checked("top", top, COUNT), support(space, min_documents)
    if document_id is not None:
        position, notices = space.corpus.position(document_id), []
        direction, (held, counts) = (
            space.unit_documents[position],
            space.counts.matrix.row(position),
        )
    else:
        directions, folded = place(space, [checked("text", text, Text())])
        direction, (held, counts) = directions[0], folded.counts.row(0)
        notices = ignored_notices(folded.ignored)
    if not direction.any():
        message = "This text has no term with weight in the dimensions in use, so none is close."
        return Gaps([], [], 0, 0, least, [Notice("no-direction", message), *notices])

    uses = np.zeros(len(space.vocabulary))
    uses[held] = counts
    scores, documents = cosines(space.unit_terms, direction), document_counts(space)
    present = uses[: len(scores)] > 0
    has = candidates(space, 0) & present
    # Rounding leaves a term at a right angle with a cosine either side of zero.
    lacks = candidates(space, least) & ~present & _is_word(space.vocabulary) & (scores >= 5e-5)

    def described(rows: Ints) -> list[CloseTerm]:
        return [
            CloseTerm(space.terms[i], float(scores[i]), int(np.ceil(uses[i])), int(documents[i]))
            for i in rows.tolist()
        ]

    closest = best(scores, has | lacks, top)
    return Gaps(
        described(best(scores, has, top)),
        described(best(scores, lacks, top)),
        len(closest),
        int(np.count_nonzero(present[closest])),
        least,
        notices,
    )


@remembered
def _is_word(vocabulary: Vocabulary) -> Mask:
    terms = vocabulary.terms[: vocabulary.indexed]
    return np.array([term[0].isalpha() or not is_number(term) for term in terms])
