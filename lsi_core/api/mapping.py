"""The model's methods for placing terms and documents on a map."""

from lsi_core.maps.chart import chart
from lsi_core.space.space import Space


class Mapping(Space):
    map = chart
