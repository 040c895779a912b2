"""The one object that a Python program needs."""

from collections.abc import Iterable
from typing import Any, Self

from lsi_core.api.evaluating import Evaluating
from lsi_core.api.files import Files
from lsi_core.api.grouping import Grouping
from lsi_core.api.mapping import Mapping
from lsi_core.api.publishing import Publishing
from lsi_core.api.researching import Researching
from lsi_core.api.searching import Searching
from lsi_core.api.tables import Tables
from lsi_core.base.errors import OptionError
from lsi_core.base.progress import Progress, silent
from lsi_core.linalg.arrays import Floats
from lsi_core.publishing import links
from lsi_core.reading.corpora import as_corpus
from lsi_core.space import fitting, folding
from lsi_core.space.from_matrix import embed_counts, fit_counts, is_matrix
from lsi_core.space.options import Options


class Model(Searching, Evaluating, Tables, Researching, Grouping, Mapping, Files, Publishing):
    """A latent semantic index. It is immutable: a method that changes it returns a new model."""

    link = links.link

    def __init__(self, *given: Any, **parts: Any) -> None:
        # Other libraries' models are made this way, so it is the first thing that many try.
        if given or "factors" not in parts:
            raise TypeError("Make a model with Model.fit(documents, k=...) or Model.load(path).")
        super().__init__(**parts)

    @classmethod
    def fit(
        cls,
        documents: Any,
        *,
        terms: Iterable[str] | None = None,
        progress: Progress = silent,
        **options: Any,
    ) -> Self:
        """Fit strings, `Document`s, dicts or the result of `read`. See `notices` afterwards.

        It also takes a SciPy sparse matrix of counts, a row per document, with its `terms`.
        """
        chosen = Options.of(options)
        if is_matrix(documents):
            return cls.of(fit_counts(documents, chosen, terms, progress))
        if terms is not None:
            raise OptionError("terms names the columns of a matrix. For text, see keep_words.")
        return cls.of(fitting.fit(as_corpus(documents), chosen, progress))

    def refit(self, *, progress: Progress = silent, **changes: Any) -> Self:
        """Fit the same documents under changed options, running only the stages they affect."""
        return self.of(fitting.refit(self, changes, progress))

    def transform(self, documents: Any) -> Floats:
        """The documents' vectors, of shape (documents, k), in the model's scaling."""
        if is_matrix(documents):
            return embed_counts(self, documents)
        return folding.embed(self, as_corpus(documents))

    def add(self, documents: Iterable[Any]) -> Self:
        """Fold documents in. The model's notices name the words that were ignored."""
        return folding.with_documents(self, as_corpus(documents))

    def edit(self, document_id: str, document: Any) -> Self:
        """Fold a new version of a document in, under its id and, unless given, its metadata."""
        return folding.with_edit(self, document_id, as_corpus([document]))

    def remove(self, *ids: str) -> Self:
        """Drop documents and their judgments. The dimensions stay as they are until `refit`."""
        return folding.without_documents(self, ids)
