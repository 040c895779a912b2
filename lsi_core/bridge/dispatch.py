"""One call from the page: JSON and byte buffers in, JSON and typed arrays out."""

import json
from collections.abc import Mapping
from importlib import import_module
from typing import Any

import numpy as np

from lsi_core.base.errors import LsiError
from lsi_core.base.progress import Progress, silent
from lsi_core.base.results import plain
from lsi_core.bridge.session import EXPOSED, Session
from lsi_core.bridge.summary import summary

OUT_OF_MEMORY = (
    "The browser ran out of memory. Try fewer documents, a lower k or a higher min_df, "
    "or use the command line, which can hold much more."
)


def answer(
    session: Session,
    method: str,
    parameters: str,
    buffers: Mapping[str, bytes],
    progress: Progress = silent,
) -> tuple[str, dict[str, Any]]:
    """The reply as JSON, and its bulk arrays by name.

    The JSON holds `result`, `error`, or `missing`: a module to fetch before asking again. It holds
    `model` too if the call changed the model. A failed call leaves the model as it was.
    """
    before, session.progress = session.current, progress
    try:
        import_module(f"lsi_core.bridge.{method.partition('.')[0]}")
        result, arrays = _set_apart(EXPOSED[method](session, **json.loads(parameters), **buffers))
        reply = {"result": result}
        if session.current not in (before, None):
            reply["model"] = summary(session.space, before)
        return json.dumps(plain(reply), allow_nan=False), arrays
    except BaseException as error:
        session.current = before
        return json.dumps(_failure(error)), {}


def _set_apart(result: Any) -> tuple[Any, dict[str, Any]]:
    """Arrays and bytes at the top of a dict cross flat, as typed arrays, instead of as JSON."""
    if not isinstance(result, dict):
        return result, {}
    arrays = {
        name: _crossable(value)
        for name, value in result.items()
        if isinstance(value, np.ndarray | bytes | memoryview)
    }
    return {name: value for name, value in result.items() if name not in arrays}, arrays


def _crossable(value: Any) -> Any:
    if not isinstance(value, np.ndarray):
        return value
    # JavaScript reads 64-bit integers as BigInt, and has no array of booleans.
    dtype = {"i": np.int32, "b": np.uint8}.get(value.dtype.kind, value.dtype)
    return np.ascontiguousarray(value, dtype).ravel()


def _failure(error: BaseException) -> dict[str, Any]:
    if isinstance(error, ModuleNotFoundError) and error.name:
        return {"missing": error.name.partition(".")[0]}
    if isinstance(error, LsiError):
        kind, message = type(error).__name__, str(error)
        return {"error": {"kind": kind, "message": message, "option": error.option}}
    if isinstance(error, MemoryError):
        return {"error": {"kind": "MemoryError", "message": OUT_OF_MEMORY, "option": None}}
    raise error
