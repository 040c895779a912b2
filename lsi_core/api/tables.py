"""The model's methods for its matrices and the reasons for their cells."""

from lsi_core.explain import cell, pair
from lsi_core.space.space import Space
from lsi_core.tables import table as tables


class Tables(Space):
    table = tables.table
    explain = cell.explain
    cooccurrence = pair.cooccurrence
