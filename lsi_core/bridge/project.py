"""Calls that turn the model into a `.lsi` file and back."""

from typing import Any

from lsi_core.bridge.session import Session, exposed
from lsi_core.storage.adjustments import adjustments_of
from lsi_core.storage.model_file import from_bytes, to_bytes


@exposed
def save(session: Session) -> dict[str, bytes]:
    return {"data": to_bytes(session.space)}


@exposed
def adjustments(session: Session) -> dict[str, Any]:
    """What can change without a refit: `open` takes it beside an earlier `save` of the same fit."""
    return adjustments_of(session.space)


@exposed
def open(session: Session, data: bytes, adjustments: dict[str, Any] | None = None) -> None:
    session.space = from_bytes(data, adjustments)
