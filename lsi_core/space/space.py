"""A fitted latent space. Every feature is a function of one of these."""

import copy
import difflib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any, Self, TypeVar

import numpy as np

from lsi_core.base.corpus import Corpus
from lsi_core.base.declaration import checked
from lsi_core.base.errors import NotFoundError, OptionError
from lsi_core.base.kinds import Integer, Text, one_or_more
from lsi_core.base.memo import remembered
from lsi_core.base.notices import Notice, counted, listed
from lsi_core.linalg.arrays import Floats, Ints
from lsi_core.linalg.dense import matmul, unit_rows
from lsi_core.linalg.factors import Factors
from lsi_core.linalg.sparse import Sparse
from lsi_core.space.annotations import as_json, check_annotation
from lsi_core.space.dimensions import cut_notices, still_off
from lsi_core.space.options import Options
from lsi_core.space.search_options import SearchOptions
from lsi_core.text.counts import Counts
from lsi_core.text.vocabulary import Vocabulary
from lsi_core.weighting.weights import Weighting


@dataclass(frozen=True, eq=False, repr=False)
class Space:
    """The output of each stage, for m terms and n documents. Immutable: a change is a new space.

    `matrix` is A, a row per document. `factors` may hold more than the k dimensions in use.
    `energy` is |A|_F² as fitted. `folded` counts the documents changed since that fit, and
    `ignored` lists their words that A has no row for.
    `switched_off` numbers dimensions from 1. `annotations` holds the user's own work as JSON
    values (cluster names, judgments), and is saved with the model.
    """

    corpus: Corpus
    options: Options
    counts: Counts
    weighting: Weighting
    matrix: Sparse
    factors: Factors
    energy: float
    k: int
    weighting_notices: tuple[Notice, ...] = ()
    switched_off: tuple[int, ...] = ()
    folded: int = 0
    ignored: tuple[str, ...] = ()
    annotations: Mapping[str, Any] = field(default_factory=dict)

    @classmethod
    def of(cls, space: "Space") -> Self:
        """The same space as an instance of this subclass."""
        return cls(**{part.name: getattr(space, part.name) for part in fields(space)})

    def __repr__(self) -> str:
        documents, terms = counted(len(self.corpus), "document"), counted(len(self.terms), "term")
        return f"{type(self).__name__}({documents}, {terms}, k={self.k})"

    @property
    def vocabulary(self) -> Vocabulary:
        return self.counts.vocabulary

    @cached_property
    def terms(self) -> list[str]:
        """The rows of A."""
        return self.vocabulary.terms[: self.vocabulary.indexed]

    @property
    def notices(self) -> list[Notice]:
        """What was done on the user's behalf to arrive at this space."""
        cut = cut_notices(self.options.k, self.k, self.factors)
        notices = [*self.counts.notices, *self.weighting_notices, *cut]
        if self.folded:
            message = (
                f"The dimensions do not reflect {counted(self.folded, 'document')} added, edited "
                "or removed since the fit. Refit to take them into account."
            )
            notices.append(Notice("folded-in", message, count=self.folded))
        return notices + ignored_notices(self.ignored)

    @cached_property
    def dimensions(self) -> Ints:
        """The columns of the factors that are in use: the first k, less those switched off."""
        return np.array([i for i in range(self.k) if i + 1 not in self.switched_off])

    @property
    def singular_values(self) -> Floats:
        """The diagonal of S_k, descending."""
        return self.factors.values[self.dimensions]

    @property
    def shares(self) -> Floats:
        """σ² / |A|_F² of each dimension in use."""
        return np.square(self.singular_values) / self.energy

    @cached_property
    def u(self) -> Floats:
        """U_k, a row per term."""
        return self._in_use(self.factors.terms)

    @cached_property
    def coordinates(self) -> Floats:
        """A'U_k = V_k S_k, a row per document, so that A_k = u @ coordinates.T."""
        return self._in_use(self.factors.documents)

    @property
    def term_vectors(self) -> Floats:
        """U S, or U when unscaled."""
        return self.u * self._strengths if self.options.scaling == "scaled" else self.u

    @property
    def document_vectors(self) -> Floats:
        """V S, or V when unscaled."""
        return self.rescaled(self.coordinates)

    @cached_property
    def unit_terms(self) -> Floats:
        """Term vectors of length 1; zero for a term that lies outside the dimensions."""
        return self.directions(self.u * self._strengths, term_lengths(self.matrix))

    @cached_property
    def unit_documents(self) -> Floats:
        """Document vectors of length 1; zero for a document that lies outside the dimensions."""
        return self.directions(self.coordinates, _document_lengths(self.matrix))

    def directions(self, coordinates: Floats, lengths: Floats | float) -> Floats:
        """Unit vectors in the model's scaling, from projections U'a of vectors of these lengths.

        A projection that is rounding noise beside its source has no direction, and becomes zero.
        """
        units = unit_rows(coordinates, np.where(lengths, lengths, np.inf))
        return units if self.options.scaling == "scaled" else unit_rows(self.rescaled(units))

    def rescaled(self, coordinates: Floats) -> Floats:
        """Vectors U'a in the model's scaling."""
        return coordinates if self.options.scaling == "scaled" else coordinates / self._strengths

    def weigh_query(self, terms: Ints, counts: Floats) -> tuple[Ints, Floats]:
        """The query vector q from ascending term ids and counts, without terms outside A."""
        row = Sparse(np.array([0, len(terms)]), terms, counts, len(self.vocabulary.terms))
        return self.weighting.unnormalised(row).row(0)

    def project(self, terms: Ints, weights: Floats) -> Floats:
        """U'q for a sparse vector q."""
        return matmul(self.u[terms].T, weights.astype(self.u.dtype))

    def directions_of(self, weights: Sparse) -> Floats:
        """The direction of each row of weights, or zero where it has none."""
        return self.directions(projected(weights, self.u), weights.row_lengths())

    def term(self, word: str) -> int:
        """The row of A for a word in any of its spellings, or the reason why there is none."""
        vocabulary = self.vocabulary
        found = vocabulary.find(checked("term", word, Text()))
        if found is not None and found < vocabulary.indexed:
            return found
        if found is not None:
            uses = counted(int(np.sum(self.counts.matrix.columns == found)), "document")
            raise NotFoundError(
                f"“{word}” is in {uses} but not in the matrix, whose terms must pass min_df "
                f"({vocabulary.min_df}), max_df and max_terms. Relax those, or see keep_words.",
                option="min_df",
            )
        if vocabulary.is_stop(word):
            message = f"“{word}” is a stop word, so it is not in the matrix. Add it to keep_words."
            raise NotFoundError(message, option="keep_words")
        start = word[:1].lower()
        alike = [term for term in self.terms if term.startswith(start)]
        close = difflib.get_close_matches(word.lower(), alike, n=3, cutoff=0.75)
        hint = f" The closest spellings are {listed(close)}." if close else ""
        raise NotFoundError(f"“{word}” is not a term of these documents.{hint}")

    def truncated(self, k: int) -> Self:
        """The same model with another k, up to the number fitted. It only slices the factors."""
        held, k = len(self.factors.values), checked("k", k, Integer(1, 1_000_000))
        options = self.options.changed({"k": k})
        if k > held and not self.factors.complete:
            message = f"Only {held} dimensions were computed, not {k}. Refit with the higher k."
            raise OptionError(message, option="k")
        k = min(k, held)
        return replace(self, options=options, k=k, switched_off=still_off(self.switched_off, k))

    def without_dimensions(self, numbers: int | Iterable[int]) -> Self:
        """The same model with just these dimensions, numbered from 1, switched off."""
        off = {checked("dimension", n, Integer(1, self.k)) for n in one_or_more(numbers)}
        if len(off) == self.k:
            raise OptionError("At least one dimension must stay on.")
        return replace(self, switched_off=tuple(sorted(off)))

    def searching_with(self, changes: Mapping[str, Any]) -> Self:
        """The same model with other defaults for its searches."""
        SearchOptions.of(changes)
        return self._relabelled(options=self.options.changed(changes))

    def annotated(self, name: str, value: Any) -> Self:
        """The same model with one annotation set, or removed by None."""
        if value is not None:
            check_annotation(name, value := as_json(value))
        merged = {**self.annotations, name: value}
        return self._relabelled(annotations={k: v for k, v in merged.items() if v is not None})

    def _relabelled(self, **changes: Any) -> Self:
        """A copy that keeps the cached arrays, for changes that move no vector."""
        twin = copy.copy(self)
        vars(twin).update(changes)
        return twin

    @property
    def _strengths(self) -> Floats:
        return self.singular_values.astype(self.factors.terms.dtype)

    def _in_use(self, factor: Floats) -> Floats:
        if self.switched_off:
            return factor.take(self.dimensions, axis=1)
        # A slice is copied a row at a time, and `take` would go cell by cell.
        return np.ascontiguousarray(factor[:, : self.k])


AnySpace = TypeVar("AnySpace", bound=Space)
"""A function that changes a space returns the class that it was given, such as `Model`."""


def projected(weights: Sparse, u: Floats) -> Floats:
    """U'a for each row a, in the precision of U."""
    return weights.with_values(weights.values.astype(u.dtype, copy=False)) @ u


def ignored_notices(words: Sequence[str]) -> list[Notice]:
    if not words:
        return []
    message = f"Ignored {counted(len(words), 'word')} not in the matrix: {listed(words, 12)}."
    return [Notice("ignored-words", message, count=len(words))]


_document_lengths = remembered(Sparse.row_lengths)


@remembered
def term_lengths(matrix: Sparse) -> Floats:
    """The length of each row of A."""
    return np.sqrt(matrix.with_values(np.square(matrix.values)).column_sums())
