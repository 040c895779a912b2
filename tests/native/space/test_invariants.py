"""What must hold for any corpus under any options."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from lsi_core import Model
from lsi_core.weighting.schemes import GLOBAL, LOCAL, NORMALISERS

WORDS = ["oak", "elm", "fir", "ash", "yew", "café", "水", "b12"]
texts = st.lists(st.sampled_from(WORDS), max_size=8).map(" ".join)
corpora = st.lists(texts, min_size=1, max_size=9).filter(any)
settings = st.fixed_dictionaries(
    {
        "local_weight": st.sampled_from(list(LOCAL)),
        "global_weight": st.sampled_from(list(GLOBAL)),
        "normalize": st.sampled_from(list(NORMALISERS)),
        "scaling": st.sampled_from(["scaled", "unscaled"]),
        "k": st.none() | st.integers(1, 9),
    }
)


def reconstruction(model):
    return model.u @ model.coordinates.T


@given(corpora, settings)
def test_the_factors_are_orthonormal(corpus, options):
    model = Model.fit(corpus, **options)
    for factor in (model.u, model.coordinates / model.singular_values):
        np.testing.assert_allclose(factor.T @ factor, np.eye(model.k), atol=1e-7)


@given(corpora, settings)
def test_at_full_rank_the_reconstruction_is_the_matrix(corpus, options):
    model = Model.fit(corpus, **{**options, "k": 99})
    np.testing.assert_allclose(reconstruction(model), model.matrix.dense().T, atol=1e-7)


@given(corpora, settings)
def test_a_fitted_document_folds_in_to_its_own_vector(corpus, options):
    model = Model.fit(corpus, **options)
    np.testing.assert_allclose(model.transform(corpus), model.document_vectors, atol=1e-7)


@given(corpora, settings, st.randoms())
def test_the_order_of_documents_does_not_matter(corpus, options, random):
    order = random.sample(range(len(corpus)), len(corpus))
    model, shuffled = Model.fit(corpus, **options), Model.fit([corpus[i] for i in order], **options)
    assert shuffled.terms == model.terms
    np.testing.assert_allclose(shuffled.singular_values, model.singular_values, atol=1e-9)
    if "equal-singular-values" not in [notice.code for notice in model.notices]:
        expected = reconstruction(model)[:, order]
        np.testing.assert_allclose(reconstruction(shuffled), expected, atol=1e-6)
