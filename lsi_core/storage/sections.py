"""How values, texts and arrays become sections, and are checked on their way back.

A check that fails raises ValueError with the name of the part that is wrong.
"""

import json
import math
from collections.abc import Iterator, Sequence
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from lsi_core.linalg.arrays import Floats, Ints
from lsi_core.linalg.sparse import Sparse
from lsi_core.reading.nesting import nests_deeper
from lsi_core.storage.container import Bytes, Sections

Value = TypeVar("Value")
Written = Iterator[tuple[str, Bytes]]

_BLOCK = 16_384
"""Documents in a section: a million of them are converted a little at a time."""

_SEPARATOR = b"\xff"
"""No UTF-8 text holds this byte, so texts need no escaping."""

LARGEST = 1e36
"""Far past any real weight, yet no sum of squares of such numbers overflows a float64."""

_DEEPEST = 200

_WHOLE = ("u1", "u2", "u4", "u8")
_REAL = ("f4", "f8")


def json_bytes(value: Any) -> bytes:
    return json.dumps(value, allow_nan=False, separators=(",", ":")).encode()


def write_texts(name: str, texts: Sequence[str]) -> Written:
    for start in range(0, len(texts), _BLOCK):
        yield name, _SEPARATOR.join(map(str.encode, texts[start : start + _BLOCK]))


def write_records(name: str, records: Sequence[Any]) -> Written:
    for start in range(0, len(records), _BLOCK):
        yield name, json_bytes(records[start : start + _BLOCK])


def write_array(name: str, array: NDArray[Any]) -> Written:
    """Whole numbers take the narrowest type that holds them."""
    dtype = array.dtype if array.dtype.kind == "f" else np.min_scalar_type(array.max(initial=0))
    flat = np.ascontiguousarray(array, dtype.newbyteorder("<")).ravel()
    yield f"{name}:{dtype.str[1:]}", flat.view(np.uint8).data


def write_sparse(name: str, matrix: Sparse) -> Written:
    yield from write_array(f"{name}.starts", matrix.starts)
    yield from write_array(f"{name}.columns", matrix.columns)
    yield from write_array(f"{name}.values", matrix.values)


def require(holds: object, part: str) -> None:
    if not holds:
        raise ValueError(part)


def typed(kind: type[Value], value: Any, part: str) -> Value:
    require(type(value) is kind, part)
    checked: Value = value
    return checked


def list_of(kind: type[Value], values: Any, part: str) -> list[Value]:
    require(set(map(type, typed(list, values, part))) <= {kind}, part)
    checked: list[Value] = values
    return checked


def parse_json(data: bytes) -> Any:
    require(not nests_deeper(text := data.decode(), _DEEPEST), "nesting")
    return json.loads(text, parse_constant=_finite, parse_float=_finite)


def read_json(sections: Sections, name: str) -> dict[str, Any]:
    return typed(dict, parse_json(_only(sections, name)), name)


def read_texts(sections: Sections, name: str, count: int) -> list[str]:
    texts: list[str] = []
    for block in _draining(sections, name):
        texts += map(bytes.decode, block.split(_SEPARATOR, _BLOCK))
    require(len(texts) == count, name)
    return texts


def read_records(sections: Sections, name: str, count: int) -> list[dict[str, Any]]:
    records: list[dict[str, Any]] = []
    for block in _draining(sections, name):
        records += list_of(dict, parse_json(block), name)
    require(len(records) == count, name)
    return records


def read_floats(sections: Sections, name: str, *shape: int) -> Floats:
    array = _array(sections, name, _REAL, math.prod(shape))
    require(-LARGEST < float(array.min(initial=0)) <= float(array.max(initial=0)) < LARGEST, name)
    return array.reshape(shape).copy()


def read_sparse(sections: Sections, name: str, height: int, width: int) -> Sparse:
    """The products index without bounds checks, so every index is checked here."""
    limit = int(np.iinfo(np.intp).max)
    starts = _indices(sections, f"{name}.starts", height + 1, limit, np.intp)
    require(starts[0] == 0 and (starts[1:] >= starts[:-1]).all(), f"{name}.starts")
    entries = int(starts[-1])
    columns = _indices(sections, f"{name}.columns", entries, width, np.int32)
    ascending = np.ones(entries + 1, bool)
    np.greater(columns[1:], columns[:-1], out=ascending[1:-1])
    ascending[starts] = True
    require(ascending.all(), f"{name}.columns")
    return Sparse(starts, columns, read_floats(sections, f"{name}.values", entries), width)


def _indices(sections: Sections, name: str, count: int, limit: int, dtype: type[Any]) -> Ints:
    array = _array(sections, name, _WHOLE, count)
    require(int(array.max(initial=0)) < limit, name)
    return array.astype(dtype)


def _array(sections: Sections, name: str, codes: Sequence[str], count: int) -> NDArray[Any]:
    code = next((code for code in codes if f"{name}:{code}" in sections), codes[0])
    data = _only(sections, f"{name}:{code}")
    require(len(data) == count * int(code[1]), name)
    return np.frombuffer(data, f"<{code}")


def _only(sections: Sections, name: str) -> bytes:
    parts = sections.pop(name, [])
    require(len(parts) == 1, name)
    return parts[0]


def _draining(sections: Sections, name: str) -> Iterator[bytes]:
    """Let go of each block once it is read, so that bytes and values do not add up."""
    blocks = sections.pop(name, [])[::-1]
    while blocks:
        yield blocks.pop()


def _finite(spelling: str) -> float:
    require(math.isfinite(number := float(spelling)), "numbers")
    return number
