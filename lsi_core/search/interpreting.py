"""From a typed query to the words to score and the documents that may be results."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from lsi_core.base.declaration import checked
from lsi_core.base.errors import LimitError
from lsi_core.base.kinds import Text
from lsi_core.base.notices import Notice, listed
from lsi_core.linalg.arrays import Mask
from lsi_core.search import spelling
from lsi_core.search.filters import column, field_names, is_bounded
from lsi_core.search.phrases import holding
from lsi_core.search.syntax import Clause, parse
from lsi_core.space.space import Space

LONGEST_QUERY = 1_000_000
MOST_CONDITIONS = 100

_MOST_REPAIRS = 8
"""More unknown words than this are a pasted text, whose words are not typos."""


@dataclass(frozen=True)
class Repair:
    """`kind` is "typo", or "completion" for the unfinished last word."""

    typed: str
    used: str
    kind: str


@dataclass(frozen=True, eq=False)
class Interpretation:
    """`text` holds the words to score, and `allowed` is None if the query sets no condition."""

    text: str
    allowed: Mask | None
    repairs: list[Repair]
    notices: list[Notice]


def checked_query(given: object) -> str:
    query: str = checked("query", given, Text())
    if len(query) > LONGEST_QUERY:
        raise LimitError(f"A query can have {LONGEST_QUERY:,} characters, not {len(query):,}.")
    return query


def interpret(space: Space, query: str, fix_typos: bool, typing: bool) -> Interpretation:
    """If `typing`, a last word that is unknown is taken for the start of one that is known."""
    clauses = parse(query, field_names(space.corpus) if ":" in query else {})
    repairs = _repairs(space, clauses, fix_typos, query if typing else "")
    if repairs:
        used = {repair.typed: repair.used for repair in repairs}
        clauses = [_respelt(space, clause, used) for clause in clauses]
    notices = [
        Notice("typo-repaired", f"Searched for “{r.used}” in place of “{r.typed}”.", "fix_typos")
        for r in repairs
        if r.kind == "typo"
    ]
    allowed = None
    for condition in _conditions(space, clauses, notices):
        allowed = condition if allowed is None else allowed & condition
    text = " ".join(clause.text for clause in clauses if clause.sign != "-" and not clause.field)
    return Interpretation(text, allowed, repairs, notices)


def _is_repairable(clause: Clause) -> bool:
    """Quotes and signs ask for the word as it was typed."""
    return not (clause.quoted or clause.sign or clause.field)


def _repairs(space: Space, clauses: Sequence[Clause], fix_typos: bool, typed: str) -> list[Repair]:
    vocabulary = space.vocabulary
    text = " ".join(clause.text for clause in clauses if _is_repairable(clause))
    unknown = vocabulary.count_text(text).unknown if fix_typos or typed else []
    if not 0 < len(unknown) <= _MOST_REPAIRS:
        return []
    last = vocabulary.spans(text)[-1]
    unfinished = _is_repairable(clauses[-1]) and typed.endswith(text[last.start : last.end])
    repairs = []
    for word in unknown:
        if unfinished and word == last.word and (found := spelling.completions(space, word, 1)):
            repairs.append(Repair(word, found[0], "completion"))
        elif fix_typos and (nearest := spelling.repaired(space, word)):
            repairs.append(Repair(word, nearest, "typo"))
    return repairs


def _respelt(space: Space, clause: Clause, used: dict[str, str]) -> Clause:
    if not _is_repairable(clause):
        return clause
    pieces, done = [], 0
    for span in space.vocabulary.spans(clause.text):
        if span.word in used and span.start >= done:
            pieces += [clause.text[done : span.start], used[span.word]]
            done = span.end
    return replace(clause, text="".join(pieces) + clause.text[done:])


def _conditions(space: Space, clauses: Sequence[Clause], notices: list[Notice]) -> Iterator[Mask]:
    """All must hold, except that of several values of one field, any will do."""
    conditions = [c for c in dict.fromkeys(clauses) if c.text and not _is_repairable(c)]
    if len(conditions) > MOST_CONDITIONS:
        message = f"Only the first {MOST_CONDITIONS} phrases, signs and filters were applied."
        notices.append(Notice("conditions-cut", message))
    alternatives: dict[str, Mask] = {}
    for clause in conditions[:MOST_CONDITIONS]:
        if clause.field:
            found: Mask | None = column(space.corpus, clause.field).matching(
                clause.text, clause.quoted
            )
        else:
            found = holding(space, clause.text, clause.quoted)
        if found is None:
            continue
        if clause.sign == "-":
            yield np.logical_not(found)
            continue
        if not found.any():
            notices.append(_unmet(space, clause))
        if clause.field and (clause.quoted or not is_bounded(clause.text)):
            alternatives[clause.field] = found | alternatives.get(clause.field, False)
        else:
            yield found
    yield from alternatives.values()


def _unmet(space: Space, clause: Clause) -> Notice:
    if not clause.field:
        mark = "quotes" if clause.quoted else "+"
        message = f"No document holds “{clause.text}”. Without the {mark} it is not required."
        return Notice("condition-unmet", message)
    values = listed([value[:40] for value in column(space.corpus, clause.field).values], 8)
    message = f"No document has “{clause.text}” as its {clause.field}. There is {values or 'none'}."
    return Notice("condition-unmet", message)
