"""Place new documents in a fitted space, and change its documents without fitting again."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from lsi_core.base.corpus import Corpus
from lsi_core.base.errors import EmptyCorpusError
from lsi_core.linalg.arrays import Floats
from lsi_core.linalg.sparse import Sparse
from lsi_core.reading.corpora import joined
from lsi_core.space.annotations import reassigned
from lsi_core.space.space import AnySpace, Space, projected
from lsi_core.text.counting import count_known


@dataclass(frozen=True, eq=False)
class Folded:
    """New documents, a row each: their counts, their columns of A, and the words that A lacks."""

    counts: Sparse
    weights: Sparse
    ignored: list[str]


def fold(space: Space, corpus: Corpus) -> Folded:
    vocabulary = space.vocabulary
    counts, unknown = count_known(vocabulary, corpus)
    rare = np.unique(counts.columns[counts.columns >= vocabulary.indexed])
    ignored = [word for word, _ in unknown.most_common()] + [vocabulary.terms[i] for i in rare]
    return Folded(counts, space.weighting.apply(counts), ignored)


def embed(space: Space, corpus: Corpus) -> Floats:
    """Vectors in the model's scaling. A fitted document gets its own vector."""
    return space.rescaled(projected(fold(space, corpus).weights, space.u))


def with_documents(space: AnySpace, more: Corpus) -> AnySpace:
    """Fold documents in after the others. The dimensions stay as they are."""
    folded, factors = fold(space, more), space.factors
    placed = np.concatenate((factors.documents, projected(folded.weights, factors.terms)))
    return replace(
        space,
        corpus=joined(space.corpus, more),
        counts=replace(space.counts, matrix=space.counts.matrix.stacked(folded.counts)),
        matrix=space.matrix.stacked(folded.weights),
        factors=replace(factors, documents=placed),
        folded=space.folded + len(more),
        ignored=tuple(dict.fromkeys((*folded.ignored, *space.ignored))),
    )


def without_documents(space: AnySpace, ids: Iterable[str]) -> AnySpace:
    """Their judgments go too, or a new document that is given such an id would inherit them."""
    gone = {space.corpus.position(document_id) for document_id in ids}
    kept = [position for position in range(len(space.corpus)) if position not in gone]
    if not kept:
        raise EmptyCorpusError("A model must keep at least one document.")
    names = {space.corpus.ids[position] for position in gone}
    annotations = reassigned(space.annotations, lambda name: None if name in names else name)
    return replace(_taking(space, kept), folded=space.folded + len(gone), annotations=annotations)


def with_edit(space: AnySpace, document_id: str, edited: Corpus) -> AnySpace:
    """Put the one document of `edited` in the place, and under the id, of an existing one.

    If it brings no metadata, the old one's stays.
    """
    order, position = list(range(len(space.corpus))), space.corpus.position(document_id)
    order[position] = len(order)
    edited = replace(edited, metadata=[edited.metadata[0] or space.corpus.metadata[position]])
    changed = _taking(with_documents(space, edited), order)
    return replace(changed, corpus=replace(changed.corpus, ids=space.corpus.ids))


def _taking(space: AnySpace, positions: Sequence[int]) -> AnySpace:
    rows = np.array(positions)
    return replace(
        space,
        corpus=space.corpus.take(positions),
        counts=replace(space.counts, matrix=space.counts.matrix.take_rows(rows)),
        matrix=space.matrix.take_rows(rows),
        factors=replace(space.factors, documents=space.factors.documents[rows]),
    )
