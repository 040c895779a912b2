"""PDF: the text layer, without running heads and page numbers."""

import io
import logging
import re
from collections import Counter

import pypdf
from pypdf.errors import DependencyError

from lsi_core.base.errors import ReadError
from lsi_core.base.notices import Notice, counted, listed
from lsi_core.reading.archives import damaged_if_failing
from lsi_core.reading.content import Prose
from lsi_core.reading.values import clean_text

_ENCRYPTED = "It is an encrypted PDF. Save a copy without the password, and add that."
_BROKEN_WORD = re.compile(r"\b([^\W\d_]+)[-\xad]\n([^\W\d_]+)")
_PAGE_NUMBER = re.compile(r"^\W*\d+\b|\b\d+(?: ?(?:/|of) ?\d+)?\W*$")

# Without a handler, Python prints what pypdf logs about each flaw that it works around.
logging.getLogger("pypdf").addHandler(logging.NullHandler())


def read_pdf(data: bytes) -> Prose:
    with damaged_if_failing("PDF"):
        try:
            reader = pypdf.PdfReader(io.BytesIO(data))
            if reader.is_encrypted and not reader.decrypt(""):
                raise ReadError(_ENCRYPTED)
            texts = [clean_text(page.extract_text()) for page in reader.pages]
        except DependencyError:
            raise ReadError(_ENCRYPTED) from None
    pages = [text.strip().splitlines() for text in texts]
    text = _rejoined("\n".join(line for page in _without_margins(pages) for line in page))
    if not text.strip():
        raise ReadError(
            "It is a PDF with no text, probably a scan. Run text recognition (OCR) on it."
        )
    if len(re.findall("[\0-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]", text)) > len(text) / 5:
        raise ReadError("Its fonts do not say which letters they draw. Run text recognition (OCR).")
    blank = [str(number) for number, page in enumerate(pages, 1) if not page]
    message = f"Found no text on {counted(len(blank), 'page')}, blank or scanned: {listed(blank)}."
    return Prose(
        text, notices=[Notice("pages-without-text", message, count=len(blank))] if blank else []
    )


def _without_margins(pages: list[list[str]]) -> list[list[str]]:
    """A first or last line that most pages share, page number aside, is no part of the text."""

    def pattern(line: str) -> str:
        return _PAGE_NUMBER.sub("", line.strip()[:200])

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
