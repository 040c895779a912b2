"""The directions of texts that are not in the corpus."""

from collections.abc import Sequence

from lsi_core.base.corpus import Corpus
from lsi_core.linalg.arrays import Floats
from lsi_core.reading.values import clean_text
from lsi_core.space.folding import Folded, fold
from lsi_core.space.space import Space


def place(space: Space, texts: Sequence[str]) -> tuple[Floats, Folded]:
    """A unit vector for each text, or zero if it has no direction, and its counts and weights."""
    folded = fold(space, Corpus.of_texts(list(map(clean_text, texts))))
    return space.directions_of(folded.weights), folded
