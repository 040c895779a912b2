"""Every format, what it is for, and the files that it makes."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from lsi_core.base.declaration import checked
from lsi_core.base.errors import OptionError
from lsi_core.base.kinds import Choice
from lsi_core.exports import documents, matrices, script, search_engines, synonyms, vectors
from lsi_core.exports.job import Chunks, Job
from lsi_core.exports.options import ExportOptions
from lsi_core.space.space import Space


@dataclass(frozen=True)
class File:
    suffix: str
    content: Callable[[Job], Chunks]
    is_needed: Callable[[Space], bool] = lambda space: True

    def encoded(self, job: Job) -> Iterator[bytes | memoryview]:
        for chunk in self.content(job):
            yield chunk.encode(errors="replace") if isinstance(chunk, str) else chunk


@dataclass(frozen=True)
class Format:
    """The first of `files` is the export itself. The others go beside it, under the same stem.

    `stem` names the files where the user does not, and is unlike any name of the user's own.
    """

    title: str
    purpose: str
    stem: str
    files: tuple[File, ...]
    options: tuple[str, ...] = ()

    def files_for(self, space: Space) -> list[File]:
        return [file for file in self.files if file.is_needed(space)]


FORMATS = {
    "documents-csv": Format(
        "Documents as a spreadsheet",
        "A row per document, with its text, cluster, tags and your own columns.",
        "lsi-documents",
        (File(".csv", documents.documents_csv),),
    ),
    "csv": Format(
        "A matrix as a spreadsheet",
        "Every cell of A_k, or of any other matrix.",
        "lsi-matrix",
        (File(".csv", matrices.csv),),
        ("matrix",),
    ),
    "python": Format(
        "Python script",
        "The lines that reproduce this result with the lsi-core library.",
        "lsi-reproduce",
        (File(".py", script.script), File(script.MODEL_SUFFIX, script.model, script.needs_model)),
        ("query", "term"),
    ),
    "synonyms": Format(
        "Synonyms",
        "Query expansion rules for Solr, Elasticsearch and OpenSearch.",
        "lsi-synonyms",
        (File(".txt", synonyms.synonyms),),
        ("min_score",),
    ),
    "bulk": Format(
        "Search index",
        "Documents with vectors, and index mappings, for OpenSearch and Elasticsearch.",
        "lsi-bulk",
        (
            File(".ndjson", search_engines.bulk),
            File(".opensearch.json", search_engines.opensearch_index),
            File(".elasticsearch.json", search_engines.elasticsearch_index),
        ),
        ("index",),
    ),
    "word2vec": Format(
        "word2vec vectors",
        "Vectors as text, for gensim, spaCy and other embedding tools.",
        "lsi-vectors",
        (File(".txt", vectors.word2vec),),
        ("vectors",),
    ),
    "projector": Format(
        "Embedding Projector",
        "Vectors and labels for TensorFlow's Embedding Projector.",
        "lsi-vectors",
        (File(".tsv", vectors.projector_vectors), File(".metadata.tsv", vectors.projector_labels)),
        ("vectors",),
    ),
    "matrix-market": Format(
        "Matrix Market",
        "The sparse term-document matrix, for SciPy, R, MATLAB and Julia.",
        "lsi-matrix",
        (
            File(".mtx", matrices.matrix_market),
            File(".terms.txt", matrices.term_names),
            File(".documents.txt", matrices.document_ids),
        ),
        ("matrix",),
    ),
}

FORMAT = Choice(
    {name: format.purpose for name, format in FORMATS.items()},
    {"mtx": "matrix-market", "ndjson": "bulk", "documents": "documents-csv", "table": "csv"},
)


def choose(name: str, given: Mapping[str, Any]) -> tuple[Format, ExportOptions]:
    """An option that the format would ignore is refused."""
    name, options = checked("format", name, FORMAT), ExportOptions.of(given)
    for option in given:
        if option not in FORMATS[name].options:
            takers = " and ".join(key for key, other in FORMATS.items() if option in other.options)
            raise OptionError(f"{option} is for {takers}, not for {name}.", option=option)
    return FORMATS[name], options
