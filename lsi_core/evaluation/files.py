"""What files of queries and of judgments share: their bytes, their records and their names."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from lsi_core.base.errors import ReadError
from lsi_core.reading.archives import Unpacker
from lsi_core.reading.decoding import TextFile
from lsi_core.reading.formats.json_records import json_values, uncommented
from lsi_core.reading.markup import unfenced
from lsi_core.reading.sources import Source, sources_at
from lsi_core.reading.values import as_text

Parsed = TypeVar("Parsed")
File = str | os.PathLike[str] | Source

QUERY_IDS = ("queryid", "qid", "topicid", "topic", "num", "number")


def parsed(file: File, what: str, parse: Callable[[str], Parsed]) -> Parsed:
    """Unpack, decode and parse one file. An error names the file."""
    if not isinstance(file, str | os.PathLike | Source):
        raise ReadError(f"Give the {what} as a file, or as a mapping by query id.")
    sources = [file] if isinstance(file, Source) else sources_at(file)
    name = file.name if isinstance(file, Source) else os.fspath(file)
    try:
        members = list(Unpacker(sources[0]))
        if members[0].error:
            raise members[0].error
        if len(sources) > 1 or len(members) > 1 or members[0].package:
            raise ReadError("Give one text file, such as JSON Lines, CSV or TSV.")
        content = members[0].content
        found = parse(unfenced(TextFile.of(content, None).read())) if content.strip() else None
        if not found:
            raise ReadError("It holds none.")
    except ReadError as error:
        raise ReadError(f"Cannot read the {what} in “{name}”. {error}") from None
    return found


def json_items(text: str) -> list[Any] | None:
    """The items of JSON Lines or of a JSON list, or None if the text is not JSON."""
    if not re.match(r'\s*(\{\s*["}]|\[\s*["{\[\]])', uncommented(text)):
        return None
    values = json_values(text)
    return values[0] if len(values) == 1 and isinstance(values[0], list) else values


def bare(name: str) -> str:
    """One spelling for query-id, query_id and Query ID."""
    return re.sub("[^a-z]", "", name.lower())


def column(header: Sequence[str], names: Sequence[str]) -> int | None:
    """The place of the first of `names` that the header has."""
    spelt = list(map(bare, header))
    return next((spelt.index(name) for name in names if name in spelt), None)


def value_of(record: Mapping[str, Any], names: Sequence[str]) -> str | None:
    place = column(list(record), names)
    return None if place is None else as_text(list(record.values())[place]).strip()
