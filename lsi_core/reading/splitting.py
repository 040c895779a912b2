"""Cutting a text into passages, and choosing how."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from lsi_core.reading import limits
from lsi_core.reading.wrapping import CLOSERS, UNSPACED, ends_sentence, is_full, wrap_width

WINDOW_WORDS = {"window": 100, "skip-gram": 5}

_BLANK_LINE = re.compile(r"\n\s*\n")
_LINE = re.compile(r"\S[^\n\r\f\v\x85\u2028\u2029]*")
_ITEM = re.compile(r"[^\s,;，、](?:[^\n,;，、]|(?<=\d),(?=\d{3}\b))*")
_INDENTED = re.compile(r"\n(?=[ \t\u3000]+\S)")
_WORD = re.compile(rf"[{UNSPACED}][^\w\s]*|[^\s{UNSPACED}]+")
_SENTENCE_END = re.compile(
    rf"(?<![.!?…।؟])[.!?…।؟]+[{re.escape(CLOSERS)}]*\s+|[。！？]+[{re.escape(CLOSERS)}]*"
)
_ABBREVIATION = re.compile(
    r"(?<![\w'’])(?:[^\W\d_I]|(?i:mrs?|ms|dr|prof|st|vs|cf|figs?|eq|vol|pp|al|approx|mt|gen|sen|rev"
    r"|mme|nr|bzw|ca|sra?))$|^\d{1,3}$"
)
_EXAMINED = 500_000
_LONGEST_SENTENCE = 2000


def choose_split(text: str, marked: bool = False) -> str:
    """How a reader would cut this text. `marked` says that its blank lines end paragraphs."""
    start = text.strip()[:_EXAMINED]
    blocks = _blocks(start)
    marked = marked or _are_entries(blocks)
    if not marked and wrap_width(blocks) is None and any(len(block) > 1 for block in blocks):
        return "line"
    if len(list(islice(_paragraphs(text), 2))) > 1:
        return "paragraph"
    if _is_list_in_a_line(start):
        return "item"
    sentences = list(_sentences(start))
    if len(start) > _LONGEST_SENTENCE * len(sentences):
        return "window"
    return "sentence" if len(sentences) > 1 else "file"


def passages(text: str, split: str, window: int | None = None) -> list[str]:
    size = window or WINDOW_WORDS.get(split, 0)
    match split:
        case "line":
            found = _lines(text)
        case "paragraph":
            found = _paragraphs(text)
        case "sentence":
            found = (part for unit in _units(text) for part in _sentences(unit))
        case "item":
            found = (item[0].rstrip() for item in _ITEM.finditer(text))
        case "window":
            found = _windows(text, size)
        case "skip-gram":
            found = _skip_grams(list(_units(text)), size)
        case _:
            found = iter([text.strip()])
    kept = list(islice(found, limits.DOCUMENTS + 1))
    limits.check_documents(len(kept))
    return kept


def _are_entries(blocks: list[list[str]]) -> bool:
    """Whether blank lines part entries of two lines: a heading or question, and then its text."""
    pairs = [block for block in blocks if len(block) == 2]
    entries = sum(
        not head.endswith(".") and ends_sentence(body) and len(head) < len(body)
        for head, body in pairs
    )
    return entries >= max(3, 0.8 * len(blocks))


def _is_list_in_a_line(text: str) -> bool:
    """Five or more short items, and no full stop."""
    if "\n" in text or re.search(r"\.(\s|$)|。", text):
        return False
    items = _ITEM.findall(text)
    return len(items) >= 5 and len(text.split()) <= 5 * len(items)


def _lines(text: str) -> Iterator[str]:
    return (line[0].rstrip() for line in _LINE.finditer(text))


def _blocks(text: str) -> list[list[str]]:
    return [lines for block in _BLANK_LINE.split(text) if (lines := list(_lines(block)))]


def _units(text: str) -> Iterator[str]:
    """What no sentence or skip-gram crosses: paragraphs if they are wrapped, otherwise lines."""
    return _paragraphs(text) if wrap_width(_blocks(text[:_EXAMINED])) else _lines(text)


def _paragraphs(text: str) -> Iterator[str]:
    """Blank lines end paragraphs. Where there are next to none, indents and short lines do."""
    blocks = [block for part in _BLANK_LINE.split(text) if (block := part.strip())]
    start = _blocks(text[:_EXAMINED])
    if len(blocks) > 1 and sum(map(len, start)) <= 20 * len(start):
        yield from blocks
        return
    width = wrap_width(start)
    for block in blocks:
        if width is None:
            yield from _lines(block) if len(blocks) == 1 else [block]
            continue
        parts = _INDENTED.split(block)
        first_lines_indented = all(ends_sentence(part.rstrip()) for part in parts[:-1])
        for part in parts if first_lines_indented else [block]:
            yield from _at_short_lines(list(_lines(part)), width)


def _at_short_lines(lines: list[str], width: int) -> Iterator[str]:
    first = 0
    for position, (line, following) in enumerate(pairwise(lines), 1):
        if ends_sentence(line) and not is_full(line, following, width):
            yield "\n".join(lines[first:position])
            first = position
    yield "\n".join(lines[first:])


def _sentences(text: str) -> Iterator[str]:
    start = 0
    cased = not text.islower()
    for end in _SENTENCE_END.finditer(text):
        before = text[max(start, end.start() - 12) : end.start()]
        abbreviated = end[0].rstrip() == "." and _ABBREVIATION.search(before)
        if not abbreviated and not (cased and text[end.end() : end.end() + 1].islower()):
            yield " ".join(text[start : end.end()].split())
            start = end.end()
    if rest := " ".join(text[start:].split()):
        yield rest


def _windows(text: str, size: int) -> Iterator[str]:
    words = _WORD.finditer(text)
    while run := list(islice(words, size)):
        yield text[run[0].start() : run[-1].end()]


def _skip_grams(units: list[str], size: int) -> Iterator[str]:
    spans = []
    for unit in units:
        words = [word.span() for word in islice(_WORD.finditer(unit), limits.DOCUMENTS + size)]
        last = words[min(size, len(words)) - 1 :]
        spans += [(unit, first[0], final[1]) for first, final in zip(words, last, strict=False)]
        limits.check_documents(len(spans))
    limits.check_passage_text(sum(end - start for _, start, end in spans))
    return (unit[start:end] for unit, start, end in spans)
