"""Documents that are repeated often enough to count as a pattern."""

from collections import Counter

from lsi_core.advice.findings import Finding, Fix, Passed
from lsi_core.base.notices import counted
from lsi_core.base.progress import Progress
from lsi_core.research.duplicates import duplicates
from lsi_core.space.space import Space

MANY = 0.01
"""The share of the documents from which copies matter."""

OFTEN = 4
"""As do this many copies of one document, which can make a dimension of their own."""

_SHOWN = 50


def check_copies(space: Space, progress: Progress) -> Finding | Passed:
    corpus, found = space.corpus, duplicates(space, progress=progress)
    if not found:
        return Passed("duplicates", "No document repeats another.")
    times, share = Counter(copy.original for copy in found), len(found) / len(corpus)
    copies = counted(len(found), "copy", "copies")
    if share < MANY and max(times.values()) < OFTEN:
        return Passed("duplicates", f"Only {copies} of other documents: too few to matter.")
    return Finding(
        "duplicates",
        f"{counted(len(found), 'document repeats', 'documents repeat')} another",
        f"They are {share:.1%} of the documents. Each shares at least {found.threshold:.0%} of its "
        f"words with an earlier one ({sum(copy.identical for copy in found):,} word for word). "
        "Copies make their words look related, and crowd the results of a search.",
        Fix(f"Remove {copies}", remove=tuple(copy.id for copy in found)),
        [
            {"id": original, "text": corpus.label(corpus.position(original)), "copies": count}
            for original, count in times.most_common(_SHOWN)
        ],
    )
