"""The close neighbours that could stand in for each other in a query.

The closest neighbours are mostly words that go together, as "mach number" or "left and right" do.
Synonyms take each other's place, so they seldom stand side by side.
"""

from collections.abc import Callable

import numpy as np

from lsi_core.base.progress import Progress
from lsi_core.linalg.arrays import Ints, Mask
from lsi_core.research.support import candidates, support
from lsi_core.research.thesaurus import headwords, nearest_pairs
from lsi_core.space.space import Space
from lsi_core.text.fields import weighted_columns
from lsi_core.text.runs import pair_keys
from lsi_core.text.scanning import scan

_PER_TERM = 3
_REACH = 3
"""Words, which spans "angle of attack" and "two or three dimensional"."""

_USUAL_SHARE = 0.1
_MOST_DOCUMENTS = 20_000


def likely_synonyms(
    space: Space, min_score: float, is_wanted: Callable[[str], bool], progress: Progress
) -> list[tuple[str, str]]:
    """Pairs that are each among the other's nearest, by commonest first term and then by cosine."""
    least, terms, rows = support(space, None), space.terms, headwords(space)
    rows = rows[candidates(space, least)[rows]]
    owners, others, _ = nearest_pairs(space, rows, _PER_TERM, least, min_score, progress)
    owners = rows[owners]
    mutual = np.isin(pair_keys(owners, others), pair_keys(others, owners))
    owners, others = owners[mutual], others[mutual]
    apart = ~_go_together(space, owners, others, progress)
    pairs = zip(owners[apart].tolist(), others[apart].tolist(), strict=True)
    named = ((terms[owner], terms[other]) for owner, other in pairs)
    return [(a, b) for a, b in named if is_wanted(a) and is_wanted(b) and not _overlap(a, b)]


def _overlap(first: str, second: str) -> bool:
    """A phrase is no synonym of its own words."""
    return not set(first.split()).isdisjoint(second.split())


def _go_together(space: Space, first: Ints, second: Ints, progress: Progress) -> Mask:
    """Whether the rarer term of each pair is often within reach of the other."""
    vocabulary, step = space.vocabulary, len(space.corpus) // _MOST_DOCUMENTS + 1
    columns, _ = weighted_columns(space.corpus, space.options.fields, not vocabulary.metadata_only)
    scanned = scan([column[::step] for column in columns], vocabulary.language, False, progress)
    word_terms = np.array(vocabulary.terms_of(scanned.words), np.int32)
    keys, places = np.unique(_either_way(first, second), return_inverse=True)
    met, uses = np.zeros(len(keys), np.int64), np.zeros(len(vocabulary), np.int64)
    for batch in scanned.batches:
        terms = word_terms[batch.tokens]
        at = np.flatnonzero(np.isin(terms, first))
        terms, texts = terms[at], batch.token_texts()[at]
        uses += np.bincount(terms, minlength=len(uses))
        for gap in range(1, _REACH + 1):
            near = (at[gap:] - at[:-gap] <= _REACH) & (texts[gap:] == texts[:-gap])
            found = _either_way(terms[gap:][near], terms[:-gap][near])
            np.add.at(met, np.searchsorted(keys, found[np.isin(found, keys)]), 1)
    together: Mask = met[places] > _USUAL_SHARE * np.minimum(uses[first], uses[second])
    return together


def _either_way(first: Ints, second: Ints) -> Ints:
    return pair_keys(np.minimum(first, second), np.maximum(first, second))
