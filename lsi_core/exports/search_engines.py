"""Documents with their vectors for OpenSearch and Elasticsearch, and queries in the same space."""

import json
from dataclasses import dataclass
from typing import Any

from lsi_core.base.declaration import checked
from lsi_core.base.errors import LimitError, NotFoundError
from lsi_core.base.kinds import Choice, Integer, Text
from lsi_core.base.notices import Notice, counted, listed
from lsi_core.exports.job import Chunks, Job
from lsi_core.exports.numbers import number_lines
from lsi_core.linalg.dense import row_norms
from lsi_core.space.space import Space, ignored_notices

ENGINE = Choice({"opensearch": "OpenSearch", "elasticsearch": "Elasticsearch"})
FIELD = "vector"

_LONGEST_ID = 512
_MOST_HITS = 10_000


@dataclass(frozen=True)
class QueryVector:
    """A query's direction, of length 1. Its cosine with a document's is the `cosine` ranking."""

    vector: list[float]
    notices: list[Notice]

    def request(self, engine: str = "opensearch", top: int = 10) -> dict[str, Any]:
        """The body of a search for the nearest documents in an index loaded from `bulk`."""
        top = checked("top", top, Integer(1, _MOST_HITS))
        body: dict[str, Any] = {"size": top, "_source": {"excludes": [FIELD]}}
        if checked("engine", engine, ENGINE) == "opensearch":
            return body | {"query": {"knn": {FIELD: {"vector": self.vector, "k": top}}}}
        nearest = {"field": FIELD, "query_vector": self.vector, "k": top}
        return body | {"knn": nearest | {"num_candidates": min(_MOST_HITS, 10 * top)}}


def query_vector(space: Space, query: str) -> QueryVector:
    """Project a query, as a search engine that holds the exported vectors needs it."""
    found = space.vocabulary.count_text(checked("query", query, Text()))
    terms, weights = space.weigh_query(found.terms, found.counts)
    length = float(row_norms(weights))
    direction = space.directions(space.project(terms, weights)[None], length)[0]
    if not direction.any():
        message = f"“{query}” has no vector: none of its words has weight in the dimensions in use."
        raise NotFoundError(message)
    rare = [space.vocabulary.terms[term] for term in found.terms if term >= len(space.terms)]
    return QueryVector(direction.tolist(), ignored_notices([*found.unknown, *rare]))


def bulk(job: Job) -> Chunks:
    corpus, vectors = job.space.corpus, job.space.unit_documents
    target = {"_index": job.options.index} if job.options.index else {}
    placed = (row_norms(vectors) > 0).tolist()
    if long := [name[:40] for name in corpus.ids if len(name.encode()) > _LONGEST_ID]:
        raise LimitError(
            f"A search engine takes ids of up to {_LONGEST_ID} bytes, and these are longer: "
            f"{listed(long, 2)}. Build the model with another id_column."
        )
    if outside := [name for name, has in zip(corpus.ids, placed, strict=True) if not has]:
        message = (
            f"No vector for {counted(len(outside), 'document')} with no weight in the dimensions "
            f"in use: {listed(outside)}. Their text is exported all the same."
        )
        job.notices.append(Notice("no-direction", message, "k", len(outside)))
    for band in job.bands(len(corpus), vectors.shape[1] + 100):
        lines = []
        for i, numbers in enumerate(number_lines(vectors[band], ","), band.start):
            action = json.dumps({"index": {**target, "_id": corpus.ids[i]}})
            source = {"title": corpus.title(i), "text": corpus.text(i)}
            start = json.dumps({**source, "metadata": corpus.metadata[i]}).removesuffix("}")
            # A cosine field refuses a vector of zeros.
            vector = f', "{FIELD}": [{numbers}]' if placed[i] else ""
            lines.append(f"{action}\n{start}{vector}}}\n")
        yield "".join(lines)


def opensearch_index(job: Job) -> Chunks:
    method = {"name": "hnsw", "engine": "lucene", "space_type": "cosinesimil"}
    vector = {"type": "knn_vector", "dimension": len(job.space.dimensions), "method": method}
    return _index(vector, settings={"index": {"knn": True}})


def elasticsearch_index(job: Job) -> Chunks:
    dimensions = len(job.space.dimensions)
    return _index(
        {"type": "dense_vector", "dims": dimensions, "index": True, "similarity": "cosine"}
    )


def _index(vector: dict[str, Any], **more: Any) -> Chunks:
    # Metadata is stored but not indexed: a field whose type varies would lose its documents.
    metadata = {"type": "object", "enabled": False}
    text = {"type": "text"}
    properties = {"title": text, "text": text, "metadata": metadata, FIELD: vector}
    return [json.dumps({**more, "mappings": {"properties": properties}}, indent=2), "\n"]
