import numpy as np
import pytest

from lsi_core.base.corpus import Corpus
from lsi_core.base.errors import EmptyCorpusError, OptionError
from lsi_core.text import selection
from lsi_core.text.counting import count_terms
from lsi_core.text.options import TermOptions
from lsi_core.text.phrases import find_phrases
from lsi_core.text.stop_words import ENGLISH_STOP_WORDS

# From the Puffinware LSA tutorial (2007).
TITLES = [
    "The Neatest Little Guide to Stock Market Investing",
    "Investing For Dummies, 4th Edition",
    "The Little Book of Common Sense Investing: The Only Way to Guarantee Your Fair Share of Stock "
    "Market Returns",
    "The Little Book of Value Investing",
    "Value Investing: From Graham to Buffett and Beyond",
    "Rich Dad's Guide to Investing: What the Rich Invest in, That the Poor and the Middle Class Do "
    "Not!",
    "Investing in Real Estate, 5th Edition",
    "Stock Investing For Dummies",
    "Rich Dad's Advisors: The ABC's of Real Estate Investing: The Secrets of Finding Hidden "
    "Profits Most Investors Miss",
]
TREES = ["oak elm fir", "oak elm", "oak ash"]


def count(documents, **options):
    corpus = documents if isinstance(documents, Corpus) else Corpus.of_texts(documents)
    return count_terms(corpus, TermOptions(**options))


def indexed(documents, **options):
    vocabulary = count(documents, **options).vocabulary
    return vocabulary.terms[: vocabulary.indexed]


def table(documents, **options):
    counts = count(documents, **options)
    return dict(zip(counts.vocabulary.terms, counts.matrix.dense().T.tolist(), strict=True))


def test_puffinware_titles_give_its_index_words_and_singular_values():
    options = {"stem": False, "min_df": 2, "extra_stop_words": "little,edition"}
    assert " ".join(indexed(TITLES, **options)) == (
        "book dad's dummies estate guide investing market real rich stock value"
    )
    values = np.linalg.svd(count(TITLES, **options).matrix.dense()[:, :11], compute_uv=False)
    assert values[:3] == pytest.approx([3.91, 2.61, 2.00], abs=0.005)


def test_forms_of_a_word_are_one_term_under_the_commonest_spelling():
    assert table(["the ponies", "Ponies and a pony", "of"]) == {"ponies": [1, 2, 0]}


def test_indexed_terms_come_first_and_rows_stay_sorted():
    counts = count(["ash yew yew 42", "yew oak elm", "oak"], min_df=2)
    assert counts.vocabulary.terms == ["oak", "yew", "42", "ash", "elm"]
    assert counts.vocabulary.indexed == 2
    assert counts.matrix.columns.tolist() == [1, 2, 3, 0, 1, 4, 0]
    assert counts.matrix.values.tolist() == [2, 1, 1, 1, 1, 1, 1]
    assert (counts.matrix.columns.dtype, counts.matrix.values.dtype) == (np.int32, np.float32)


def test_many_short_documents_and_many_terms_overflow_nothing():
    counts = count([f"w{i} oak" for i in range(70_000)], stem=False, min_df=2)
    terms, columns = counts.vocabulary.terms, counts.matrix.columns
    assert [terms[column] for column in columns[1::2]] == [f"w{i}" for i in range(70_000)]
    assert not columns[::2].any()


def test_the_english_list_holds_function_words_only():
    assert 150 <= len(ENGLISH_STOP_WORDS) <= 300
    assert len(indexed(["computer system research c d interest fire bill"])) == 8


@pytest.mark.parametrize(
    ("options", "terms"),
    [
        ({"max_df": 0.7}, "ash elm fir"),
        ({"max_df": 2}, "ash elm fir"),
        ({"max_terms": 2}, "elm oak"),
        ({"min_df": 3, "keep_words": ["Firs"]}, "fir oak"),
        ({"max_terms": 2, "keep_words": ["ash"]}, "ash oak"),
        ({"stop_words": ["OAK", "elm"]}, "ash fir"),
        ({"extra_stop_words": ["oaks"]}, "ash elm fir"),
        ({"extra_stop_words": ["oaks"], "stem": False}, "ash elm fir oak"),
    ],
)
def test_filters_choose_the_indexed_terms(options, terms):
    assert indexed(TREES, **options) == terms.split()


def test_a_kept_word_is_no_stop_word():
    assert indexed(["the IT department"], keep_words="IT") == ["department", "it"]


def test_numbers_can_be_left_to_keyword_search():
    vocabulary = count(["a320 cost 1,000.50 in 1987"], numbers=False).vocabulary
    assert (vocabulary.terms, vocabulary.indexed) == (["a320", "cost", "1,000.50", "1987"], 2)


def test_automatic_min_df_drops_single_words_only_where_that_is_safe():
    linked = [f"w{i % 40} only{i}" for i in range(200)]
    assert count(linked).vocabulary.min_df == 2
    assert count(linked[:50]).vocabulary.min_df == 1
    assert count([f"only{i}" for i in range(200)]).vocabulary.indexed == 200
    assert count(linked + [f"alone{i}" for i in range(100)]).vocabulary.min_df == 1


