"""Calls that make and open a link."""

from typing import Any

from lsi_core.bridge.session import Session, exposed
from lsi_core.publishing import links


@exposed
def link(session: Session, site: str, view: dict[str, Any]) -> str:
    return links.link(session.space, site, **view)


@exposed
def open(session: Session, fragment: str) -> dict[str, Any]:
    session.space, view = links.open_link(fragment, session.progress)
    return view
