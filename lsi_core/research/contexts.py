"""A term as the documents use it: a keyword-in-context concordance."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from lsi_core.base.declaration import checked
from lsi_core.base.kinds import COUNT, Integer, Text
from lsi_core.base.results import Results
from lsi_core.linalg.arrays import Floats, Ints
from lsi_core.linalg.sparse import Sparse
from lsi_core.space.space import Space
from lsi_core.text.runs import Run
from lsi_core.text.tokens import locate
from lsi_core.text.vocabulary import Vocabulary

_STRETCH = re.compile(r".{1,500}\S{0,2000}", re.DOTALL)
"""A long text is tokenised a stretch at a time, and only as far as the term's first use."""

_LONGEST_PHRASE = 200
_REPEATS_PASSED = 20


@dataclass(frozen=True)
class Context:
    id: str
    before: str
    word: str
    after: str


class Contexts(Results[Context]):
    """`documents` is how many documents hold `term`."""

    term: str
    documents: int


def contexts(space: Space, term: str, *, top: int = 10, width: int = 60) -> Contexts:
    """A line from each document that holds the term, those that dwell on it first.

    Each has up to `width` characters on either side. Words too rare for the matrix work too.
    """
    top, width = checked("top", top, COUNT), checked("width", width, Integer(1, 10_000))
    row = space.vocabulary.find(checked("term", term, Text()))
    row = space.term(term) if row is None else row
    holders, uses = column(space.counts.matrix, row)
    # Weight alone favours the shortest documents, and uses alone the longest.
    weights = column(space.matrix, row)[1] if row < len(space.terms) else 1
    holders = holders[np.argsort(-uses * weights, kind="stable")]
    runs = [(row,), *(run for run, whole in space.vocabulary.runs.items() if whole == row)]
    distinct: dict[tuple[str, str], Context] = {}
    repeats = []
    for line in _lines(space, holders, runs, width):
        if distinct.setdefault((line.before, line.after), line) is not line:
            repeats.append(line)
        if len(distinct) == top or len(repeats) > top + _REPEATS_PASSED:
            break
    found = Contexts([*distinct.values(), *repeats][:top])
    found.term, found.documents = space.vocabulary.terms[row], len(holders)
    return found


def column(matrix: Sparse, index: int) -> tuple[Ints, Floats]:
    """One column by a scan, which is far quicker than the first use of a transpose."""
    entries = np.flatnonzero(matrix.columns == index)
    return np.searchsorted(matrix.starts, entries, side="right") - 1, matrix.values[entries]


def _lines(space: Space, holders: Ints, runs: list[Run], width: int) -> Iterator[Context]:
    corpus = space.corpus
    for position in holders.tolist():
        for text in (corpus.text(position), corpus.title(position)):
            if place := _first_use(space.vocabulary, text, runs):
                yield Context(corpus.ids[position], *_around(text, *place, width))
                break


def _first_use(vocabulary: Vocabulary, text: str, runs: list[Run]) -> tuple[int, int] | None:
    for stretch in _STRETCH.finditer(text):
        offset, end = stretch.span()
        part = text[offset : end + _LONGEST_PHRASE]
        words = locate(part, vocabulary.language, breaks=len(runs) > 1)
        terms = tuple(vocabulary.terms_of([word for _, _, word in words]))
        firsts = {run[0] for run in runs}
        for index, term in enumerate(terms):
            if term in firsts and offset + words[index][0] < end:
                for run in runs:
                    if terms[index : index + len(run)] == run:
                        return offset + words[index][0], offset + words[index + len(run) - 1][1]
    return None


def _around(text: str, start: int, end: int, width: int) -> tuple[str, str, str]:
    """The text either side, on one line, cut between words where it has spaces."""
    first, last = max(0, start - width), end + width
    before, word, after = (
        re.sub(r"[\s\x00-\x1f]+", " ", part)
        for part in (text[first:start], text[start:end], text[end:last])
    )
    if first:
        before = "…" + before[before.find(" ") + 1 :]
    if text[last : last + width].strip():
        after = (after.rpartition(" ")[0] or after) + "…"
    return before.lstrip(), word, after.rstrip()
