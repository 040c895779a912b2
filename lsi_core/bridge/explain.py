"""Calls that give the reasons for a cell, and for a pair of terms."""

from lsi_core.bridge.session import Session, exposed
from lsi_core.explain.cell import Explanation, explain
from lsi_core.explain.pair import Cooccurrence, cooccurrence


@exposed
def cell(session: Session, term: str, id: str) -> Explanation:
    return explain(session.space, term, id)


@exposed
def pair(session: Session, first: str, second: str) -> Cooccurrence:
    return cooccurrence(session.space, first, second, top=6)
