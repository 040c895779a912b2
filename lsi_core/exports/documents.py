"""The documents as a spreadsheet, with what the model found out about each."""

from collections.abc import Iterator
from typing import Any

from lsi_core.base.corpus import Corpus
from lsi_core.clusters.clustering import clusters
from lsi_core.exports.job import Chunks, Job
from lsi_core.exports.spreadsheet import csv_chunks
from lsi_core.topics.tags import tags

_ADDED = ("cluster", "cluster_number", "tags")
_URL = "url"


def documents_csv(job: Job) -> Chunks:
    space, corpus = job.space, job.space.corpus
    found, tagged = cluster_labels(job), tags(space, progress=job.progress)
    metadata = list(dict.fromkeys(name for record in corpus.metadata for name in record))
    if _URL in metadata and any(_repeats(corpus, name) for name in metadata if name != _URL):
        metadata.remove(_URL)
    taken = {"id", *_ADDED}
    fields, others = ([_free(name, taken) for name in names] for names in (corpus.fields, metadata))

    def rows() -> Iterator[list[Any]]:
        for band in job.bands(len(corpus), 200):
            for i in range(band.start, band.stop):
                texts = (column[i] for column in corpus.fields.values())
                number, label = found[i]
                given = map(corpus.metadata[i].get, metadata)
                yield [corpus.ids[i], *texts, label, number, "; ".join(tagged[i]), *given]

    yield from csv_chunks(["id", *fields, *_ADDED, *others], rows())


def cluster_labels(job: Job) -> list[tuple[int | None, str]]:
    """The number and label of each document's cluster."""
    found = {
        document: (cluster.number, cluster.label)
        for cluster in clusters(job.space, progress=job.progress)
        for document in cluster.documents
    }
    return [found.get(document, (None, "")) for document in job.space.corpus.ids]


def _repeats(corpus: Corpus, column: str) -> bool:
    """Reading copies a column of links, whatever its name, to `url`."""
    return all(row[_URL] == row.get(column) for row in corpus.metadata if _URL in row)


def _free(name: str, taken: set[str]) -> str:
    """The user's own column keeps its place beside one of ours that has its name."""
    while name in taken:
        name += " (original)"
    taken.add(name)
    return name
