"""The model's methods for finding documents."""

from lsi_core.search import batch, comparing, searching
from lsi_core.space.space import Space


class Searching(Space):
    search = searching.search
    search_many = batch.search_many
    compare_rankings = comparing.compare_rankings
