"""Snowball stemming: compiled (PyStemmer) on CPython, pure Python in the browser."""

from lsi_core.text.affixes import with_quick_search
from lsi_core.text.languages import ENGLISH, LANGUAGES
from lsi_core.text.tokens import is_number

# For fewer words, the shortcuts cost more to set up than they save.
_MANY_WORDS = 50


def stem_words(words: list[str], language: str) -> list[str]:
    """The stem of each token. In a language without a stemmer, that is the token."""
    if not words or not LANGUAGES[language].stemmed:
        return words
    import snowballstemmer

    # A stemmer holds the word it works on, so threads must not share one.
    stemmer = snowballstemmer.stemmer(language)
    if hasattr(stemmer, "maxCacheSize"):
        stemmer.maxCacheSize = 0  # Each word comes once, so PyStemmer's cache would only cost.
        if language == ENGLISH:
            return list(stemmer.stemWords(words))
    elif len(words) > _MANY_WORDS:
        stemmer = with_quick_search(stemmer)
        if language == ENGLISH:
            from lsi_core.text.english_stems import english_stems

            return english_stems(words, stemmer.stemWord)
    # Some stemmers reduce a word that looks like an affix to nothing.
    return [word if is_number(word) else stemmer.stemWord(word) or word for word in words]
