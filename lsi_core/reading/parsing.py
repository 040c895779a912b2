"""Telling a file's format, and handing it to that format's reader."""

import re
from dataclasses import dataclass

from lsi_core.base.errors import ReadError
from lsi_core.reading.archives import File
from lsi_core.reading.content import Prose, Records
from lsi_core.reading.decoding import TextFile
from lsi_core.reading.options import ReadOptions

_SUFFIXES = {
    "markdown": "md markdown mdx mdown qmd rmd",
    "html": "html htm xhtml",
    "csv": "csv",
    "tsv": "tsv tab",
    "json": "json",
    "jsonl": "jsonl ndjson jsonlines",
}
_FORMAT_OF = {suffix: name for name, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}
_JSON_START = re.compile(r'\s*(\[\s*)?\{\s*"[^"\n]*"\s*:|\s*\[\s*(\[\s*)?"[^\n]*?"\s*(,|\]\s*$)')
_HTML_START = re.compile(r"\s*(<\?xml[^>]*>\s*)?<(!doctype html|html|head|body|div|p|h1)\b", re.I)
_EXAMINED = 100_000


@dataclass(frozen=True)
class Parsed:
    format: str
    content: Prose | Records
    encoding: str | None = None


def suffix_of(name: str) -> str:
    _, dot, suffix = name.lower().removesuffix(".gz").rpartition(".")
    return suffix if dot else ""


def parse(file: File, options: ReadOptions, alone: bool) -> Parsed:
    """Readers are imported here, when first needed, to keep start-up short."""
    if file.error:
        raise file.error
    if not file.content:
        raise ReadError("It is empty.")
    text = TextFile.of(file.content, options.encoding)
    name = options.input_format
    if name == "auto":
        name = _FORMAT_OF.get(suffix_of(file.name)) or _sniff(text.read(_EXAMINED), alone)
    content = _read_text(name, text, options)
    return Parsed(name, content, text.encoding if isinstance(file.content, bytes) else None)


def _sniff(start: str, alone: bool) -> str:
    if _JSON_START.match(start):
        return "json"
    return "text"


def _read_text(name: str, text: TextFile, options: ReadOptions) -> Prose | Records:
    if name in ("json", "jsonl"):
        from lsi_core.reading.formats.json_records import read_json

        return read_json(text, options)
    return Prose(text.read())
