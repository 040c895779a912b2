"""Work done while the page is idle, so that the first real fit finds its modules imported."""

from lsi_core.bridge import documents  # noqa: F401
from lsi_core.bridge.session import Session, exposed
from lsi_core.reading.read import read_sources
from lsi_core.reading.sources import Source
from lsi_core.space.fitting import fit
from lsi_core.space.options import Options

_TEXT = "The oaks are growing.\nAn elm is not an oak."


@exposed
def fitting(session: Session) -> None:
    fit(read_sources([Source.of_text(_TEXT)]).corpus, Options())


@exposed
def files(session: Session) -> None:
    read_sources([Source.of_bytes("a.jsonl", '{"text": "café"}'.encode())])
