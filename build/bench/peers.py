"""Each peer's pipeline from raw text to a searchable model, as its own docs would have it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import svds

from lsi_core import Model
from lsi_core.linalg.arrays import Floats


@dataclass(frozen=True)
class Fitted:
    """`scores` ranks the documents for a query. `matrix` is what was factorised."""

    scores: Callable[[str], Floats]
    singular_values: Floats | None = None
    matrix: Callable[[], Any] | None = None

    def error(self) -> float:
        """The worst relative error of the singular values, against ARPACK in float64."""
        assert self.matrix is not None and self.singular_values is not None
        count = len(self.singular_values)
        exact = svds(self.matrix().astype(np.float64), count, return_singular_vectors=False)
        return float(np.max(np.abs(self.singular_values / np.sort(exact)[::-1] - 1)))


def ours(texts: list[str], **options: Any) -> Fitted:
    from lsi_core.search.ranking import plain_scores

    model = Model.fit(texts, **options)
    # Whatever the first search builds is part of being searchable.
    model.search(model.terms[0])
    weights = model.matrix
    parts = (weights.values, weights.columns, weights.starts)
    return Fitted(
        lambda query: plain_scores(model, query),
        model.singular_values,
        lambda: sparse.csr_array(parts, shape=(weights.height, weights.width)),
    )


def scikit_learn(texts: list[str], k: int, min_df: int = 2) -> Fitted:
    from sklearn.decomposition import TruncatedSVD
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.preprocessing import normalize

    vectoriser = TfidfVectorizer(stop_words="english", min_df=min_df, dtype=np.float32)
    matrix = vectoriser.fit_transform(texts)
    svd = TruncatedSVD(k, algorithm="randomized", random_state=0)
    documents = normalize(svd.fit_transform(matrix), copy=False)
    return Fitted(
        lambda query: documents @ svd.transform(vectoriser.transform([query]))[0],
        svd.singular_values_,
        lambda: matrix,
    )


def gensim(texts: list[str], k: int, min_df: int = 2) -> Fitted:
    from gensim import corpora, matutils, models, similarities
    from gensim.parsing.preprocessing import preprocess_string

    tokens = [preprocess_string(text) for text in texts]
    dictionary = corpora.Dictionary(tokens)
    dictionary.filter_extremes(no_below=min_df, no_above=1.0, keep_n=None)
    bags = [dictionary.doc2bow(words) for words in tokens]
    weighting = models.LogEntropyModel(bags)
    weighted = list(weighting[bags])
    lsi = models.LsiModel(weighted, id2word=dictionary, num_topics=k, random_seed=0)
    index = similarities.MatrixSimilarity(lsi[weighted], num_features=k)
    return Fitted(
        lambda query: index[lsi[weighting[dictionary.doc2bow(preprocess_string(query))]]],
        lsi.projection.s,
        lambda: matutils.corpus2csc(weighted, len(dictionary)),
    )


def bm25(texts: list[str]) -> Fitted:
    import bm25s
    import Stemmer

    def words(some: list[str]) -> Any:
        stemmer = Stemmer.Stemmer("english")
        return bm25s.tokenize(some, stemmer=stemmer, return_ids=False, show_progress=False)

    index = bm25s.BM25()
    index.index(words(texts), show_progress=False)
    return Fitted(lambda query: index.get_scores(words([query])[0]))
