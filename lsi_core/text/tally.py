"""From the terms met in each text to rows of counts."""

import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal

import numpy as np

from lsi_core.linalg.arrays import Ints
from lsi_core.linalg.sparse import Sparse
from lsi_core.text.gathering import gather
from lsi_core.text.runs import Run, RunFinder
from lsi_core.text.scanning import Batch

# NumPy's default sort is the fast one only where the processor has vector instructions.
_SORT: Literal["stable", "quicksort"] = "stable" if sys.platform == "emscripten" else "quicksort"


def count_batches(
    batches: Iterable[Batch],
    word_terms: Ints,
    runs: Mapping[Run, int],
    weights: Sequence[float],
    width: int,
    with_words: bool = True,
) -> Iterator[Sparse]:
    """A block of rows for each batch."""
    finder = RunFinder(runs)
    for batch in batches:
        terms = gather(word_terms, batch.tokens)
        counted = np.flatnonzero(terms >= 0) if with_words else np.empty(0, np.intp)
        words = Batch(gather(terms, counted), np.searchsorted(counted, batch.starts))
        found = [(words.token_texts(), words.tokens)]
        if runs:
            found += finder.occurrences(batch.token_texts(), terms)
        texts, terms = map(np.concatenate, zip(*found, strict=True))
        yield _tally(texts, terms, weights, (len(batch.starts) - 1) // len(weights), width)


def _tally(texts: Ints, terms: Ints, weights: Sequence[float], height: int, width: int) -> Sparse:
    """Count occurrences of `terms` in `texts`, of which each document has one per weight."""
    documents = texts // len(weights) if len(weights) > 1 else texts
    bits = width.bit_length()
    kind: type[np.signedinteger] = np.int32 if height << bits < 2**31 else np.int64
    keys = documents.astype(kind) << bits | terms
    if all(weight == 1 for weight in weights):
        keys.sort(kind=_SORT)
        firsts = _run_starts(keys)
        counts = np.diff(firsts, append=len(keys))
    else:
        order = np.argsort(keys, kind="stable")
        keys = keys[order]
        firsts = _run_starts(keys)
        counts = np.add.reduceat(np.array(weights)[texts[order] % len(weights)], firsts)
    keys = gather(keys, firsts)
    starts = np.searchsorted(keys, np.arange(height + 1).astype(kind) << bits)
    columns = (keys & (1 << bits) - 1).astype(np.int32, copy=False)
    return Sparse(starts, columns, counts.astype(np.float32), width)


def renumbered(block: Sparse, numbers: Ints, indexed: int) -> Sparse:
    """The block with new column numbers, which keep their order below `indexed` and above it."""
    columns = gather(numbers, block.columns)
    # A batch has under 32,768 documents, and NumPy sorts 16-bit keys by radix.
    halves = np.repeat(np.arange(0, 2 * block.height, 2, dtype=np.uint16), block.row_sizes)
    order = np.argsort(halves + (columns >= indexed), kind="stable")
    return Sparse(block.starts, gather(columns, order), gather(block.values, order), block.width)


def stack(blocks: Sequence[Sparse], width: int) -> Sparse:
    sizes = np.concatenate([[0], *(block.row_sizes for block in blocks)])
    columns = np.concatenate([np.empty(0, np.int32), *(block.columns for block in blocks)])
    values = np.concatenate([np.empty(0, np.float32), *(block.values for block in blocks)])
    return Sparse(np.cumsum(sizes), columns, values, width)


def _run_starts(keys: Ints) -> Ints:
    changes = np.ones(len(keys), bool)
    np.not_equal(keys[1:], keys[:-1], out=changes[1:])
    return np.flatnonzero(changes)
