"""PDF: the text layer, without running heads and page numbers."""

import io
import logging
import re
import unicodedata
from collections import Counter, defaultdict
from itertools import pairwise
from statistics import median
from typing import NamedTuple

import pypdf
from pypdf.errors import DependencyError

from lsi_core.base.errors import ReadError
from lsi_core.base.notices import Notice, counted, listed
from lsi_core.reading.archives import damaged_if_failing
from lsi_core.reading.content import Prose
from lsi_core.reading.values import clean_text
from lsi_core.reading.wrapping import ends_sentence

_ENCRYPTED = "It is an encrypted PDF. Save a copy without the password, and add that."
_BROKEN_WORD = re.compile(r"\b([^\W\d_]+)[-\xad]\n([^\W\d_]+)")
_PAGE_NUMBER = re.compile(r"^\W*\d+\b|\b\d+(?: ?(?:/|of) ?\d+)?\W*$")
# TeX draws an accent, and then the letter under it.
_LOOSE_ACCENT = re.compile("([¨´])([aeiouAEIOU])")
_WORD_BULLET = "\uf0b7"
_LEAST_INDENT = 5
_LEAST_GAP = 1.2

# Without a handler, Python prints what pypdf logs about each flaw that it works around.
logging.getLogger("pypdf").addHandler(logging.NullHandler())


class _Line(NamedTuple):
    """A line, and where on its page it starts, in points from the bottom left."""

    text: str
    x: float
    y: float


def read_pdf(data: bytes) -> Prose:
    with damaged_if_failing("PDF"):
        try:
            reader = pypdf.PdfReader(io.BytesIO(data))
            if reader.is_encrypted and not reader.decrypt(""):
                raise ReadError(_ENCRYPTED)
            pages = list(map(_lines, reader.pages))
        except DependencyError:
            raise ReadError(_ENCRYPTED) from None
    text, marked = _running_text(_without_margins(pages))
    text = _mended_letters(_rejoined(text))
    if not text.strip():
        raise ReadError(
            "It is a PDF with no text, probably a scan. Run text recognition (OCR) on it."
        )
    if len(re.findall("[\0-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]", text)) > len(text) / 5:
        raise ReadError("Its fonts do not say which letters they draw. Run text recognition (OCR).")
    blank = [str(number) for number, page in enumerate(pages, 1) if not page]
    message = f"Found no text on {counted(len(blank), 'page')}, blank or scanned: {listed(blank)}."
    notices = [Notice("pages-without-text", message, count=len(blank))] if blank else []
    return Prose(text, marked=marked, notices=notices)


def _lines(page: pypdf.PageObject) -> list[_Line]:
    lines = [_Line("", 0, 0)]

    def visit(text: str, cm: list[float], tm: list[float], *_: object) -> None:
        x, y = (tm[4] * cm[at] + tm[5] * cm[at + 2] + cm[at + 4] for at in (0, 1))
        first, *others = clean_text(text).split("\n")
        begun = lines[-1] if lines[-1].text.strip() else _Line("", x, y)
        lines[-1] = begun._replace(text=begun.text + first)
        lines.extend(_Line(other, x, y) for other in others)

    whole = clean_text(page.extract_text(visitor_text=visit))
    texts = [text for line in whole.split("\n") if (text := line.strip())]
    # The visitor can be told of some text twice, so it is trusted only for places.
    places = defaultdict(list)
    for line in reversed(lines):
        places[line.text.strip()].append((line.x, line.y))
    return [_Line(text, *(places[text] or [(0, 0)]).pop()) for text in texts]


def _running_text(pages: list[list[_Line]]) -> tuple[str, bool]:
    """The text, and whether it is prose whose paragraphs were found and given blank lines.

    A paragraph ends with a sentence, before a gap, an indent or a new page.
    """
    lines = [line for page in pages for line in page]
    steps = [
        line.y - following.y
        for line, following in pairwise(lines)
        if line.y > following.y and not ends_sentence(line.text) and following.text[0].islower()
    ]
    plain = "\n".join(line.text for line in lines)
    if len(steps) < max(2, len(lines) / 8):
        return plain, False
    gap = _LEAST_GAP * median(steps)
    ends = [
        ends_sentence(line.text)
        and (not 0 <= line.y - following.y <= gap or following.x > line.x + _LEAST_INDENT)
        for line, following in pairwise(lines)
    ]
    if sum(ends) < max(len(pages), len(lines) / 40):
        return plain, False
    spaced = (line.text + "\n" * end for line, end in zip(lines, [*ends, False], strict=True))
    return "\n".join(spaced), True


def _mended_letters(text: str) -> str:
    def accented(found: re.Match[str]) -> str:
        mark = unicodedata.normalize("NFKD", found[1])[-1]
        return unicodedata.normalize("NFC", found[2] + mark)

    return _LOOSE_ACCENT.sub(accented, text).replace(_WORD_BULLET, "•")


def _without_margins(pages: list[list[_Line]]) -> list[list[_Line]]:
    """A first or last line that most pages share, page number aside, is no part of the text."""

    def pattern(line: _Line) -> str:
        return _PAGE_NUMBER.sub("", line.text[:200])

    for edge in (0, -1, 0, -1):
        full = [page for page in pages if len(page) > 1]
        counts = Counter(pattern(page[edge]) for page in full)
        for page in full:
            if counts[pattern(page[edge])] >= max(3, 0.4 * len(pages)):
                del page[edge]
    return pages


def _rejoined(text: str) -> str:
    """Mend words cut at a line's end. The hyphen stays where both halves are words elsewhere."""
    words = set(re.findall(r"\w+", _BROKEN_WORD.sub(" ", text).lower()))

    def mended(found: re.Match[str]) -> str:
        start, end = found[1].lower(), found[2].lower()
        compound = found[2][0].isupper() or (start in words and end in words)
        hyphen = "-" if compound and start + end not in words else ""
        starts_line = text[found.start() - 1 : found.start()] == "\n"
        return ("" if starts_line else "\n") + found[1] + hyphen + found[2]

    return _BROKEN_WORD.sub(mended, text)
