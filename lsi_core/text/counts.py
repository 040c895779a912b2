"""The result of counting. It stands apart, so that opening a model does not import the scanner."""

from dataclasses import dataclass

from lsi_core.base.notices import Notice
from lsi_core.linalg.sparse import Sparse
from lsi_core.text.vocabulary import Vocabulary


@dataclass(frozen=True)
class Counts:
    """`matrix` is documents by all terms, the indexed ones first."""

    vocabulary: Vocabulary
    matrix: Sparse
    notices: tuple[Notice, ...]
