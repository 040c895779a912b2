"""The options of the weighting stage."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from lsi_core.base.declaration import OptionGroup, option
from lsi_core.base.kinds import Choice
from lsi_core.weighting.schemes import GLOBAL, LOCAL, NORMALISERS, Scheme


def _one_of(schemes: Mapping[str, Scheme[Any]]) -> Choice:
    return Choice({name: scheme.text for name, scheme in schemes.items()})


@dataclass(frozen=True, kw_only=True)
class WeightOptions(OptionGroup):
    """How counts become the cells of A."""

    stage = "weights"

    local_weight: str = option(
        "log",
        _one_of(LOCAL),
        label="Local weight",
        help="How much a word counts for when a document uses it tf times.",
    )
    global_weight: str = option(
        "entropy",
        _one_of(GLOBAL),
        label="Global weight",
        help="How much less a word counts for when it is in df of the n documents.",
    )
    normalize: str = option(
        "cosine",
        _one_of(NORMALISERS),
        label="Normalise",
        help="Keeps long documents from outweighing short ones.",
    )
