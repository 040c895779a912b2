"""JSON and JSON Lines, in the shapes that exports and APIs give them."""

import json
import math
import re
from typing import Any

from lsi_core.base.corpus import TEXT
from lsi_core.base.errors import LsiError, ReadError
from lsi_core.reading import limits
from lsi_core.reading.columns import ID_NAMES, named, names_content, with_one_spelling
from lsi_core.reading.content import Records
from lsi_core.reading.decoding import TextFile
from lsi_core.reading.nesting import count_closed, nests_deeper
from lsi_core.reading.options import ReadOptions
from lsi_core.reading.tables import records_of_grid
from lsi_core.reading.values import json_value

_BATCH = 1 << 20
_ESCAPED_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_OPENING_COMMENTS = re.compile(r"\A(?:\s*+(?://|#).*+)*+")
_BETWEEN_VALUES = re.compile(r"[\s\ufeff\x1a\x1e,]*")


def _finite(number: str) -> float | None:
    return value if math.isfinite(value := float(number)) else None


_DECODER = json.JSONDecoder(parse_float=_finite, parse_constant=_finite, strict=False)


def read_json(file: TextFile, options: ReadOptions) -> Records:
    _check_count(file)
    values = _line_by_line(file) or json_values(file.read())
    items = _items(values[0]) if len(values) == 1 else values
    if all(isinstance(item, list) for item in items):
        if not any(isinstance(cell, dict) for item in items for cell in item):
            return records_of_grid(items, options)
        items = [record for page in items for record in page]
    limits.check_documents(len(items))
    if not any(isinstance(item, dict | str) for item in items):
        raise ReadError("It holds no text.")
    records = Records.of([item if isinstance(item, dict) else {TEXT: item} for item in items])
    if not names_content(records.columns) or _asks_for_nested(options, records.columns):
        records = Records.of([_flattened(row) for row in records.rows])
    return with_one_spelling(records)


def _check_count(file: TextFile) -> None:
    """Parsed records take ten times the memory of their text, so very many are counted first."""
    if file.data.count(b"{") <= limits.DOCUMENTS:
        return
    is_list = file.read(_BATCH).lstrip().startswith("[")
    with file.open() as stream:
        batches = iter(lambda: stream.read(_BATCH) + stream.readline(), "")
        limits.check_documents(count_closed(batches, level=int(is_list)))


def _line_by_line(file: TextFile) -> list[Any] | None:
    """A value per line, or None. Parsing many lines in one call is twice as fast."""
    values: list[Any] = []
    with file.open() as stream:
        while batch := stream.readlines(_BATCH):
            lines = [line for line in batch if not line.isspace()]
            text = f"[{','.join(lines)}]"
            try:
                _check_depth(text)
                parsed = _DECODER.decode(text)
            except ValueError:  # Too deep is one too: the whole text gives the true verdict.
                return None
            if len(parsed) != len(lines):
                return None
            values += _cleaned(parsed, text)
            limits.check_documents(len(values))
    return values


def json_values(text: str) -> list[Any]:
    """Every value in the text, one after another: one for JSON, and many for JSON Lines."""
    _check_depth(text := uncommented(text))
    values, position = [], 0
    try:
        while (gap := _BETWEEN_VALUES.match(text, position)) and gap.end() < len(text):
            value, position = _DECODER.raw_decode(text, gap.end())
            values.append(value)
            limits.check_documents(len(values))
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting").lower()
        where = f"line {error.lineno:,}, column {error.colno:,}"
        raise ReadError(f"It is not valid JSON at {where}: {cause}.") from None
    except LsiError:
        raise
    except ValueError:
        raise ReadError("It holds a number with thousands of digits.") from None
    return _cleaned(values, text)


def uncommented(text: str) -> str:
    """Opening comment lines become blank, so that an error still names the right line."""
    return _OPENING_COMMENTS.sub(lambda found: "\n" * found[0].count("\n"), text, count=1)


def _check_depth(text: str) -> None:
    # One level is the list around the records.
    if nests_deeper(text, limits.JSON_DEPTH + 1):
        raise limits.too_deep()


def _cleaned(values: list[Any], text: str) -> list[Any]:
    return list(map(json_value, values)) if _ESCAPED_SURROGATE.search(text) else values


def _items(value: Any) -> list[Any]:
    """The documents in a file's one value."""
    if not isinstance(value, dict):
        return value if isinstance(value, list) else [value]
    parts = list(value.values())
    if _is_by_column(value):
        keys = parts[0] if isinstance(parts[0], dict) else range(len(parts[0]))
        return [{name: column[key] for name, column in value.items()} for key in keys]
    if names_content(value):
        # A title beside a list of documents is the collection's. Beside other lists it is not.
        inner = [] if names_content(value, titles=False) else _longest_list(value, dict)
        is_wrapper = inner and (names_content(inner[0]) or not named(value, ID_NAMES))
        return inner if is_wrapper else [value]
    if all(isinstance(part, str | None) for part in parts):
        return [{"id": key, TEXT: text} for key, text in value.items()]
    alike = len(parts) > 1 and _are_alike(parts, dict) and not _longest_list(value, dict)
    if alike or all(isinstance(part, dict) and names_content(part) for part in parts):
        return [{"id": key} | record for key, record in value.items()]
    if isinstance(value.get("columns"), list) and isinstance(value.get("data"), list):
        return [value["columns"], *value["data"]]
    return _longest_list(value, dict) or _longest_list(value, str | list) or [value]


def _is_by_column(value: dict[str, Any]) -> bool:
    """A list for each column or, as pandas writes by default, an object by row number."""
    parts = list(value.values())
    if names_content(value):
        return _are_alike(parts, list) or _are_alike(parts, dict)
    numbered = _are_alike(parts, dict) and all(map(str.isdecimal, parts[0]))
    return numbered and not any(isinstance(cell, dict) for cell in parts[0].values())


def _are_alike(parts: list[Any], kind: type) -> bool:
    """Whether these are all lists of one length, or all objects with the same keys."""
    if not parts or not all(isinstance(part, kind) for part in parts):
        return False
    shape = dict.keys if kind is dict else len
    return all(shape(part) == shape(parts[0]) for part in parts)


def _longest_list(wrapper: dict[str, Any], of: Any) -> list[Any]:
    """The list in a wrapper such as {"hits": {"total": 2, "hits": [...]}}."""
    found = [
        _longest_list(part, of) if isinstance(part, dict) else part for part in wrapper.values()
    ]
    lists = [part for part in found if isinstance(part, list) and part and isinstance(part[0], of)]
    return max(lists, key=lambda items: len(str(items[:100])), default=[])


def _asks_for_nested(options: ReadOptions, columns: list[str]) -> bool:
    asked = (*(options.text_columns or ()), options.title_column, options.id_column)
    return any(name and "." in name and name not in columns for name in asked)


def _flattened(record: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    flat: dict[str, Any] = {}
    for name, value in record.items():
        if isinstance(value, dict):
            flat |= _flattened(value, f"{prefix}{name}.")
        else:
            flat[prefix + name] = value
    return flat
