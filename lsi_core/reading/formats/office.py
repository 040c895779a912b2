"""What docx and xlsx share: a zip of XML parts."""

from contextlib import suppress
from xml.parsers import expat
from zipfile import ZipFile

from lsi_core.reading import limits
from lsi_core.reading.archives import damaged_if_failing, open_zip


def open_package(data: bytes) -> ZipFile:
    """Checks the nesting first: in a browser, building too deep a tree kills the worker."""
    package = open_zip(data)
    for entry in package.infolist():
        # Pictures are no XML, and a broken part that matters is reported by its reader.
        with damaged_if_failing("Office"), package.open(entry) as part, suppress(expat.ExpatError):
            _depth_checker().ParseFile(part)
    return package


def _depth_checker() -> expat.XMLParserType:
    depth = 0

    def opened(name: str, attributes: object) -> None:
        nonlocal depth
        depth += 1
        if depth > limits.XML_DEPTH:
            raise limits.too_deep(limits.XML_DEPTH)

    def closed(name: str) -> None:
        nonlocal depth
        depth -= 1

    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = opened, closed
    return parser
