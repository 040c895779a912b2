"""Whole matrices: any of them as CSV, and the sparse ones as Matrix Market."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from lsi_core.base.errors import OptionError
from lsi_core.exports.job import Chunks, Job, one_line
from lsi_core.exports.numbers import joined, number_cells, number_lines
from lsi_core.exports.spreadsheet import cell, csv_chunks
from lsi_core.linalg.sparse import Sparse
from lsi_core.tables.table import table

SPARSE = ("a", "counts")


def csv(job: Job) -> Chunks:
    whole = table(job.space, job.options.matrix or "ak")
    yield from csv_chunks([whole.matrix.rows.removesuffix("s"), *whole.columns], [])
    for band in job.bands(*whole.shape):
        part = replace(whole, row_positions=whole.row_positions[band])
        lines = zip(part.rows, number_lines(part.values, ","), strict=True)
        yield "".join(f"{cell(name)},{numbers}\r\n" for name, numbers in lines)


def matrix_market(job: Job) -> Chunks:
    """Terms by documents, in the coordinate format, whose indices start at 1."""
    matrix = _sparse(job)
    matrix = matrix.where(matrix.values != 0)
    yield (
        "%%MatrixMarket matrix coordinate real general\n"
        "% A row per term and a column per document\n"
        f"{matrix.width} {matrix.height} {len(matrix.values)}\n"
    )
    documents = matrix.entry_rows()
    indices = np.array([b"%d" % (i + 1) for i in range(max(matrix.width, matrix.height))])
    for band in job.bands(len(documents), 3):
        places = indices[matrix.columns[band]], indices[documents[band]]
        yield joined(np.column_stack((*places, number_cells(matrix.values[band]))), " ")


def term_names(job: Job) -> Chunks:
    return _names(job, job.space.terms)


def document_ids(job: Job) -> Chunks:
    return _names(job, job.space.corpus.ids)


def _names(job: Job, names: Sequence[str]) -> Iterator[str]:
    for band in job.bands(len(names), 1):
        yield "".join(f"{one_line(name)}\n" for name in names[band])


def _sparse(job: Job) -> Sparse:
    space, name = job.space, job.options.matrix or SPARSE[0]
    if name not in SPARSE:
        message = f"matrix must be a or counts, not {name}, which is dense. Export it as csv."
        raise OptionError(message, option="matrix")
    return space.matrix if name == "a" else space.counts.matrix.first_columns(len(space.terms))
