"""The model's methods for related terms and for comparing texts."""

from lsi_core.space.space import Space


class Researching(Space):
    pass
