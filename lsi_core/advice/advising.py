"""Run every check, and apply the fixes."""

import reprlib
from typing import Any

from lsi_core.advice.boilerplate import check_boilerplate
from lsi_core.advice.copies import check_copies
from lsi_core.advice.filler import check_filler
from lsi_core.advice.findings import FEWEST_DOCUMENTS, Finding, Fix, Passed
from lsi_core.advice.length import check_length
from lsi_core.advice.owners import check_lone_documents, check_rare_words
from lsi_core.advice.size import check_k
from lsi_core.base.errors import LsiError
from lsi_core.base.kinds import one_or_more
from lsi_core.base.notices import Notice
from lsi_core.base.progress import Progress, silent
from lsi_core.base.results import Results
from lsi_core.space.fitting import refit
from lsi_core.space.folding import without_documents
from lsi_core.space.space import AnySpace, Space

CODES = (
    "boilerplate",
    "filler",
    "length",
    "rare-word",
    "lone-document",
    "k-high",
    "k-low",
    "duplicates",
)


class Advice(Results[Finding]):
    """The faults found. `passed` holds the checks that found none."""

    passed: list[Passed]


def advice(space: Space, *, progress: Progress = silent) -> Advice:
    """Check for the known ways in which LSA goes wrong. Pass a finding to `fix` to mend it."""
    progress("Checking the dimensions", 0.0)
    outcomes: list[Finding | Passed]
    notices = []
    if len(space.corpus) >= FEWEST_DOCUMENTS:
        repeated = check_boilerplate(space)
        explained = repeated.fix.stop_words if isinstance(repeated, Finding) else ()
        outcomes = [repeated, check_filler(space, explained), check_length(space)]
        outcomes += [check_rare_words(space), check_lone_documents(space)]
    else:
        outcomes = [check_filler(space)]
        message = (
            f"The checks for boilerplate, length, rare words and lone documents need at least "
            f"{FEWEST_DOCUMENTS} documents, and were not run."
        )
        notices.append(Notice("too-few-documents", message))
    outcomes += [check_k(space), check_copies(space, progress)]
    found = Advice([outcome for outcome in outcomes if isinstance(outcome, Finding)], notices)
    found.passed = [outcome for outcome in outcomes if isinstance(outcome, Passed)]
    return found


def fix(
    space: AnySpace, *findings: Finding | Fix | Advice, progress: Progress = silent
) -> AnySpace:
    """The model with these findings' fixes applied, in at most one new fit.

    A new fit has new dimensions, so any that a fix would have switched off stay on.
    """
    given = [each for item in findings for each in one_or_more(item)]
    fixes = list(map(_fix_of, given))
    changes: dict[str, Any] = {name: v for each in fixes for name, v in each.changes.items()}
    if words := [word for each in fixes for word in each.stop_words]:
        changes |= _stopping(space, words)
    gone = [document for each in fixes for document in each.remove]
    changed: Space = without_documents(space, gone) if gone else space
    if changes.keys() == {"k"} and changes["k"] <= len(space.factors.values) and not gone:
        changed = space.truncated(changes["k"])
    elif changes or gone:
        return space.of(refit(changed, changes, progress))
    off = {*changed.switched_off, *(n for each in fixes for n in each.switch_off if n <= changed.k)}
    return space.of(changed.without_dimensions(off))


def _fix_of(given: object) -> Fix:
    if not isinstance(given, Finding | Fix):
        raise LsiError(f"fix takes the findings that advice() returns, not {reprlib.repr(given)}.")
    return given.fix if isinstance(given, Finding) else given


def _stopping(space: Space, words: list[str]) -> dict[str, tuple[str, ...]]:
    """A word that is always kept would stay, so it leaves that list."""
    options, find = space.options, space.vocabulary.find
    stopped = set(map(find, words)) - {None}
    return {
        "extra_stop_words": tuple(dict.fromkeys((*options.extra_stop_words, *words))),
        "keep_words": tuple(word for word in options.keep_words if find(word) not in stopped),
    }
