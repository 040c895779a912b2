"""English Snowball stems for a long list of words, from few calls of the stemmer.

The pure-Python stemmer would take longer over a vocabulary than all the rest of a fit. But it only
edits endings, and goes by the ending and the pattern of vowels before it
(snowballstem.org/algorithms/english/stemmer.html). So a word with no such ending is its own stem,
and of the words that agree in both, one is stemmed and the others take the same edit.
"""

import re
from collections.abc import Callable

# What each step may read, in the order of the steps, from the end of the word inwards. One step's
# output is the next one's input, hence "ically" (ical, then ic) and "at" (from "ating", for ate).
_STEPS = (
    """
    anci enci ogi logi ogist li bli abli ibli biliti abiliti ibiliti fulli lessli ousli fulness
    ousness entli mentli ementli alli icalli tionalli ationalli aliti icaliti tionaliti ationaliti
    alism icalism tionalism ationalism tional ational icational ation ication ator icator ization
    alization izer alizer iviti ativiti iveness ativeness
    """,
    "icate icat ative alize aliz iciti ical tional ational ful ness",
    """
    ic ance ence able abl ible ibl bl ate at ive ize iz iti al ism sion tion er ous ant ent ment
    ement
    """,
    "e ll y",
)


def _backwards(suffixes: str) -> str:
    """Longest first, and grouped by last letter so that `re` passes over the others at once."""
    groups: dict[str, list[str]] = {}
    for suffix in sorted(suffixes.split(), key=len, reverse=True):
        for last in "iy" if suffix.endswith("i") else suffix[-1]:
            groups.setdefault(last, []).append(suffix[-2::-1])
    return "|".join(f"{last}(?:{'|'.join(rests)})" for last, rests in groups.items())


# No ending stops in another letter, so numbers and words in other scripts need no look.
_LAST_LETTERS = frozenset("sdgy").union(suffix[-1] for step in _STEPS for suffix in step.split())
# Splits each line of reversed words into its ending and its head. "|)" is a quicker ")?".
_ENDING = re.compile(
    rf"""
    ( (?: s' |)
      (?: se(?=ss|i) | s(?![su]) |)
      (?: (?:yl|)dee | (?:yl|) (?:de|gni) (?: b(?=b)|d(?=d)|f(?=f)|g(?=g)|m(?=m)|n(?=n)|p(?=p)
                                            | r(?=r)|t(?=t) |) |)
      {"".join(f"(?:{_backwards(step)}|)" for step in _STEPS)}
      (?: (?<=[iy]l). | (?<=se)ss | (?<=[sd]e)i |)  # these letters decide, though they stay
    ) (.*) \n
    """,
    re.VERBOSE,
)
# The stemmer knows these by name.
_SPECIAL = re.compile(
    "arsen|commun|emerg|gener|inter|later|organ|univers|succeed|proceed|exceed"
    r"|(?:even|cann|inn|earr|herr|out)ing|[aeo](.)\1(?:ed|ing)"
    "|(?:andes|atlas|bias|cosmos|early|gently|howe|idly|news|only|singly|skies|skis|sky|ugly)$"
)
_CONSONANT_Y = re.compile("([\naeiouy])y")
# Vowels, consonants, and the consonants that do not close a short syllable.
_SOUNDS = bytes(
    ord("v" if letter in "aeiouy" else "w" if letter in "wxY" else "\n" if letter == "\n" else "c")
    for letter in map(chr, range(256))
)


def english_stems(words: list[str], stem: Callable[[str], str]) -> list[str]:
    """The same as `stem` of each token."""
    positions = [position for position, word in enumerate(words) if word[-1] in _LAST_LETTERS]
    lines = "\n".join(["", *map(words.__getitem__, positions)])
    parts = _ENDING.findall(_CONSONANT_Y.sub(r"\1Y", lines)[::-1])[::-1]
    stems = words.copy()
    edits: dict[tuple[str, int, bytes], str] = {}
    for position, (ending, head) in zip(positions, parts, strict=True):
        if not ending:
            continue
        word = words[position]
        if len(head) < 2 or "past" in word or _SPECIAL.match(word):
            stems[position] = stem(word)
            continue
        sounds = head.encode("ascii", "replace").translate(_SOUNDS)
        syllables = sounds.count(b"cv") + sounds.count(b"wv")
        # After two closed syllables, the whole ending is open to every rule.
        kind = (ending, syllables, sounds[:3]) if syllables < 2 else (ending, 2, b"")
        if (edit := edits.get(kind)) is None:
            edit = edits[kind] = stem(word)[len(head) :]
        stems[position] = word[: len(head)] + edit
    return stems
