"""The tokeniser: where words start and end, and the one spelling of each.

Each character is replaced by a letter for its class, and one pattern finds the words in that
shape. So the rules hold in every script (`re` knows no combining marks), and offsets are those of
the original text. Normalising and case folding come after, word by word.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache, lru_cache

from lsi_core.text.languages import ENGLISH

BREAK = ""
"""Stands between two words that no phrase may join."""

_APOSTROPHES = "'’‘ʼ`´＇"
_HYPHENS = "-_‐‑\u200b"
_IDEOGRAPHS = ("CJK", "IDEOGRAPHIC")
_UNSPACED = ("HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR", "TAI ", "NEW TAI", "YI ")
# Here an apostrophe ends an article (l'homme), and so stands between two words.
_ELIDING = ("french", "italian", "catalan")


class _Table(dict[int, str]):
    """A table for `str.translate` that works out a character when it first meets it."""

    def __init__(self, rule: Callable[[str], str]) -> None:
        self._rule = rule

    def __missing__(self, code: int) -> str:
        self[code] = found = self._rule(chr(code))
        return found


def _is_invisible(character: str) -> bool:
    """Soft hyphens, joiners, direction marks and variation selectors."""
    if unicodedata.category(character) == "Cf":
        return character not in _HYPHENS
    return "VARIATION SELECTOR" in unicodedata.name(character, "")


def _shape(character: str) -> str:
    """a letter, 0 digit, m mark, h ideograph, u other unspaced letter, ! other punctuation."""
    if character in _APOSTROPHES:
        return "'"
    if character.isspace() or character in _HYPHENS:
        return " "
    if _is_invisible(character):
        return "m"
    plain = unicodedata.normalize("NFKC", character)
    if plain in (".", ",", "+", "#") and character != "，":
        return plain
    # A symbol stays one even if it is spelled in letters, as ™ is.
    if any(unicodedata.category(part)[0] not in "LMN" for part in character + plain):
        return "!"
    kind, name = unicodedata.category(plain[0])[0], unicodedata.name(plain[0], "")
    if kind == "M":
        return "m"
    if name.startswith(_IDEOGRAPHS):
        return "h"
    if kind == "N":
        return "0"
    return "u" if name.startswith(_UNSPACED) else "a"


_SHAPES = _Table(_shape)
_VISIBLE = _Table(lambda c: "'" if c in _APOSTROPHES else "" if _is_invisible(c) else c)

_WORD = r"""
    am* (?: (?:\.am*)+ (?![a0m])          # initials: u.s
          | (?:\+\+|\#) (?![a+\#]) )      # c++, c#
  | [a0][a0m]* (?: (?: (?<=0)\.(?=0)      # 3.14, v2.1
                     | (?<=0),(?=000(?!0))  # 1,000
                     {apostrophe} ) [a0m]+ )*
"""
_LETTER = re.compile("[hu]m*")
_FINAL_SIGMA = re.compile(r"(?<=\w)σ$")
_NUMBER = re.compile(r"[\d.,]+")


def tokenise(text: str, language: str = ENGLISH, breaks: bool = False) -> list[str]:
    """The words of a text, folded. With `breaks`, punctuation gives a `BREAK`."""
    return [word for _, _, word in locate(text, language, breaks)]


def locate(text: str, language: str = ENGLISH, breaks: bool = False) -> list[tuple[int, int, str]]:
    """The start, end and folded spelling of each word. Character n-grams overlap."""
    shape = text.translate(_SHAPES)
    # Folding ASCII is lowering it, and that moves no offset.
    lowered = fold(text) if text.isascii() and language != "turkish" else ""
    found: list[tuple[int, int, str]] = []
    for match in _pattern(language in _ELIDING, breaks).finditer(shape):
        start, end = match.span()
        if match.lastgroup is None:
            found.append((start, end, lowered[start:end] or fold(text[start:end], language)))
        elif match.lastgroup == "stop":
            found.append((start, end, BREAK))
        elif breaks:
            for gram in _character_grams(text, shape, start, end):
                found += (gram[0], gram[0], BREAK), gram
            found.append((end, end, BREAK))
        else:
            found += _character_grams(text, shape, start, end)
    return found


def as_term(text: str, language: str = ENGLISH) -> tuple[str, ...]:
    """The words of a text that names one term. Two ideographs are one, though each is one too."""
    located = locate(text, language)
    whole = [w for start, end, w in located if (start, end) == (located[0][0], located[-1][1])]
    return tuple(whole or [word for _, _, word in located])


def fold(word: str, language: str = ENGLISH) -> str:
    """The one spelling of a word: compatibility-normalised, without case or invisible marks."""
    if word.isascii() and language != "turkish":
        return word.lower().replace("`", "'")
    word = unicodedata.normalize("NFKC", word.translate(_VISIBLE))
    if language == "turkish":
        word = word.replace("I", "ı")
    # İ folds to an i with a second dot, which nobody types.
    word = unicodedata.normalize("NFKC", word.casefold().replace("i\u0307", "i"))
    return _FINAL_SIGMA.sub("ς", word) if word.endswith("σ") else word


def is_number(word: str) -> bool:
    return _NUMBER.fullmatch(word) is not None


@cache
def _pattern(elides: bool, breaks: bool) -> re.Pattern[str]:
    word = _WORD.format(apostrophe="" if elides else "| '(?=a)")
    stop = r"| (?P<stop> [!.,+\#]+ )" if breaks else ""
    return re.compile(f"{word} | (?P<unspaced> [hu][hum]* ) {stop}", re.VERBOSE)


_fold_letter = lru_cache(1 << 14)(fold)


def _character_grams(text: str, shape: str, start: int, end: int) -> Iterator[tuple[int, int, str]]:
    """Each pair of neighbouring letters, and each ideograph alone, since one can be a word."""
    before, previous = start, ""
    for match in _LETTER.finditer(shape, start, end):
        left, right = match.span()
        letter = _fold_letter(text[left:right])
        if previous:
            yield before, right, previous + letter
        if shape[left] == "h" or right - left == end - start:
            yield left, right, letter
        before, previous = left, letter
