"""Why two terms are as close as they are."""

from dataclasses import dataclass

import numpy as np

from lsi_core.base.declaration import checked
from lsi_core.base.errors import OptionError
from lsi_core.base.kinds import COUNT
from lsi_core.base.notices import Notice
from lsi_core.base.results import html_table
from lsi_core.explain.chains import Link, bridges, described, link, links, shortest_chains
from lsi_core.linalg import dense
from lsi_core.space.space import Space


@dataclass(frozen=True)
class Chain:
    terms: list[str]
    links: list[Link]


@dataclass(frozen=True)
class Cooccurrence:
    """`order` is 1 if the terms share a document, 2 if one term bridges them, 0 if nothing does.

    `together` holds the documents they share. `paths` are the strongest of the chains through
    other terms, and `bridges` counts the terms that share a document with each of the two.
    `truncated` is their cell of A_k A_k′. `cosine` is None if either lies outside the dimensions.
    """

    first: str
    second: str
    order: int
    cosine: float | None
    truncated: float
    together: Link
    bridges: int
    paths: list[Chain]
    notices: list[Notice]

    def _repr_html_(self) -> str:
        facts = [self.first, self.second, self.order, self.cosine, self.together.count]
        chains = ([described(path.links)] for path in self.paths)
        pair = html_table(["first", "second", "order", "cosine", "documents"], [facts])
        return pair + html_table(["by way of"], chains, self.notices)


def cooccurrence(space: Space, first: str, second: str, *, top: int = 5) -> Cooccurrence:
    """The order of co-occurrence of two terms, with the documents and bridging terms behind it."""
    most = checked("top", top, COUNT)
    one, other = space.term(first), space.term(second)
    if one == other:
        raise OptionError(
            f"Both words are the term “{space.terms[one]}”. Give two different terms."
        )
    together = link(space, one, other, most)
    middles, strengths = bridges(space, one, other)
    chains = [[one, int(middle), other] for middle in middles[dense.top(strengths, most)]]
    if not chains and not together.count:
        chains = shortest_chains(space, one, other, most)
    units = space.unit_terms[[one, other]]
    outside = [space.terms[term] for term in (one, other) if not space.unit_terms[term].any()]
    scaled = space.u[[one, other]] * space.singular_values
    return Cooccurrence(
        space.terms[one],
        space.terms[other],
        1 if together.count else len(chains[0]) - 1 if chains else 0,
        None if outside else float(np.clip(dense.matmul(units[0], units[1]), -1, 1)),
        float(dense.matmul(scaled[0], scaled[1])),
        together,
        len(middles),
        [Chain([space.terms[term] for term in chain], links(space, chain)) for chain in chains],
        [
            Notice(
                "no-direction", f"“{term}” lies outside the dimensions, so it has no cosine.", "k"
            )
            for term in outside
        ],
    )
