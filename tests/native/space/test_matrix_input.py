import numpy as np
import pytest
from sklearn.feature_extraction.text import CountVectorizer

from lsi_core import LsiError, Model

TEXTS = ["oak elm", "elm fir fir", "fir ash", "ash yew oak"]


@pytest.fixture
def counts():
    vectoriser = CountVectorizer()
    return vectoriser.fit_transform(TEXTS), vectoriser.get_feature_names_out()


def test_a_sparse_matrix_fits_as_its_text_does(counts):
    model, of_text = Model.fit(counts[0], terms=counts[1], k=2), Model.fit(TEXTS, k=2)
    np.testing.assert_allclose(model.transform(counts[0]), of_text.document_vectors, atol=1e-12)
    assert model.neighbours("oak")[0].term == of_text.neighbours("oak")[0].term


def test_its_weights_can_change_but_not_its_terms(counts):
    model = Model.fit(counts[0], k=2)
    assert model.refit(global_weight="idf").k == 2
    with pytest.raises(LsiError, match="fitted to a matrix"):
        model.refit(min_df=2)
