"""Calls that adjust the model in place of fitting a new one."""

from typing import Any

from lsi_core.base.results import plain
from lsi_core.bridge.session import Session, exposed
from lsi_core.reading.options import ReadOptions
from lsi_core.space import fitting
from lsi_core.space.options import PRESETS, Options


@exposed
def schema(session: Session) -> dict[str, Any]:
    """What the page builds its forms from."""
    declarations = [*Options.declarations(), *ReadOptions.declarations()]
    options = [
        {**plain(declared), "kind": {"type": type(declared.kind).__name__, **plain(declared.kind)}}
        for declared in declarations
    ]
    return {"options": options, "presets": PRESETS}


@exposed
def close(session: Session) -> None:
    session.current = None
    session.held.clear()


@exposed
def truncate(session: Session, k: int) -> None:
    """A k above what was computed waits for the next fit, and meanwhile all of them are used."""
    factors = session.space.factors
    session.space = session.space.truncated(k if factors.complete else min(k, len(factors.values)))


@exposed
def switch_off(session: Session, dimensions: list[int]) -> None:
    session.space = session.space.without_dimensions(dimensions)


@exposed
def search_with(session: Session, changes: dict[str, Any]) -> None:
    session.space = session.space.searching_with(changes)


@exposed
def refit(session: Session, changes: dict[str, Any]) -> None:
    session.space = fitting.refit(session.space, changes, session.progress)


@exposed
def annotate(session: Session, name: str, value: Any) -> None:
    session.space = session.space.annotated(name, value)


@exposed
def annotation(session: Session, name: str) -> Any:
    return session.space.annotations.get(name)
