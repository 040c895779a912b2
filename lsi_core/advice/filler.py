"""Words that say nothing about a subject, yet lead a dimension."""

from collections.abc import Container
from typing import Any

import numpy as np

from lsi_core.advice.findings import FEWEST_DOCUMENTS, Finding, Fix, Passed
from lsi_core.advice.leaders import leaders
from lsi_core.advice.vocabulary import can_stop, term_statistics
from lsi_core.base.notices import listed
from lsi_core.space.space import Space
from lsi_core.text.languages import ENGLISH
from lsi_core.text.options import TermOptions
from lsi_core.text.stop_words import stop_list

WIDESPREAD = 2 / 3
"""A word in more of the documents than this cannot tell many of them apart."""

LEADING = 0.1
"""The share of a dimension that such words must hold among its ten heaviest. Half of that is
enough if one of them is the heaviest of all."""

# Words of reporting and address, which stop lists leave in and no subject owns.
_NARRATION = frozenset({"said", "says", "say", "told", "asked", "replied", "mr", "mrs", "ms"})


def check_filler(space: Space, explained: Container[str] = ()) -> Finding | Passed:
    """`explained` are the terms that another finding already deals with."""
    language, size = space.vocabulary.language, len(space.corpus)
    grammar = stop_list(TermOptions(), language)
    known = grammar | _NARRATION if language == ENGLISH else grammar
    documents, wanted = term_statistics(space.counts).documents, space.options.keep_words
    kept = {space.vocabulary.find(word) for word in wanted}

    def is_filler(term: int) -> bool:
        word = space.terms[term]
        everywhere = size >= FEWEST_DOCUMENTS and documents[term] > WIDESPREAD * size
        free = term not in kept and word not in explained
        return (everywhere or word in known) and free and can_stop(space, word)

    rows: dict[str, dict[str, Any]] = {}
    for number, terms, shares in leaders(space):
        pairs = zip(terms.tolist(), shares.tolist(), strict=True)
        found = [(term, share) for term, share in pairs if is_filler(term)]
        needed = LEADING / 2 if is_filler(terms.item(0)) else LEADING
        if sum(share for _, share in found) >= needed and any(map(is_filler, terms[:3].tolist())):
            for term, share in found:
                word, holders = space.terms[term], int(documents[term])
                row = {"term": word, "documents": holders, "dimension": number, "share": share}
                rows.setdefault(word, row)
    if not rows:
        return Passed("filler", "No dimension is led by words such as “said”, “he” or “the”.")

    words, first = list(rows), next(iter(rows.values()))["dimension"]
    # With these gone, the next words that are in most documents would take their place.
    common = np.flatnonzero(documents[: len(space.terms)] > WIDESPREAD * size).tolist()
    going = list(dict.fromkeys([*words, *(space.terms[i] for i in common if is_filler(i))]))
    if len(going) == len(space.terms):
        return Passed("filler", "Every word is in most documents, so none stands out as filler.")
    if space.options.stop_words == "none" and not grammar.isdisjoint(words):
        others = tuple(word for word in going if word not in grammar)
        label = "Leave out stop words" + (f", and {listed(others, 3)}" if others else "")
        fix = Fix(label, {"stop_words": "auto"}, others)
    else:
        fix = Fix(f"Leave out {listed(going, 3)}", stop_words=tuple(going))
    return Finding(
        "filler",
        f"Filler words lead dimension {first}",
        f"Words that belong to no subject, or are in most documents, are among its heaviest: "
        f"{listed(words)}. Documents then look alike for their style, not for what they are about.",
        fix,
        list(rows.values()),
    )
