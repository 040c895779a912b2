"""Tell when a text is plainly in one language. Lists, titles and code are plainly in none."""

import unicodedata
from collections import Counter
from collections.abc import Sequence

from lsi_core.base.notices import Notice
from lsi_core.text.languages import ENGLISH, LANGUAGES
from lsi_core.text.options import TermOptions
from lsi_core.text.stop_words import ENGLISH_STOP_WORDS
from lsi_core.text.tokens import tokenise

_SAMPLE_DOCUMENTS = 150
_SAMPLE_CHARACTERS = 15_000
# Prose has 20 to 40 markers in 100 words, but only about 10 in Finnish or Turkish.
_LEAST_SHARE = 0.06
# English is full of these, in names, addresses, abbreviations and code.
_WEAK = frozenset(
    tokenise("de del la las los el le da di du van von der den die mit al en et se os com um im er")
).union(tokenise("es na ne un est pa ma"))


def choose_language(
    columns: Sequence[Sequence[str]], options: TermOptions
) -> tuple[str, list[Notice]]:
    """The language to work in, and a notice if that is a surprise."""
    found = detect_language(_sample(columns))
    chosen = options.language
    if chosen == "auto":
        listed = options.stop_words
        if found is None and isinstance(listed, str) and listed in LANGUAGES:
            return listed, []
        if found is None or found == ENGLISH:
            return ENGLISH, []
        message = f"The text is in {found.title()}, so {found.title()} rules for words were used."
        return found, [Notice("language-detected", message, "language")]
    if found in (None, chosen):
        return chosen, []
    message = (
        f"The text looks like {str(found).title()}, but {chosen.title()} rules for words were "
        f"used, as asked. Set language to {found} or auto to change that."
    )
    return chosen, [Notice("language-mismatch", message, "language")]


def detect_language(text: str) -> str | None:
    """The language that the text is plainly in, if any."""
    script = _main_script(text)
    markers = {
        name: language.markers.split()
        for name, language in LANGUAGES.items()
        if language.script == script
    }
    if len(markers) <= 1:
        return next(iter(markers), None)
    words = Counter(tokenise(text.replace("’", " ").replace("'", " ")))
    hits = {name: sum(filter(None, map(words.get, markers[name]))) for name in markers}
    best = max(hits, key=hits.__getitem__)
    if script != "LATIN":
        return best
    seen = words.keys() & markers[best]
    if best != ENGLISH:
        seen = {word for word in seen if len(word) > 1 or not word.isascii()}
        seen -= _WEAK | ENGLISH_STOP_WORDS
        english = sum(words[word] for word in markers[ENGLISH] if word not in markers[best])
        if hits[best] < 2 * english:
            return None
    varied = len(seen) >= (2 if words.total() < 100 else 3 if words.total() < 500 else 4)
    return best if varied and hits[best] >= _LEAST_SHARE * words.total() else None


def _main_script(text: str) -> str:
    if text.isascii():
        return "LATIN"
    scripts: Counter[str] = Counter()
    for character, times in Counter(unicodedata.normalize("NFKC", text)).items():
        if character.isalpha():
            script = unicodedata.name(character, "").partition(" ")[0]
            # An ideograph or a Korean syllable says as much as several letters.
            scripts[script] += times * (3 if script in ("CJK", "HANGUL") else 1)
    kana = scripts.pop("HIRAGANA", 0) + scripts.pop("KATAKANA", 0)
    if 30 * kana > scripts["CJK"]:
        scripts["HIRAGANA"] = kana + scripts.pop("CJK", 0)
    return max(scripts, key=scripts.__getitem__, default="LATIN")


def _sample(columns: Sequence[Sequence[str]]) -> str:
    """The middles of documents from all over the corpus: their starts are often boilerplate."""
    size = len(columns[0])
    taken = min(size, _SAMPLE_DOCUMENTS)
    length = _SAMPLE_CHARACTERS // taken
    pieces = []
    for step in range(taken):
        # Steps of the golden ratio do not fall in with documents that alternate in kind.
        position = step if taken == size else int(step * 0.6180339887 % 1 * size)
        for column in columns:
            text = column[position]
            if len(text) > length:
                start = (len(text) - length) // 2
                piece = text[start : start + length]
                text = " ".join(piece.split()[1:-1]) or piece
            pieces.append(text)
    return "\n".join(pieces)
