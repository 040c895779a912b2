"""Many queries at once, read as plain text, and their results as a TREC run."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from lsi_core.base.declaration import checked
from lsi_core.base.kinds import COUNT, one_or_more
from lsi_core.base.notices import Notice, counted, listed
from lsi_core.base.progress import Progress, silent
from lsi_core.base.results import Results
from lsi_core.search.interpreting import checked_query
from lsi_core.search.ranking import plain_scores, search_options
from lsi_core.search.scoring import best
from lsi_core.space.space import Space

_SPACE = re.compile(r"\s")


@dataclass(frozen=True)
class Ranked:
    query: str
    place: int
    id: str
    score: float


def search_many(
    space: Space,
    queries: Mapping[str, str] | Iterable[str],
    *,
    top: int = 10,
    progress: Progress = silent,
    **options: Any,
) -> Results[Ranked]:
    """Rank for texts by id, or numbered from 1. No operators are read and no typos repaired."""
    top, chosen = checked("top", top, COUNT), vars(search_options(space, options))
    if not isinstance(queries, Mapping):
        queries = {str(number): text for number, text in enumerate(one_or_more(queries), 1)}
    run: Results[Ranked] = Results()
    empty = []
    for done, (name, text) in enumerate(queries.items()):
        progress("Searching", done / len(queries))
        scores = plain_scores(space, checked_query(text), **chosen)
        found = best(scores, top).tolist()
        run += (
            Ranked(str(name), place, space.corpus.ids[position], scores.item(position))
            for place, position in enumerate(found, 1)
        )
        if not found:
            empty.append(str(name))
    if empty:
        message = f"{counted(len(empty), 'query', 'queries')} found nothing: {listed(empty)}."
        run.notices.append(Notice("no-results", message, count=len(empty)))
    return run


def trec_lines(run: Iterable[Ranked], tag: str) -> Iterator[str]:
    """The format splits on white space, so that in an id is percent-encoded."""
    for row in run:
        yield f"{_token(row.query)} Q0 {_token(row.id)} {row.place} {row.score:.9g} {tag}\n"


def _token(name: str) -> str:
    return _SPACE.sub(lambda space: "".join(f"%{byte:02X}" for byte in space[0].encode()), name)
