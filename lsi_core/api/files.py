"""The model's methods for saving, loading and exporting."""

from typing import TYPE_CHECKING, Any, Self

from lsi_core.base.progress import Progress, silent
from lsi_core.base.results import Results
from lsi_core.space.space import Space
from lsi_core.storage import model_file
from lsi_core.storage.atomic import PathLike

if TYPE_CHECKING:
    from lsi_core.exports.search_engines import QueryVector
    from lsi_core.exports.writing import Written


class Files(Space):
    save = model_file.save

    @classmethod
    def load(cls, path: PathLike) -> Self:
        """Open a `.lsi` file from Python, the command line or the page. It runs no code."""
        return cls.of(model_file.load(path))

    def export(
        self, format: str, path: PathLike, *, progress: Progress = silent, **options: Any
    ) -> "Results[Written]":
        """Write a file for another program, and list it with any that were written beside it.

        `format` is documents-csv, csv, python, synonyms, bulk, word2vec, projector or
        matrix-market. The options are those of `ExportOptions`.
        """
        from lsi_core.exports.writing import export

        return export(self, format, path, progress, options)

    def query_vector(self, query: str) -> "QueryVector":
        """Project a query, for a search engine that holds the vectors of a `bulk` export."""
        from lsi_core.exports.search_engines import query_vector

        return query_vector(self, query)

    def __reduce__(self) -> tuple[Any, ...]:
        """joblib and multiprocessing pickle a model. Its file goes, without the caches."""
        return self._of_bytes, (model_file.to_bytes(self),)

    def __copy__(self) -> Self:
        """`copy.copy` would otherwise go through `__reduce__`."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        return twin

    @classmethod
    def _of_bytes(cls, data: bytes) -> Self:
        return cls.of(model_file.from_bytes(data))
