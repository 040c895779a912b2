"""Snowball stemming."""

from lsi_core.text.languages import LANGUAGES


def stem_words(words: list[str], language: str) -> list[str]:
    """The stem of each word. In a language without a stemmer, that is the word."""
    if not LANGUAGES[language].stemmed:
        return words
    import snowballstemmer

    stems: list[str] = snowballstemmer.stemmer(language).stemWords(words)
    return stems
