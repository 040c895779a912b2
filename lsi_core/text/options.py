"""The options that decide which terms a text has."""

from dataclasses import dataclass
from typing import ClassVar

from lsi_core.base.declaration import OptionGroup, option
from lsi_core.base.kinds import Choice, ChoiceOrWords, Flag, Integer, NamedWeights, Number, Words
from lsi_core.text.languages import CODES, LANGUAGES

_NAMES = {name: name.title() for name in sorted(LANGUAGES)}
_MOST = 1_000_000_000


@dataclass(frozen=True, kw_only=True)
class TermOptions(OptionGroup):
    """Which words become terms."""

    stage: ClassVar[str] = "terms"

    language: str = option(
        "auto",
        Choice({"auto": "English, unless the text is plainly in another language"} | _NAMES, CODES),
        label="Language",
        help="Decides the stop words and how words are stemmed.",
        common=True,
    )
    stop_words: str | tuple[str, ...] = option(
        "auto",
        ChoiceOrWords({"auto": "Those of the language", "none": "Keep every word"} | _NAMES, CODES),
        label="Stop words",
        help="Words too common to mean anything, such as “the”, which are left out.",
        common=True,
    )
    extra_stop_words: tuple[str, ...] = option(
        (), Words(), label="Also leave out", help="More words to leave out, in all their forms."
    )
    keep_words: tuple[str, ...] = option(
        (),
        Words(),
        label="Always keep",
        help="Words to index even if they are stop words, rare or common.",
    )
    stem: bool = option(
        True,
        Flag(),
        label="Stem words",
        help="Count the forms of a word, such as “invest” and “investing”, as one term.",
        common=True,
    )
    min_df: int | None = option(
        None,
        Integer(1, _MOST),
        label="Fewest documents",
        help="A term must be in this many documents to enter the matrix.",
        common=True,
    )
    max_df: float = option(
        1.0,
        Number(0, _MOST),
        label="Most documents",
        help="Leave out terms in more than this share of the documents (above 1: this many).",
    )
    max_terms: int | None = option(
        None,
        Integer(1, _MOST),
        label="Most terms",
        help="Keep only this many terms in the matrix: those in the most documents.",
    )
    numbers: bool = option(
        True,
        Flag(),
        label="Index numbers",
        help="Let numbers such as 1987 into the matrix. Keyword search finds them either way.",
    )
    merge: tuple[str, ...] = option(
        (),
        Words(),
        label="Same words",
        help="Words to count as one term, named by the first, such as car=automobile.",
    )
    phrases: bool = option(
        False,
        Flag(),
        label="Find phrases",
        help="Add words that keep occurring together, such as “real estate”, as terms.",
    )
    ngrams: int = option(
        1,
        Integer(1, 4),
        label="Longest word run",
        help="Add every run of up to this many neighbouring words as a term.",
    )
    fields: tuple[tuple[str, float], ...] = option(
        (),
        NamedWeights(),
        label="Fields",
        help="The fields to index and how much each counts, such as title=2,text=1.",
    )
