import json

import numpy as np
import pytest

from lsi_core.base.corpus import Corpus
from lsi_core.base.errors import ModelFileError
from lsi_core.text.counting import count_known, count_terms
from lsi_core.text.options import TermOptions
from lsi_core.text.vocabulary import Vocabulary

TEXTS = [
    "Investing in real estate: the café’s “real estate” agents invest.",
    "",
    "Real estates, real. Estate cars and an automobile in New York; 東京の天気",
    "the of",
    "NYC agents were investing 1,000 dollars",
]
SETTINGS = [
    {},
    {"stem": False, "stop_words": "none", "min_df": 2},
    {"phrases": True, "extra_stop_words": "agent"},
    {"ngrams": 3, "merge": "car=automobile,nyc=new york"},
    {"ngrams": 2, "stem": False, "merge": "nyc=new york,boat=ship", "max_terms": 3},
]


def fit(**options):
    return count_terms(Corpus.of_texts(TEXTS), TermOptions(**options))


@pytest.mark.parametrize("options", SETTINGS)
def test_a_fitted_document_gives_its_own_row_also_after_saving(options):
    counts = fit(**options)
    state = json.loads(json.dumps(counts.vocabulary.state()))
    for vocabulary in (counts.vocabulary, Vocabulary.from_state(state, TermOptions(**options))):
        matrix, unknown = count_known(vocabulary, Corpus.of_texts(TEXTS))
        assert np.array_equal(matrix.dense(), counts.matrix.dense())
        assert not unknown
        for position, text in enumerate(TEXTS):
            columns, values = counts.matrix.row(position)
            query = vocabulary.count_text(text)
            assert query.terms.tolist() == columns.tolist()
            assert query.counts.tolist() == values.tolist()


@pytest.mark.parametrize("options", SETTINGS)
def test_each_term_is_found_by_its_name(options):
    vocabulary = fit(**options).vocabulary
    assert list(map(vocabulary.find, vocabulary.terms)) == list(range(len(vocabulary.terms)))


def test_unseen_inflections_are_found_only_with_stemming():
    vocabulary = fit(phrases=True).vocabulary
    assert vocabulary.terms[vocabulary.find(" INVESTED ")] == "investing"
    assert vocabulary.terms[vocabulary.find("Real Estates")] == "real estate"
    assert [vocabulary.find(text) for text in ("", "the", "zebra", "car real")] == [None] * 4
    assert fit(stem=False).vocabulary.find("invested") is None


def test_a_query_names_its_unknown_and_stop_words():
    vocabulary = fit(extra_stop_words="agent").vocabulary
    query = vocabulary.count_text("The zebra, the Zebra and agents' cars")
    assert (query.unknown, query.stopped) == (["zebra"], ["the", "and", "agents"])
    assert [vocabulary.is_stop(word) for word in ("The", "agents", "car", "")] == [1, 1, 0, 0]


def test_new_documents_report_their_unknown_words():
    vocabulary = fit().vocabulary
    matrix, unknown = count_known(vocabulary, Corpus.of_texts(["zebra invests", "the zebra"]))
    assert (matrix.row_sums().tolist(), unknown) == ([1, 0], {"zebra": 2})
    assert count_known(vocabulary, Corpus.of_texts([]))[0].height == 0


def test_a_plain_text_can_join_a_model_of_titles():
    corpus = Corpus(["1"], {"title": ["oak"], "text": ["elm"]}, [{}])
    vocabulary = count_terms(corpus, TermOptions(fields="title")).vocabulary
    assert count_known(vocabulary, Corpus.of_texts(["oak"]))[0].dense().tolist() == [[1]]


def test_a_document_without_the_indexed_metadata_keeps_its_empty_row():
    corpus = Corpus(["1", "2"], {"text": ["elm", "oak"]}, [{"tags": "oak"}, {}])
    vocabulary = count_terms(corpus, TermOptions(fields="tags")).vocabulary
    assert count_known(vocabulary, corpus.take([1]))[0].dense().tolist() == [[0]]


def test_spans_point_into_the_original_text():
    vocabulary, text = fit().vocabulary, "İ, the CAFE\u0301 invests"
    assert [(text[span.start : span.end], span.term) for span in vocabulary.spans(text)] == [
        ("İ", None),
        ("the", None),
        ("CAFE\u0301", vocabulary.find("café")),
        ("invests", vocabulary.find("investing")),
    ]


@pytest.mark.parametrize(
    "damage",
    [
        {"terms": None},
        {"terms": [1]},
        {"indexed": 10**6},
        {"language": "klingon"},
        {"language": []},
        {"words": ["one"]},
        {"stem_terms": [10**6]},
        {"runs": [[0]]},
    ],
)
def test_a_damaged_state_is_refused(damage):
    with pytest.raises(ModelFileError, match="damaged"):
        Vocabulary.from_state(fit().vocabulary.state() | damage, TermOptions())
