"""Telling hard-wrapped prose from a list. A list's lines may well have about one width too."""

import re
from itertools import pairwise

CLOSERS = "\"'”’»)]」』"
UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
"""Chinese and Japanese: no spaces, no capitals, and characters as wide as two letters."""

_WIDE = re.compile(f"[{UNSPACED}]")
_FIRST_WORD = re.compile(rf"[{UNSPACED}]{{1,3}}|\S{{1,25}}")
_STOPS = (".", "!", "?", "…", "。", "！", "？", "।", "؟", ":")
_STOP_INSIDE = re.compile(r"[^\W\d]{3}[.!?।؟] +[^\Wa-z]|[。！？].")
_ITEM = re.compile(r"[-*•–]\s|\(?\w{1,3}[.)]\s")


def ends_sentence(line: str) -> bool:
    return line.rstrip(CLOSERS).endswith(_STOPS)


def is_full(line: str, following: str, width: int, slack: float = 0.15) -> bool:
    """Whether the next word would hardly have fitted. Proportional type needs the slack."""
    word = _FIRST_WORD.search(following)
    return len(line) + 1 + len(word[0] if word else "") > (1 - slack) * width


def wrap_width(blocks: list[list[str]]) -> int | None:
    """The width, if these are long lines of about one width that run on mid-sentence."""
    breaks = [pair for block in blocks for pair in pairwise(block)]
    open_ended = [pair for pair in breaks if not ends_sentence(pair[0])]
    if not open_ended or len(open_ended) < 0.3 * len(breaks):
        return None
    lengths = sorted(len(line) for line, _ in open_ended)
    width = lengths[len(lengths) * 4 // 5]
    full = [pair for pair in open_ended if is_full(*pair, width) and not _ITEM.match(pair[1])]
    unspaced = all(_WIDE.search(line) for line, _ in full)
    if not (15 if unspaced else 30) <= width <= 200 or len(full) < 0.6 * len(open_ended):
        return None

    several = [block for block in blocks if len(block) > 1]
    closed = sum(ends_sentence(block[-1]) for block in several) >= len(several) / 2
    longest = max(len(line) for block in several for line in block)
    exact = sum(is_full(*pair, longest, slack=0) for pair in open_ended) >= 0.9 * len(open_ended)
    if sum(after[0].islower() for _, after in full) < 0.4 * len(full):
        # Text in capitals, or in a script without them, cannot show that it runs on.
        caseless = unspaced or all(line == line.upper() for line, _ in full)
        return width if caseless and closed and exact and len(full) > 1 else None
    stops = sum(bool(_STOP_INSIDE.search(line)) for line, _ in breaks)
    punctuated = len(breaks) >= 20 and stops >= len(breaks) / 8
    ragged_ends = any(not is_full(block[-1], "a", width) for block in several)
    shaped = exact and ragged_ends and len(several) > 1 and len(full) > 3
    whole = closed and (ragged_ends or len(several) > 1 or not several[0][0][0].islower())
    return width if whole or punctuated or shaped else None
