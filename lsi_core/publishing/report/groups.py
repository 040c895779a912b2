"""The sections on what the documents are about: the map, the clusters and the topics."""

from collections.abc import Iterable

from lsi_core.base.notices import Notice, counted
from lsi_core.base.progress import Progress
from lsi_core.base.results import Results, cell_text
from lsi_core.clusters.clustering import Cluster
from lsi_core.maps.chart import FEW_DOCUMENTS, chart
from lsi_core.maps.colouring import CATEGORIES
from lsi_core.publishing.report.markup import Child, Markup, bar, percent, tag
from lsi_core.space.space import Space
from lsi_core.topics.additive import Topic

WORDS = 7

_EXAMPLES = 3


def map_section(space: Space, progress: Progress) -> Child:
    # Where clusters are labelled, terms as well would hide the documents.
    terms = None if len(space.corpus) <= FEW_DOCUMENTS else 0
    drawn = chart(space, terms=terms, progress=progress)
    on_axes = (
        "Each point is placed by its coordinates on the dimensions named. Those that "
        "lie the same way from the origin are alike in these dimensions."
    )
    by_neighbours = (
        "Each dot is a document, set beside those most like it. Only nearness means something: "
        "directions and long distances do not."
    )
    figure = tag("figure.map", Markup(drawn.svg()))
    return (
        tag("p.lead", on_axes if drawn.dimensions else by_neighbours),
        notes(drawn.notices),
        figure,
    )


def cluster_section(space: Space, found: Results[Cluster]) -> Child:
    lead = (
        "Each document is in one cluster. The words are those that set a cluster apart from the "
        "rest, and the documents quoted are those nearest to its centre."
    )
    largest = max((cluster.size for cluster in found), default=1)
    cards = (_cluster(space, cluster, largest) for cluster in found)
    return tag("p.lead", lead), notes(found.notices), tag("div.cards", cards)


def topic_section(found: Results[Topic]) -> Child:
    lead = (
        "A topic is a set of words that are used together, and a document can mix several. They "
        "come from a non-negative factorisation of the matrix; the numbers are the words' weights."
    )
    return tag("p.lead", lead), notes(found.notices), tag("div.cards.narrow", map(_topic, found))


def notes(notices: Iterable[Notice]) -> Child:
    return [tag("p.note", notice.message) for notice in notices]


def _cluster(space: Space, cluster: Cluster, largest: int) -> Markup:
    corpus, colour = space.corpus, CATEGORIES[(cluster.number - 1) % len(CATEGORIES)]
    examples = (corpus.label(corpus.position(i), 110) for i in cluster.documents[: 4 * _EXAMPLES])
    size = f"{counted(cluster.size, 'document')} · {percent(cluster.size / len(corpus))}"
    return tag(
        "article",
        _heading(cluster.number, cluster.label),
        bar(cluster.size / largest, colour),
        tag("p.small", f"{size} · cohesion {cell_text(cluster.cohesion)}"),
        tag("ul.chips", (tag("li", term, dir="auto") for term in cluster.terms[:WORDS])),
        _quotes(examples, _EXAMPLES),
    )


def _topic(topic: Topic) -> Markup:
    heaviest = max((word.weight for word in topic.terms), default=1)
    rows = (
        tag(
            "tr",
            tag("th", word.term, scope="row", dir="auto"),
            tag("td", bar(word.weight / heaviest)),
            tag("td.number", cell_text(word.weight)),
        )
        for word in topic.terms
    )
    return tag(
        "article",
        _heading(topic.number, topic.label),
        tag("p.small", f"{counted(topic.size, 'document')} · {percent(topic.share)} of the weight"),
        tag("table.weights", rows),
        _quotes((document.label for document in topic.documents), 1),
    )


def _heading(number: int, label: str) -> Markup:
    return tag("h3", tag("span.ordinal", str(number)), " ", tag("bdi", label))


def _quotes(labels: Iterable[str], most: int) -> Markup:
    distinct = list(dict.fromkeys(filter(None, labels)))[:most]
    return tag("ul.quotes", (tag("li", label, dir="auto") for label in distinct))
