"""Calls that bring documents in."""

from itertools import accumulate
from typing import Any

from lsi_core.bridge.session import Session, exposed
from lsi_core.reading.read import read_sources
from lsi_core.reading.sources import Source
from lsi_core.space.fitting import fit
from lsi_core.space.options import Options


@exposed
def analyse(
    session: Session, text: str, files: list[dict[str, Any]], data: bytes, options: dict[str, Any]
) -> None:
    """Fit pasted text and files, whose contents follow one another in `data`."""
    chosen = Options.of(options)
    ends = accumulate(file["size"] for file in files)
    sources = [
        Source.of_bytes(file["name"], data[end - file["size"] : end])
        for file, end in zip(files, ends, strict=True)
    ]
    if text.strip():
        sources.append(Source.of_text(text))
    reading = read_sources(sources, progress=session.progress)
    session.space = fit(reading.corpus, chosen, session.progress)
