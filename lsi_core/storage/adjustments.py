"""What can change without a refit. It is small, so the page saves it apart from the rest."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from lsi_core.base.results import plain
from lsi_core.space.annotations import check_annotation
from lsi_core.space.options import Options
from lsi_core.space.space import Space
from lsi_core.storage.container import newer
from lsi_core.storage.sections import list_of, require, typed


def adjustments_of(space: Space) -> dict[str, Any]:
    return {
        "k": space.k,
        "options": plain(space.options),
        "switched_off": list(space.switched_off),
        "annotations": plain(space.annotations),
    }


def adjusted(space: Space, adjustments: Mapping[str, Any]) -> Space:
    k = typed(int, adjustments["k"], "k")
    require(1 <= k <= len(space.factors.values), "k")
    off = sorted(set(list_of(int, adjustments["switched_off"], "switched_off")))
    require(len(off) < k and all(1 <= number <= k for number in off), "switched_off")
    annotations = typed(dict, adjustments["annotations"], "annotations")
    for name, value in annotations.items():
        check_annotation(name, value)
    return replace(
        space,
        k=k,
        options=saved_options(adjustments["options"]),
        switched_off=tuple(off),
        annotations=annotations,
    )


def saved_options(saved: Any) -> Options:
    """An option that the file lacks, being older, takes its default."""
    known = {declared.name for declared in Options.declarations()}
    if unknown := typed(dict, saved, "options").keys() - known:
        raise newer(f"it sets the option {min(unknown)[:40]!r}, which this version lacks")
    return Options.of(saved)
