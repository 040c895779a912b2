"""The model's methods for related terms and for comparing texts."""

from lsi_core.research.neighbours import neighbours
from lsi_core.research.similar import similar
from lsi_core.space.space import Space


class Researching(Space):
    neighbours = neighbours
    similar = similar
