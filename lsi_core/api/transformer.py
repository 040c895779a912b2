"""LSI as a step of a scikit-learn Pipeline. Only this module needs scikit-learn."""

from inspect import Parameter, Signature
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from lsi_core.api.model import Model
from lsi_core.base.errors import ReadError
from lsi_core.linalg.arrays import Floats
from lsi_core.reading.values import as_text, json_value
from lsi_core.space.from_matrix import is_matrix
from lsi_core.space.options import Options
from lsi_core.space.search_options import SearchOptions

try:
    from sklearn.base import BaseEstimator, TransformerMixin
    from sklearn.utils.validation import check_is_fitted
except ModuleNotFoundError as error:
    message = "LsiTransformer needs scikit-learn. Install it with: pip install scikit-learn"
    raise ModuleNotFoundError(message, name="sklearn") from error

_OPTIONS = [d.name for d in Options.declarations() if d.stage != SearchOptions.stage]


class LsiTransformer(TransformerMixin, BaseEstimator):  # type: ignore[misc]
    """Texts, or a documents by terms matrix of counts, to vectors of shape (documents, k).

    It takes the options of `Model.fit` as keywords; None leaves one to the preset. After `fit`,
    `model_` is the whole `Model`, and `components_` is U_k', of shape (k, terms).
    """

    def __init__(self, **options: Any) -> None:
        self.__init__.__signature__.bind(self, **options)  # type: ignore[misc]
        for name in _OPTIONS:
            setattr(self, name, options.get(name))

    # scikit-learn reads an estimator's parameters from this, and they are declared elsewhere.
    __init__.__signature__ = Signature(  # type: ignore[attr-defined]
        [
            Parameter("self", Parameter.POSITIONAL_OR_KEYWORD),
            *(Parameter(name, Parameter.KEYWORD_ONLY, default=None) for name in _OPTIONS),
        ]
    )

    def fit(self, X: Any, y: Any = None) -> Self:
        options = {name: value for name, value in self.get_params().items() if value is not None}
        self.__dict__.pop("n_features_in_", None)
        self.model_ = Model.fit(X := _unwrapped(X), **options)
        if is_matrix(X):
            self.n_features_in_ = X.shape[1]
        self.components_ = self.model_.u.T
        self.singular_values_ = self.model_.singular_values
        return self

    def fit_transform(self, X: Any, y: Any = None) -> Floats:
        # A copy, since later steps may work in place.
        return self.fit(X).model_.document_vectors.copy()

    def transform(self, X: Any) -> Floats:
        check_is_fitted(self)
        if not is_matrix(X := _unwrapped(X)) and hasattr(self, "n_features_in_"):
            raise ReadError("This transformer was fitted to a matrix, so give it a matrix.")
        return self.model_.transform(X)

    def get_feature_names_out(self, input_features: Any = None) -> NDArray[np.object_]:
        """lsi1, lsi2, ...: dimensions are numbered from 1 everywhere."""
        check_is_fitted(self)
        return np.array([f"lsi{column + 1}" for column in self.model_.dimensions], object)

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string = tags.input_tags.sparse = tags.input_tags.positive_only = True
        return tags


def _unwrapped(data: Any) -> Any:
    """Counts from a data frame of numbers, or one text for each row of a table of text columns."""
    if is_matrix(data) or getattr(data, "ndim", 1) != 2:
        return data
    cells = np.asarray(data)
    if is_matrix(cells):
        return cells
    return ["\n".join(map(as_text, json_value(row))) for row in cells.tolist()]
