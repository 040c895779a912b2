"""The vectors of terms or documents, as word2vec text and for the Embedding Projector."""

from collections.abc import Iterator, Sequence

import numpy as np

from lsi_core.base.errors import EmptyCorpusError
from lsi_core.base.notices import Notice, counted, listed
from lsi_core.exports.documents import cluster_labels
from lsi_core.exports.job import Chunks, Job, one_line
from lsi_core.exports.numbers import number_lines
from lsi_core.linalg.arrays import Floats, Ints
from lsi_core.linalg.dense import row_norms
from lsi_core.research.thesaurus import headwords


def word2vec(job: Job) -> Chunks:
    rows, vectors = _placed(job), _vectors(job)
    names = _names(job)
    tokens = _tokens([names[row] for row in rows.tolist()])
    yield f"{len(rows)} {vectors.shape[1]}\n"
    for band in job.bands(len(rows), vectors.shape[1]):
        lines = zip(tokens[band], number_lines(vectors[rows[band]], " "), strict=True)
        yield "".join(f"{token} {numbers}\n" for token, numbers in lines)


def projector_vectors(job: Job) -> Chunks:
    rows, vectors = _placed(job), _vectors(job)
    end = "\n" if vectors.shape[1] > 1 else "\t0\n"  # the Projector needs two dimensions
    for band in job.bands(len(rows), vectors.shape[1]):
        yield "".join(line + end for line in number_lines(vectors[rows[band]], "\t"))


def projector_labels(job: Job) -> Chunks:
    """Terms make one column, and the Projector takes a header only over two or more."""
    rows, corpus = _placed(job).tolist(), job.space.corpus
    if job.options.vectors == "terms":
        yield "".join(f"{one_line(job.space.terms[row])}\n" for row in rows)
        return
    clusters = cluster_labels(job)
    yield "label\tid\tcluster\n"
    for band in job.bands(len(rows), 10):
        cells = ((corpus.label(i), corpus.ids[i], clusters[i][1]) for i in rows[band])
        yield "".join("\t".join(map(one_line, line)) + "\n" for line in cells)


def _names(job: Job) -> Sequence[str]:
    return job.space.terms if job.options.vectors == "terms" else job.space.corpus.ids


def _vectors(job: Job) -> Floats:
    return job.space.term_vectors if job.options.vectors == "terms" else job.space.document_vectors


def _placed(job: Job) -> Ints:
    """The rows that have a direction. Terms come commonest first, as word2vec's readers expect."""
    space, noun = job.space, job.options.vectors.removesuffix("s")
    placed = row_norms(space.unit_terms if noun == "term" else space.unit_documents) > 0
    if not placed.any():
        raise EmptyCorpusError(f"No {noun} has any weight in the dimensions in use.")
    if outside := [_names(job)[row] for row in np.flatnonzero(~placed).tolist()]:
        message = (
            f"Left out {counted(len(outside), noun)} with no weight in the dimensions in use, "
            f"and so no cosine: {listed(outside)}."
        )
        job.notices.append(Notice("no-direction", message, "k", len(outside)))
    rows = headwords(space) if noun == "term" else np.arange(len(placed))
    return rows[placed[rows]]


def _tokens(names: list[str]) -> list[str]:
    """The names without whitespace, and still all different."""
    taken = set(names)

    def spellings(name: str) -> Iterator[str]:
        joined = "_".join(name.split()) or "_"
        yield joined
        yield from (f"{joined}_{number}" for number in range(2, len(names) + 2))

    def token(name: str) -> str:
        if name.split() != [name]:
            name = next(spelling for spelling in spellings(name) if spelling not in taken)
            taken.add(name)
        return name

    return list(map(token, names))
