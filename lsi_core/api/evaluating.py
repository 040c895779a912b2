"""The model's methods for measuring and tuning itself."""

from lsi_core.space.space import Space


class Evaluating(Space):
    pass
