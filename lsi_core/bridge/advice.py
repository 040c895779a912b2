"""Calls for the Tune tab's advice and vocabulary."""

from typing import Any

from lsi_core.advice import advising, vocabulary
from lsi_core.advice.findings import Fix
from lsi_core.base.results import plain, tabulate
from lsi_core.bridge.session import Session, exposed
from lsi_core.exports.spreadsheet import csv_bytes


@exposed
def check(session: Session) -> advising.Advice:
    return advising.advice(session.space, progress=session.progress)


@exposed
def apply(session: Session, fix: dict[str, Any]) -> None:
    session.space = advising.fix(session.space, Fix(**fix), progress=session.progress)


@exposed
def zipf(session: Session) -> vocabulary.Zipf:
    return vocabulary.zipf(session.space)


@exposed
def terms(session: Session, start: int, top: int, **wanted: Any) -> dict[str, Any]:
    space = session.space
    found = vocabulary.term_counts(space, start=start, top=top, **wanted)
    if start and not found:  # The page was left on a larger vocabulary.
        return terms(session, 0, top, **wanted)
    rows = [{**plain(row), "can_stop": vocabulary.can_stop(space, row.term)} for row in found]
    return {"results": rows, "total": found.total, "start": start}


@exposed
def terms_csv(session: Session, **wanted: Any) -> dict[str, bytes]:
    table = tabulate(vocabulary.term_counts(session.space, top=None, **wanted))
    return {"data": csv_bytes(*table)}
