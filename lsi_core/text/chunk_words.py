"""From the distinct chunks of a corpus to its words: the tokeniser sees each chunk once."""

from collections import defaultdict
from itertools import compress, count

import numpy as np

from lsi_core.linalg.arrays import Ints
from lsi_core.text.chunks import PADDING, ChunkNumbers
from lsi_core.text.gathering import gather
from lsi_core.text.tokens import BREAK, fold, word_bounds

_CHUNKS_AT_ONCE = 2_000


class ChunkWords:
    """The words of each distinct chunk. Most have one; a dash has none, and “and–or” has two."""

    def __init__(self, numbering: ChunkNumbers, language: str, breaks: bool) -> None:
        chunks = numbering.chunks()
        # Lower-case ASCII letters and digits are a word as they stand.
        plain = np.fromiter(map(bytes.isalnum, chunks), bool, len(chunks))
        if language == "turkish":
            plain &= np.array([b"I" not in chunk for chunk in chunks], bool)
        words = [BREAK, *map(bytes.decode, compress(chunks, plain.tolist()))]
        self._sizes = np.ones(len(chunks), np.int32)
        rest = np.flatnonzero(~plain)
        parts = []
        for positions in np.array_split(rest, len(rest) // _CHUNKS_AT_ONCE + 1):
            data = b" ".join(map(chunks.__getitem__, positions.tolist())) + PADDING
            starts, ends, owners = _word_bytes(data, language, breaks)
            # Words are numbered like chunks, as those of an unspaced script repeat in many.
            parts.append(numbering.number(data, starts, ends))
            self._sizes[positions] = np.bincount(owners, minlength=len(positions))
        self.words, found = _folded(np.concatenate(parts), numbering.chunks(), words, language)
        self._tokens = np.append(np.arange(len(words), dtype=np.int32), found)
        # Where each chunk's words start in `_tokens`.
        self._starts = np.cumsum(plain)
        self._starts[rest] = len(words) + np.cumsum(self._sizes[rest]) - self._sizes[rest]
        self._only = np.where(self._sizes == 1, gather(self._tokens, self._starts), -1)

    def expand(self, chunks: Ints, text_starts: Ints) -> tuple[Ints, Ints]:
        """The words in place of the chunks, and where the texts then start."""
        tokens = gather(self._only, chunks)
        odd = np.flatnonzero(tokens < 0)
        if not len(odd):
            return tokens, text_starts
        chunks = chunks[odd]
        sizes = self._sizes[chunks]
        repeats = np.ones(len(tokens), np.intp)
        repeats[odd] = sizes
        tokens = np.repeat(tokens, repeats)
        shifts = np.repeat(self._starts[chunks] - np.cumsum(sizes) + sizes, sizes)
        tokens[tokens < 0] = self._tokens[shifts + np.arange(len(shifts))]
        return tokens, np.append(0, np.cumsum(repeats))[text_starts]


def _word_bytes(data: bytes, language: str, breaks: bool) -> tuple[Ints, Ints, Ints]:
    """The byte offsets of the words in chunks joined by spaces, and which chunk each is in."""
    codes = np.frombuffer(data, np.uint8)
    characters = np.flatnonzero(codes & 0xC0 != 0x80)
    starts, ends = (characters[bound] for bound in word_bounds(data.decode(), language, breaks))
    return starts, ends, np.searchsorted(np.flatnonzero(codes == ord(" ")), starts)


def _folded(
    parts: Ints, spellings: list[bytes], known: list[str], language: str
) -> tuple[list[str], Ints]:
    """The `known` words and then the new ones as they come, and each part's place among them."""
    firsts = np.full(len(spellings), len(parts))
    np.minimum.at(firsts, parts, np.arange(len(parts)))
    distinct = parts[np.sort(firsts[firsts < len(parts)], kind="stable")]
    lines = b"\n".join(map(spellings.__getitem__, distinct.tolist())).decode()
    numbers = defaultdict(count(len(known)).__next__, zip(known, count()))
    places = np.zeros(len(spellings), np.int32)
    words = fold(lines, language).split("\n")
    places[distinct] = np.fromiter(map(numbers.__getitem__, words), np.int32, len(distinct))
    return list(numbers), gather(places, parts)
