"""Queries by id, from BEIR's JSON Lines, TREC topics, a table, or a query a line."""

import html
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from lsi_core.base.corpus import shortened
from lsi_core.base.errors import ReadError
from lsi_core.evaluation.files import QUERY_IDS, File, column, json_items, parsed, value_of
from lsi_core.reading.formats.delimited import rejoined, split_rows
from lsi_core.reading.values import as_text, clean_text

_IDS = ("id", *QUERY_IDS)
_TEXTS = ("text", "query", "querytext", "question", "title")
_TOPIC = re.compile(r"<top(?:ic)?(?=[\s>])", re.IGNORECASE)
_NUMBERED = re.compile(r"\s*([A-Za-z_-]{0,10}\d+)\.?[\s:,;]+(.*)")

Pairs = Iterable[tuple[str, str]]


def read_queries(queries: File | Mapping[Any, str] | Iterable[str]) -> dict[str, str]:
    """Texts by id, from a file, a mapping, or texts that are numbered from 1."""
    if isinstance(queries, Mapping):
        return _by_id((as_text(name), as_text(text)) for name, text in queries.items())
    if isinstance(queries, Iterable) and not isinstance(queries, str):
        return _by_id(_of_items(queries))
    return parsed(queries, "queries", _parse)


def _parse(text: str) -> dict[str, str]:
    if (items := json_items(text)) is not None:
        if len(items) == 1 and isinstance(items[0], dict) and value_of(items[0], _TEXTS) is None:
            return read_queries(items[0])
        return _by_id(_of_items(items))
    if column(re.split("[\t,;]", text.partition("\n")[0]), ("corpusid",)) is not None:
        raise ReadError("It holds judgments, not queries.")
    if _TOPIC.search(text):
        return _by_id(_of_topics(text))
    rows = _of_table(text)
    return _by_id(_of_lines(text) if rows is None else rows)


def _by_id(pairs: Pairs) -> dict[str, str]:
    """An id with no text is no query."""
    queries: dict[str, str] = {}
    for name, written in pairs:
        text = clean_text(written).strip()
        if text and queries.setdefault(clean_text(name).strip(), text) != text:
            raise ReadError(f"Two different queries have the id “{name}”.")
    return queries


def _of_items(items: Iterable[Any]) -> Iterator[tuple[str, str]]:
    for number, item in enumerate(items, 1):
        record = item if isinstance(item, Mapping) else {"text": item}
        text = value_of(record, _TEXTS)
        if text is None:
            raise ReadError(f"Query {number:,} has no field named text or query.")
        yield value_of(record, _IDS) or str(number), text


def _of_topics(text: str) -> Iterator[tuple[str, str]]:
    """The title is the query, as is usual. Classic topics leave their tags unclosed."""
    for place, topic in enumerate(_TOPIC.split(text)[1:], 1):
        attribute = re.match(r"""[^>]*?\bnumber=["']([^"']+)""", topic)
        name = attribute[1] if attribute else _tagged(topic, "num", "number")
        query = _tagged(topic, "title|query", "topic") or _tagged(topic, "desc", "description")
        if not name or not query:
            raise ReadError(f"Topic {place:,} has no {'<title>' if name else '<num>'}.")
        yield name, query


def _tagged(topic: str, tag: str, label: str) -> str:
    found = re.search(rf"<(?:{tag})>\s*(?:{label}:)?(.*?)(?=</?[a-z]+[\s>]|$)", topic, re.I | re.S)
    return html.unescape(" ".join(found[1].split())) if found else ""


def _of_table(text: str) -> Pairs | None:
    """The rows under a header that names the text, if there is one near the top.

    Without ids the header must be the first line and say “query”, or it could be a query itself.
    """
    lines = text.split("\n")
    for skipped, line in enumerate(lines[:10]):
        for separator in "\t,;":
            header = line.split(separator)
            name, query = column(header, _IDS), column(header, _TEXTS)
            if name is not None and query is not None:
                rows = _rows(lines, skipped + 1, separator, len(header))
                return [(row[name], row[query]) for row in rows]
    separator = max("\t,;", key=lines[0].count)
    header = lines[0].split(separator)
    query = column(header, ("query", "querytext"))
    if query is None or any(map(str.isdigit, header[query])):  # "query7" is an id
        return None
    rows = _rows(lines, 1, separator, len(header))
    return _of_items(row[query] for row in rows if row[query].strip())


def _rows(lines: list[str], start: int, separator: str, width: int) -> list[list[str]]:
    """Rows of `width` cells. The last takes any surplus, as a query with an unquoted comma has."""
    # Blank lines stand for those skipped, so that an error names the right one.
    rows, last = split_rows("\n" * start + "\n".join(lines[start:]), separator), width - 1
    return [
        [*(row + [""] * last)[:last], rejoined(row[last:], separator).rstrip(f"{separator} ")]
        for row in rows
    ]


def _of_tabbed(lines: list[str]) -> Iterator[tuple[str, str]]:
    for row in split_rows("\n".join(lines), "\t"):
        if len(row) == 1 or any(map(str.strip, row[2:])):
            raise ReadError(
                f"The line “{shortened(' '.join(row), 60)}” is not an id, a tab and a query. "
                "Mend it, or add a header that names the id and query columns."
            )
        yield row[0], row[1]


def _of_lines(text: str) -> Pairs:
    lines = [line for line in text.split("\n") if line.strip()]
    if any("\t" in line.strip() for line in lines):
        return _of_tabbed([line for line in lines if "\t" in line or line[0] != "#"])
    numbered = [found for line in lines if (found := _NUMBERED.match(line))]
    if len(numbered) == len(lines):
        return [(found[1], found[2]) for found in numbered]
    return _of_items(lines)
