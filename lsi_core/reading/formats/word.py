"""Word's docx: the body, text boxes, tables and notes, with tracked changes accepted."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring

from lsi_core.reading.archives import damaged_if_failing
from lsi_core.reading.content import Block, Prose
from lsi_core.reading.formats.office import open_package

_PARTS = ("document", "document2", "footnotes", "endnotes")
# Fallback repeats a text box for older versions of Word; rt is a pronunciation guide.
_LEFT_OUT = ("del", "moveFrom", "Fallback", "pPr", "rt", "txbxContent")
_CHARACTERS = {"tab": " ", "ptab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_HEADING = re.compile(r"title|(?:heading|berschrift|titre|ttulo|titolo|kop)(\d)")


def read_word(data: bytes) -> Prose:
    archive = open_package(data)
    blocks: list[Block] = []
    with damaged_if_failing("docx"):
        for name in (f"word/{part}.xml" for part in _PARTS):
            if name in archive.namelist():
                blocks += _blocks(fromstring(archive.read(name)))
    return Prose.of_blocks(blocks, "", {})


def _name(element: Element) -> str:
    """Strict and transitional documents differ only in their namespace."""
    return element.tag.rpartition("}")[2]


def _blocks(parent: Element) -> Iterator[Block]:
    for element in parent:
        name = _name(element)
        if name == "tr":
            yield Block(" ".join(block.text for block in _blocks(element) if block.text))
            continue
        if name == "p" and not (style := _style(element)).startswith("toc"):
            heading = _HEADING.fullmatch(style)
            yield Block("".join(_runs(element)).strip(), int(heading[1] or 1) if heading else 0)
        if name not in ("del", "moveFrom", "Fallback"):
            yield from _blocks(element)


def _style(paragraph: Element) -> str:
    style = paragraph.find("{*}pPr/{*}pStyle")
    return "" if style is None else "".join(style.attrib.values()).lower()


def _runs(parent: Element) -> Iterator[str]:
    for element in parent:
        name = _name(element)
        if name == "t":
            yield element.text or ""
        elif name in _CHARACTERS:
            yield _CHARACTERS[name]
        elif name not in _LEFT_OUT:
            yield from _runs(element)
