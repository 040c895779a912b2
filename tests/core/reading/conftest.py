import pytest

from lsi_core.reading.options import ReadOptions
from lsi_core.reading.read import read_sources
from lsi_core.reading.sources import Source


@pytest.fixture
def read_file():
    """Reads one file, given as bytes or as text to save in UTF-8. No name means pasted text."""

    def read(name, content, **options):
        if not name and isinstance(content, str):
            source = Source.of_text(content)
        else:
            source = Source.of_bytes(
                name, content.encode() if isinstance(content, str) else content
            )
        return read_sources([source], ReadOptions(**options))

    return read


@pytest.fixture
def texts_of(read_file):
    """The text of each document in one file, with single spaces."""

    def texts(name, content, **options):
        corpus = read_file(name, content, **options).corpus
        return [" ".join(document.text.split()) for document in corpus]

    return texts