def test_automatic_min_df_bounds_the_vocabulary(monkeypatch):
    monkeypatch.setattr(selection, "_MOST_TERMS", 50)
    raised = count([f"w{i % 40} pair{i // 2}" for i in range(200)])
    assert (raised.vocabulary.min_df, raised.vocabulary.indexed) == (3, 40)
    assert [(notice.code, notice.count) for notice in raised.notices] == [("terms-capped", 100)]
    capped = count([f"pair{i // 2}" for i in range(200)])
    assert (capped.vocabulary.min_df, capped.vocabulary.indexed) == (2, 50)
    assert [notice.option for notice in capped.notices] == ["max_terms"]


@pytest.mark.parametrize(
    ("texts", "options", "option", "advice"),
    [
        (["the of", "and the"], {}, "stop_words", "stop_words to none"),
        (["oaks"], {"extra_stop_words": "oak"}, "extra_stop_words", "out of extra_stop_words"),
        (TREES, {"min_df": 5}, "min_df", "Lower min_df to 3"),
        (TREES, {"max_df": 0.1}, "max_df", "Raise max_df"),
        (TREES, {"max_df": 0.5, "min_df": 2}, "min_df", "that max_df allows"),
        (["1 2"], {"numbers": False}, "numbers", "Turn it on"),
        (["?!", ""], {}, None, "no words"),
        ([], {}, None, "no documents"),
    ],
)
def test_when_no_terms_are_left_the_filter_is_named(texts, options, option, advice):
    with pytest.raises(EmptyCorpusError, match=advice) as raised:
        count(texts, **options)
    assert raised.value.option == option


@pytest.mark.parametrize("stem", [True, False])
def test_declared_words_merge_under_the_first(stem):
    texts = ["automobile auto", "car", "motor"]
    merge = "car=automobile, automobile=auto, ship=boat"
    assert table(texts, merge=merge, stem=stem) == {"car": [2, 1, 0], "motor": [0, 0, 1]}


def test_a_merge_can_name_several_words_or_a_stop_word():
    texts = ["the United States of America", "the US", "united. States of America"]
    assert table(texts, merge="usa=united states of america=US")["usa"] == [1, 1, 0]


def test_queries_can_use_a_merged_word_that_the_documents_lack():
    vocabulary = count(["NYC car"], merge="nyc=new york, car=automobile").vocabulary
    assert vocabulary.find("New York") == vocabulary.words["nyc"]
    assert vocabulary.find("automobiles") == vocabulary.words["car"]


def test_a_merge_needs_two_sides():
    with pytest.raises(OptionError, match="car=automobile"):
        count(TREES, merge="oak")


def test_phrases_are_the_words_that_keep_together():
    counts = table(TITLES, phrases=True)
    assert counts["real estate"] == [0, 0, 0, 0, 0, 0, 1, 0, 1]
    assert "stock market" in counts
    assert "estate investing" not in counts


def test_phrases_are_found_apart_from_the_matrix_and_without_their_pieces():
    texts = [f"a{i} New York Stock Exchange b{i}, interest rates c{i}" for i in range(5)]
    texts.append("interest rate")
    found = find_phrases(texts, count(texts).vocabulary)
    assert [(phrase.text, phrase.times) for phrase in found.phrases] == [
        ("interest rates", 6),
        ("new york stock exchange", 5),
    ]
    assert found.matrix.dense().tolist() == [[1, 1]] * 5 + [[1, 0]]


@pytest.mark.parametrize("texts", [[], [""], ["the"], ["oak"], ["zebra zebra"], ["oak oak oak"]])
def test_texts_without_phrases_give_none(texts):
    found = find_phrases(texts, count(TREES).vocabulary)
    assert (found.phrases, found.matrix.height) == ([], len(texts))


def test_word_runs_end_at_punctuation_stop_words_and_the_end_of_a_text():
    runs = [t for t in indexed(["oak elm fir. Ash of yew", "pine-tree"], ngrams=3) if " " in t]
    assert runs == ["elm fir", "oak elm", "oak elm fir", "pine tree"]


RECORDS = Corpus(
    ["a", "b"], {"title": ["Oak", "Elm"], "text": ["oak fir", ""]}, [{"tags": ["yew", 7]}, {}]
)


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ((), {"elm": [0, 1], "fir": [1, 0], "oak": [2, 0]}),
        ("Title", {"elm": [0, 1], "oak": [1, 0]}),
        ("title=3,text=0.5", {"elm": [0, 3], "fir": [0.5, 0], "oak": [3.5, 0]}),
        ("tags=2,text=0", {"7": [2, 0], "yew": [2, 0]}),
    ],
)
def test_fields_are_chosen_and_weighted(fields, expected):
    assert table(RECORDS, fields=fields) == expected


def test_an_unknown_field_is_refused_with_the_known_ones():
    with pytest.raises(OptionError, match="“title”, “text” and “tags”"):
        count(RECORDS, fields="body")


def test_terms_are_in_alphabetical_order_however_long_they_agree():
    heads = ["", "z", "é", "a" * 15, "a" * 16, "я" * 8, "b" * 40]
    words = [head + tail for tail in ("z", "ü", "a", "aa", "9") for head in heads]
    options = TermOptions(stem=False, stop_words="none")
    vocabulary = count_terms(Corpus.of_texts([" ".join(words)]), options).vocabulary
    assert vocabulary.terms == sorted(set(words))
