"""Calls of the Search tab."""

from typing import Any

from lsi_core.bridge.session import Session, exposed
from lsi_core.search.searching import search


@exposed
def query(session: Session, text: str, **choices: Any) -> Any:
    return search(session.space, text, **choices)
