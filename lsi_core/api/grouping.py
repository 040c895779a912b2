"""The model's methods for topics and clusters."""

from lsi_core.space.space import Space


class Grouping(Space):
    pass
