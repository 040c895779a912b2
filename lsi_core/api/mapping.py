"""The model's methods for placing terms and documents on a map."""

from lsi_core.space.space import Space


class Mapping(Space):
    pass
