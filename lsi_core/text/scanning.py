"""Tokenise a whole corpus without making a Python object for each word in it.

NumPy cuts the UTF-8 bytes into chunks, only where the tokeniser is sure to cut, and numbers them.
The tokeniser then sees each distinct chunk once. So the result is the tokeniser's own, and a
curly quote or an accent slows down nothing but the first sight of its chunk.
"""

import string
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np

from lsi_core.base.progress import Progress, silent
from lsi_core.linalg.arrays import Ints
from lsi_core.text.chunk_words import ChunkWords
from lsi_core.text.chunks import PADDING, ChunkNumbers
from lsi_core.text.tokens import tokenise

# Small enough that a batch's arrays stay in the processor's cache.
_BATCH_CHARACTERS = 1 << 18
_DOCUMENT_OVERHEAD = 16
_SOLID = bytes(code >= ord("0") or code in b"+#" for code in range(256))


@dataclass(frozen=True)
class Batch:
    """Some documents, field by field: text i holds `tokens[starts[i]:starts[i + 1]]`."""

    tokens: Ints
    starts: Ints

    def token_texts(self) -> Ints:
        """The text of each token."""
        return np.repeat(np.arange(len(self.starts) - 1, dtype=np.int32), np.diff(self.starts))


@dataclass(frozen=True)
class Scan:
    """A token is a position in `words`. The first word is `BREAK`."""

    words: list[str]
    batches: list[Batch]

    def frequencies(self) -> Ints:
        totals = np.zeros(len(self.words), np.int64)
        for batch in self.batches:
            np.add.at(totals, batch.tokens, np.int64(1))
        return totals


def scan(
    columns: Sequence[Sequence[str]], language: str, breaks: bool, progress: Progress = silent
) -> Scan:
    """The tokens of each document's texts, one from each column."""
    table = _byte_table(language, breaks)
    sizes = _document_sizes(columns)
    chunks = ChunkNumbers(int(sizes.sum()))
    batches = []
    for first, last in _batch_bounds(sizes):
        progress("Reading words", first / len(columns[0]))
        texts = [""] * ((last - first) * len(columns))
        for field, column in enumerate(columns):
            texts[field :: len(columns)] = column[first:last]
        encoded = _encoded(texts)
        data = b" ".join([b"", *encoded]).translate(table)
        offsets = np.cumsum(np.fromiter(map(len, [b"", *encoded]), np.intp) + 1)
        tokens, text_starts = [], np.zeros(len(offsets), np.intp)
        for shift, window in _windows(data):
            starts, ends = _cut(window, breaks)
            tokens.append(chunks.number(window, starts, ends))
            text_starts += np.searchsorted(starts, offsets - shift)
        batches.append(Batch(np.concatenate(tokens), text_starts))
    words = ChunkWords(chunks, language, breaks)
    for position, batch in enumerate(batches):
        batches[position] = Batch(*words.expand(batch.tokens, batch.starts))
    return Scan(words.words, batches)


def _encoded(texts: list[str]) -> list[bytes]:
    try:
        return list(map(str.encode, texts))
    except UnicodeEncodeError:  # Half a surrogate pair is no part of a word.
        return [text.encode("utf-8", "replace") for text in texts]


def _document_sizes(columns: Sequence[Sequence[str]]) -> Ints:
    sizes = np.full(len(columns[0]), _DOCUMENT_OVERHEAD, np.int64)
    for column in columns:
        sizes += np.fromiter(map(len, column), np.int64, len(sizes))
    return sizes


def _batch_bounds(sizes: Ints) -> Iterator[tuple[int, int]]:
    firsts = np.flatnonzero(np.diff(np.cumsum(sizes) // _BATCH_CHARACTERS, prepend=-1))
    return pairwise([*firsts.tolist(), len(sizes)])


def _windows(data: bytes) -> Iterator[tuple[int, bytes]]:
    """Where each part of the data starts, and its bytes: a book is not cut up all at once."""
    start = 0
    while (end := data.find(b" ", start + 2 * _BATCH_CHARACTERS)) > 0:
        yield start, data[start:end] + PADDING
        start = end
    yield start, data[start:] + PADDING


@cache
def _byte_table(language: str, breaks: bool) -> bytes:
    """Lowers ASCII letters, and blanks the ASCII characters that the tokeniser has no use for."""
    kept = string.ascii_letters + string.digits + "'`.,+#"
    table = bytearray(range(256))
    for code, character in enumerate(map(chr, range(128))):
        if character in kept:
            table[code] = ord(character.lower())
        else:
            table[code] = ord("!" if breaks and tokenise(character, breaks=True) else " ")
    table[ord("`")] = ord("'")
    if language == "turkish":
        table[ord("I")] = ord("I")
    return bytes(table)


def _cut(data: bytes, breaks: bool) -> tuple[Ints, Ints]:
    """Where the chunks start and end. `data` starts and ends with a space."""
    codes = np.frombuffer(data, np.uint8)
    inside = codes > ord(" ")
    if not breaks:
        # A full stop, comma or apostrophe matters only with part of a word on both sides.
        solid = np.frombuffer(data.translate(_SOLID), bool)
        inside[1:-1] &= solid[1:-1] | (solid[:-2] & solid[2:])
    edges = np.flatnonzero(inside[1:] != inside[:-1])
    return edges[::2] + 1, edges[1::2] + 1
