"""Relevance judgments, from BEIR's table, TREC's qrels, CSV or JSON."""

import csv
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from lsi_core.base.errors import ReadError
from lsi_core.evaluation.files import QUERY_IDS, File, column, json_items, parsed, value_of
from lsi_core.reading.values import as_text
from lsi_core.space.annotations import HIGHEST_GRADE

Qrels = dict[str, dict[str, float]]
"""For each query's id, the grade of each judged document. Above 0 is relevant."""

Row = tuple[Any, Any, Any]

_QUERIES = (*QUERY_IDS, "query")
_DOCUMENTS = ("corpusid", "docid", "documentid", "docno", "document", "doc", "pid", "id")
_GRADES = ("score", "relevance", "rel", "grade", "label", "relevant", "judgment", "rating")
_WORDS = {"true": 1.0, "yes": 1.0, "false": 0.0, "no": 0.0}
_LAYOUTS = "Each line must be “query document grade” (BEIR) or “query 0 document grade” (TREC)."


def read_qrels(qrels: File | Mapping[Any, Any]) -> Qrels:
    """From a file, or a mapping of each query's id to grades by id or to its relevant ids."""
    if isinstance(qrels, Mapping):
        return _gathered(_of_mapping(qrels))
    return parsed(qrels, "judgments", _parse)


def _parse(text: str) -> Qrels:
    items = json_items(text)
    if items is None:
        return _gathered(_of_lines(text))
    if not all(isinstance(item, dict) for item in items):
        raise ReadError("Each JSON record must name a query-id, a corpus-id and a score.")
    if len(items) == 1 and value_of(items[0], _QUERIES) is None:
        return read_qrels(items[0])
    return _gathered(map(_of_record, items))


def _gathered(rows: Iterable[Row]) -> Qrels:
    """A pair that is judged twice keeps its last grade."""
    qrels: Qrels = {}
    for query, document, written in rows:
        query, document, grade = as_text(query).strip(), as_text(document).strip(), _grade(written)
        if grade is None:
            raise ReadError(
                f"The grade of “{document}” for query “{query}” is “{written}”, not a number "
                "such as 0, 1 or 2."
            )
        qrels.setdefault(query, {})[document] = grade
    return qrels


def _grade(written: Any) -> float | None:
    try:
        grade = float(written)
    except (TypeError, ValueError, OverflowError):
        return _WORDS.get(str(written).strip().lower())
    return grade if abs(grade) <= HIGHEST_GRADE else None


def _of_mapping(qrels: Mapping[Any, Any]) -> Iterator[Row]:
    for query, judged in qrels.items():
        if isinstance(judged, str) or not isinstance(judged, Iterable):
            raise ReadError(f"Query “{query}” needs grades by document id, or a list of ids.")
        grades = judged if isinstance(judged, Mapping) else dict.fromkeys(map(as_text, judged), 1)
        yield from ((query, document, grade) for document, grade in grades.items())


def _of_record(record: Mapping[str, Any]) -> Row:
    query, document = value_of(record, _QUERIES), value_of(record, _DOCUMENTS)
    if query is None or document is None:
        raise ReadError("Each JSON record must name a query-id, a corpus-id and a score.")
    return query, document, value_of(record, _GRADES) or 1


def _of_lines(text: str) -> Iterator[Row]:
    lines = [
        (number, line)
        for number, line in enumerate(text.split("\n"), 1)
        if line.strip(" \t,;") and not line.startswith("#")
    ]
    if not lines:
        return
    # The last line is the one least likely to be a title or a header.
    separator = next((mark for mark in "\t,;" if mark in lines[-1][1].strip()), None)
    skipped, places = _layout([_cells(line, separator) for _, line in lines[:10]])
    width = len(_cells(lines[0][1], separator))
    for number, line in lines[skipped:]:
        cells = _cells(line, separator)
        if len(cells) == 1:
            cells = line.split()
        fits = len(cells) > max(places) and (skipped or len(cells) == width)
        if not fits or not all(cells[place].strip() for place in places[:2]):
            raise ReadError(f"Line {number:,} is “{line[:60].strip()}”. {_LAYOUTS}")
        query, document, *grade = (cells[place] for place in places)
        yield query, document, grade[0] if grade else 1


def _layout(top: list[list[str]]) -> tuple[int, list[int]]:
    """How many lines precede the judgments, and the places of the query, document and grade."""
    for skipped, cells in enumerate(top, 1):
        query, document, grade = (column(cells, n) for n in (_QUERIES, _DOCUMENTS, _GRADES))
        # A header has no digit, and "doc7" would otherwise pass for the name "doc".
        if query is not None and document is not None and not any(map(str.isdigit, "".join(cells))):
            return skipped, [query, document] if grade is None else [query, document, grade]
    width = len(top[0])
    if width == 6 and top[0][1] == "Q0":
        raise ReadError(f"It is a run of results, not judgments. {_LAYOUTS}")
    if width not in (2, 3, 4):
        raise ReadError(f"It starts with “{' '.join(top[0])[:60]}”. {_LAYOUTS}")
    has_header = width > 2 and _grade(top[0][-1]) is None and len(top) > 1
    return int(has_header), [0, 2, 3] if width == 4 else list(range(width))


def _cells(line: str, separator: str | None) -> list[str]:
    if separator is None:
        return line.split()
    try:
        return next(csv.reader([line.strip().rstrip(separator)], delimiter=separator))
    except csv.Error:
        return [line]
