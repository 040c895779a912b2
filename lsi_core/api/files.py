"""The model's methods for saving, loading and exporting."""

from lsi_core.space.space import Space


class Files(Space):
    pass
