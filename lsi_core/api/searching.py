"""The model's methods for finding documents."""

from lsi_core.search import searching
from lsi_core.space.space import Space


class Searching(Space):
    search = searching.search
