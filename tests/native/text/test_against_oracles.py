import importlib
import random
import sys
import unicodedata

import numpy as np
import pytest
import Stemmer
import stopwordsiso
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.sparse import csr_array
from sklearn.feature_extraction.text import CountVectorizer
from snowballstemmer.english_stemmer import EnglishStemmer

from lsi_core.base.corpus import Corpus
from lsi_core.text.affixes import with_quick_search
from lsi_core.text.counting import count_terms
from lsi_core.text.english_stems import english_stems
from lsi_core.text.languages import LANGUAGES
from lsi_core.text.options import TermOptions
from lsi_core.text.scanning import scan
from lsi_core.text.stop_words import ENGLISH_STOP_WORDS
from lsi_core.text.tokens import tokenise

NAMES = ["med", "cran", "cisi", "cacm", "npl", "reuters21578"]
AWKWARD = st.lists(st.characters() | st.sampled_from("aI1.,'+# \u0301東")).map("".join)


def texts_of(records):
    return [f"{record.get('title', '')}\n{record['text']}" for record in records]


@settings(max_examples=80)
@given(st.lists(AWKWARD, max_size=5), st.sampled_from(["english", "turkish"]), st.booleans())
def test_scanning_agrees_with_the_tokeniser_on_any_text(texts, language, breaks):
    result = scan([texts], language, breaks)
    found = [
        [result.words[token] for token in tokens]
        for batch in result.batches
        for tokens in np.split(batch.tokens, batch.starts[1:])[:-1]
    ]
    assert found == [tokenise(text, language, breaks) for text in texts]


def test_every_letter_gives_the_same_words_composed_or_not():
    for letter in filter(str.isalpha, map(chr, range(sys.maxunicode + 1))):
        parts = unicodedata.normalize("NFD", letter)
        if parts != letter:
            assert tokenise(f"x{parts}x") == tokenise(f"x{letter}x"), hex(ord(letter))


def test_counts_and_filters_match_scikit_learn(records):
    texts = texts_of(records("cran"))
    peer = CountVectorizer(
        analyzer=lambda text: [w for w in tokenise(text) if w not in ENGLISH_STOP_WORDS],
        min_df=3,
        max_df=0.2,
    )
    expected = peer.fit_transform(texts)
    counts = count_terms(Corpus.of_texts(texts), TermOptions(stem=False, min_df=3, max_df=0.2))
    indexed = counts.vocabulary.indexed
    assert counts.vocabulary.terms[:indexed] == peer.get_feature_names_out().tolist()
    matrix = csr_array((counts.matrix.values, counts.matrix.columns, counts.matrix.starts))
    assert matrix.has_canonical_format
    assert (matrix[:, :indexed] != expected).nnz == 0


def test_word_runs_match_scikit_learn():
    rng = random.Random(0)
    texts = [" ".join(rng.choices(["oak", "elm", "fir", "ash"], k=i % 9)) for i in range(60)]
    peer = CountVectorizer(ngram_range=(1, 3), min_df=2)
    expected = peer.fit_transform(texts).toarray()
    counts = count_terms(Corpus.of_texts(texts), TermOptions(ngrams=3, min_df=2))
    indexed = counts.vocabulary.indexed
    assert counts.vocabulary.terms[:indexed] == peer.get_feature_names_out().tolist()
    assert np.array_equal(counts.matrix.dense()[:, :indexed], expected)


@pytest.mark.parametrize("name", NAMES)
def test_a_collection_is_english_and_the_stemming_shortcut_is_exact(records, name):
    counts = count_terms(Corpus.of_texts(texts_of(records(name))), TermOptions())
    assert (counts.vocabulary.language, counts.vocabulary.min_df) == ("english", 2)
    words = list(counts.vocabulary.words)
    in_the_browser = english_stems(words, EnglishStemmer().stemWord)
    assert in_the_browser == Stemmer.Stemmer("english").stemWords(words)


def test_the_stemming_shortcut_is_exact_on_chains_of_the_stemmers_own_suffixes():
    tables = [table for name, table in vars(EnglishStemmer).items() if name.startswith("a_")]
    pieces = [among.s for table in tables for among in table] + ["y", "ly", "ity", "ing"] * 5
    rng = random.Random(0)

    def word():
        text = "".join(rng.choices("aeiouyybcdlstnwxé", k=rng.randint(0, 5)))
        for piece in rng.choices(pieces, k=rng.randint(1, 4)):
            text = (text[:-1] if rng.random() < 0.2 else text) + piece
        return text

    words = sorted(set(tokenise(" ".join(word() for _ in range(30_000)))))
    stemmer = Stemmer.Stemmer("english", 0)
    assert english_stems(words, stemmer.stemWord) == stemmer.stemWords(words)


@pytest.mark.parametrize("name", [name for name in LANGUAGES if LANGUAGES[name].stemmed])
def test_the_compiled_and_the_pure_stemmer_agree(name):
    module = importlib.import_module(f"snowballstemmer.{name}_stemmer")
    pure = getattr(module, f"{name.title()}Stemmer")()
    language = LANGUAGES[name]
    words = tokenise(" ".join([language.markers, *stopwordsiso.stopwords(language.code)]), name)
    tables = [table for key, table in vars(type(pure)).items() if key.startswith("a_")]
    affixes = [among.s for table in tables for among in table]
    rng = random.Random(0)
    inflected = (rng.choice(["", *words]) + "".join(rng.choices(affixes, k=2)) for _ in range(300))
    words += tokenise(" ".join(inflected), name)
    expected = pure.stemWords(words)
    assert with_quick_search(pure).stemWords(words) == expected
    assert Stemmer.Stemmer(name).stemWords(words) == expected
