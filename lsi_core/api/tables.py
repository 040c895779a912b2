"""The model's methods for its matrices and the reasons for their cells."""

from lsi_core.space.space import Space


class Tables(Space):
    pass
