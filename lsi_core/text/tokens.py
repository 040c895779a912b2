"""The tokeniser: where words start and end, and the one spelling of each.

Each character is replaced by a letter for its class, and one pattern finds the words in that
shape. So the rules hold in every script (`re` knows no combining marks), and offsets are those of
the original text. Normalising and case folding come after, for all the words at once.
"""

import re
import sys
import unicodedata
from collections.abc import Iterable
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray

from lsi_core.linalg.arrays import Ints
from lsi_core.text.gathering import gather
from lsi_core.text.languages import ENGLISH

BREAK = ""
"""Stands between two words that no phrase may join."""

_APOSTROPHES = "'’‘ʼ`´＇"
_HYPHENS = "-_‐‑\u200b"
_IDEOGRAPHS = ("CJK", "IDEOGRAPHIC")
_UNSPACED = ("HIRAGANA", "KATAKANA", "THAI", "LAO", "KHMER", "MYANMAR", "TAI ", "NEW TAI", "YI ")
# Here an apostrophe ends an article (l'homme), and so stands between two words.
_ELIDING = ("french", "italian", "catalan")
# Each character's shape, or 0 until it is met. Past ASCII, `str.translate` would be much slower.
_SHAPES = np.zeros(sys.maxunicode + 1, np.uint8)
_CODE_POINTS = ("utf-32-le", "surrogatepass")


def _is_invisible(character: str) -> bool:
    """Soft hyphens, joiners, direction marks and variation selectors."""
    if unicodedata.category(character) == "Cf":
        return character not in _HYPHENS
    return "VARIATION SELECTOR" in unicodedata.name(character, "")


def _shape(character: str) -> str:
    """a letter, 0 digit, m mark, M invisible, h ideograph, u unspaced letter, ! punctuation."""
    if character in _APOSTROPHES:
        return "'"
    if character.isspace() or character in _HYPHENS:
        return " "
    if _is_invisible(character):
        return "M"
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


def _codes_and_shapes(text: str) -> tuple[Ints, NDArray[np.uint8]]:
    codes = np.frombuffer(text.encode(*_CODE_POINTS), np.int32)
    shapes = gather(_SHAPES, codes)
    if not shapes.all():
        for code in np.flatnonzero(np.bincount(codes[shapes == 0])).tolist():
            _SHAPES[code] = ord(_shape(chr(code)))
        shapes = gather(_SHAPES, codes)
    return codes, shapes


_WORD = r"""
    a{{2,}}+ (?![0m'])                    # a plain word, first only because that is quicker
  | am* (?: (?:\.am*)+ (?![a0m])          # initials: u.s
          | (?:\+\+|\#) (?![a+\#]) )      # c++, c#
  | [a0][a0m]* (?: (?: (?<=0)\.(?=0)      # 3.14, v2.1
                     | (?<=0),(?=000(?!0))  # 1,000
                     {apostrophe} ) [a0m]+ )*
"""
_FINAL_SIGMA = re.compile(r"σ(?<=\wσ)(?!'?[\w\u0300-\u036f])")
_NUMBER = re.compile(r"[\d.,]+")


def tokenise(text: str, language: str = ENGLISH, breaks: bool = False) -> list[str]:
    """The words of a text, folded. With `breaks`, punctuation gives a `BREAK`."""
    return _find(text, language, breaks)[2]


def locate(text: str, language: str = ENGLISH, breaks: bool = False) -> list[tuple[int, int, str]]:
    """The start, end and folded spelling of each word. Character n-grams overlap."""
    return list(zip(*_find(text, language, breaks), strict=True))


def _find(text: str, language: str, breaks: bool) -> tuple[list[int], list[int], list[str]]:
    starts, ends = map(np.ndarray.tolist, word_bounds(text, language, breaks))
    words = (text[start:end] for start, end in zip(starts, ends, strict=True))
    return starts, ends, fold_each(words, language)


def word_bounds(text: str, language: str, breaks: bool) -> tuple[Ints, Ints]:
    """Where the words start and end, in order. A `BREAK` ends where it starts."""
    shape = _codes_and_shapes(text)[1].tobytes().lower().decode()
    # Gaps and words alternate, so their lengths add up to the offsets.
    pieces = _pattern(language in _ELIDING, breaks).split(shape)
    edges = np.fromiter(map(len, pieces), np.intp, len(pieces)).cumsum()
    starts, ends = edges[:-1:2], edges[1::2]
    kinds = np.frombuffer(f"{shape} ".encode(), np.uint8)
    if breaks:
        ends = np.where((kinds[starts] == ord("a")) | (kinds[starts] == ord("0")), ends, starts)
    if "h" not in shape and "u" not in shape:
        return starts, ends
    bounds = [*_character_grams(kinds, breaks), (starts, ends)]
    starts, ends = map(np.concatenate, zip(*bounds, strict=True))
    order = np.argsort(starts, kind="stable")
    return starts[order], ends[order]


def as_term(text: str, language: str = ENGLISH) -> tuple[str, ...]:
    """The words of a text that names one term. Two ideographs are one, though each is one too."""
    located = locate(text, language)
    whole = [w for start, end, w in located if (start, end) == (located[0][0], located[-1][1])]
    return tuple(whole or [word for _, _, word in located])


def fold(words: str, language: str = ENGLISH) -> str:
    """The one spelling of each word in a text: normalised, without case or invisible marks."""
    if words.isascii() and language != "turkish":
        return words.lower().replace("`", "'")
    codes, shapes = _codes_and_shapes(words)
    visible = np.where(shapes == ord("'"), shapes, codes)[shapes != ord("M")]
    words = _normalised(visible.tobytes().decode(*_CODE_POINTS))
    if language == "turkish":
        words = words.replace("I", "ı")
    # İ folds to an i with a second dot, which nobody types.
    words = _normalised(words.casefold().replace("i\u0307", "i"))
    return _FINAL_SIGMA.sub("ς", words)


def fold_each(words: Iterable[str], language: str) -> list[str]:
    """Many words for the cost of one call."""
    lines = [word.replace("\n", " ") for word in words]
    return fold("\n".join(lines), language).split("\n") if lines else []


def _normalised(text: str) -> str:
    """Line by line, since one unusual character sends a whole string down the slow path."""
    return "\n".join(map(partial(unicodedata.normalize, "NFKC"), text.split("\n")))


def is_number(word: str) -> bool:
    return _NUMBER.fullmatch(word) is not None


@cache
def _pattern(elides: bool, breaks: bool) -> re.Pattern[str]:
    word = _WORD.format(apostrophe="" if elides else "| '(?=a)")
    stop = r"| [!.,+\#]+" if breaks else ""
    return re.compile(f"( {word} {stop} )", re.VERBOSE)


def _character_grams(kinds: NDArray[np.uint8], breaks: bool) -> list[tuple[Ints, Ints]]:
    """Each pair of neighbouring letters, and each ideograph alone, since one can be a word."""
    bases = np.flatnonzero(kinds != ord("m"))
    letters = np.flatnonzero(np.isin(kinds[bases], (ord("h"), ord("u"))))
    starts, ends = bases[letters], bases[letters + 1]
    paired = ends == np.roll(starts, -1)
    second = np.roll(paired, 1)
    alone = (kinds[starts] == ord("h")) | ~(paired | second)
    singles, pairs = (starts[alone], ends[alone]), (starts[paired], ends[second])
    if not breaks:
        return [singles, pairs]
    last = ends[~paired]
    return [(last, last), (singles[0], singles[0]), singles, (pairs[0], pairs[0]), pairs]
