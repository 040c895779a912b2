"""A Python list of strings, which is how tutorials print their example documents."""

import ast
import json
import re
import warnings
from contextlib import suppress

from lsi_core.base.corpus import TEXT
from lsi_core.reading.content import Records
from lsi_core.reading.values import clean_text

_STRING = r"""(?:"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+')"""
_GAP = r"(?:\s|#[^\n]*+)*+"
# Only a flat list reaches the parser, whose recursion would end the interpreter in a browser.
_LIST = re.compile(rf"\s*+(?:\w++ *= *)?(\[{_GAP}(?:{_STRING}{_GAP},?{_GAP})++\])\s*+")


def read_python_list(text: str) -> Records | None:
    """None if the text is anything else. Nothing in it is run."""
    if not (found := _LIST.fullmatch(text)):
        return None
    with suppress(ValueError):
        json.loads(text)
        return None  # JSON's escapes are not quite Python's.
    try:
        with warnings.catch_warnings(action="ignore"):  # of a backslash that escapes nothing
            texts = ast.literal_eval(found[1])
    except (SyntaxError, ValueError):
        return None
    return Records.of([{TEXT: clean_text(text)} for text in texts])
