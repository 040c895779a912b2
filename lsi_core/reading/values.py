"""Cells and fields as clean text and strict JSON values."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from lsi_core.reading import limits


def clean_text(text: str) -> str:
    """Text that can be saved: half of a surrogate pair becomes the replacement character."""
    if text.isascii():
        return text
    try:
        text.encode("utf-16")  # Several times quicker than searching for one.
    except UnicodeEncodeError:
        return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return text


def is_missing(value: Any) -> bool:
    """None, NaN, and the NA and NaT of pandas."""
    if isinstance(value, float | np.floating):
        return math.isnan(value)
    return value is None or type(value).__name__ in ("NAType", "NaTType")


def json_value(value: Any, depth: int = 0) -> Any:
    """Any value as strict JSON: no NaN, text keys, dates in ISO form."""
    if isinstance(value, str):
        return clean_text(str(value))
    if depth > limits.JSON_DEPTH:
        raise limits.too_deep()
    if is_missing(value):
        return None
    if isinstance(value, np.generic | np.ndarray):
        value = str(value) if value.dtype.kind in "mM" else value.tolist()
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if isinstance(value, int):
        return value
    if isinstance(value, Mapping):
        return {clean_text(str(key)): json_value(item, depth + 1) for key, item in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return [json_value(item, depth + 1) for item in value]
    if hasattr(value, "isoformat"):
        return value.isoformat().removesuffix("T00:00:00")
    return clean_text(str(value))


def as_text(value: Any) -> str:
    """A JSON value as content: a list gives a line per item, and 7.0 is "7"."""
    if isinstance(value, str):
        return value
    if isinstance(value, list | dict):
        items = value.values() if isinstance(value, dict) else value
        texts = (as_text(item) for item in items if not isinstance(item, bool))
        return "\n".join(filter(None, texts))
    return "" if value is None else str(value).removesuffix(".0")
