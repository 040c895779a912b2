"""Telling a file's format, and handing it to that format's reader.

Each heavy reader is imported when first needed, to keep start-up short.
"""

import re
from dataclasses import dataclass

from lsi_core.base.errors import ReadError
from lsi_core.reading.archives import File, damaged_if_failing
from lsi_core.reading.content import Prose, Records
from lsi_core.reading.decoding import TextFile
from lsi_core.reading.formats.python_list import read_python_list
from lsi_core.reading.front_matter import is_draft
from lsi_core.reading.leaving_out import DRAFT, SECRET, LeftOutError, holds_a_key
from lsi_core.reading.markup import BLOCK_END, unfenced
from lsi_core.reading.options import ReadOptions

_SUFFIXES = {
    "markdown": "md markdown mdx mdown qmd rmd",
    "html": "html htm xhtml",
    "csv": "csv",
    "tsv": "tsv tab",
    "json": "json",
    "jsonl": "jsonl ndjson jsonlines",
    "subtitles": "srt vtt",
}
_FORMAT_OF = {suffix: name for name, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}
_BINARY_SUFFIXES = ("pdf", "docx", "xlsx", "zip")
_FOREIGN_STARTS = {
    b"\xd0\xcf\x11\xe0": "an encrypted or older Office file. Save it as docx or xlsx, unencrypted",
    b"{\\rtf": "an RTF file. Save it as docx or plain text",
    b"7z\xbc\xaf": "a 7z archive. Unpack it first",
    b"Rar!\x1a": "a RAR archive. Unpack it first",
    b"\xfd7zXZ": "an xz archive. Unpack it first",
}
_JSON_START = re.compile(
    r'\s*+(\[\s*+)?\{\s*+"[^"\n]*+"\s*+:|\s*+\[\s*+(\[\s*+)?"(?:[^"\\]|\\.)*+"\s*+(,|\]\s*+$)'
)
_HTML_START = re.compile(
    r"\s*+(<\?xml[^>]*>\s*+|<!--.*?-->\s*+)*+<(!doctype html|html|head|body)\b", re.I | re.S
)
_FRAGMENT_START = re.compile(r"\s*+<(p|div|table|[ou]l|h[1-6]|article|section|main)[\s>]", re.I)
# A saved log keeps its terminal's colours, whose codes would stick to words: "32mprinter".
_TERMINAL_CODE = re.compile(r"\x1b\[[\d;]*[A-Za-z]")
_EXAMINED = 1_000_000


@dataclass(frozen=True)
class Parsed:
    format: str
    content: Prose | Records
    encoding: str | None = None


def parse(file: File, options: ReadOptions, alone: bool) -> Parsed:
    """`alone` says that the file was given by itself, not as one of a folder."""
    if file.error:
        raise file.error
    if not file.content:
        raise ReadError("It is empty.")
    stem, _, suffix = file.name.lower().removesuffix(".gz").rpartition(".")
    suffix = suffix if stem else ""
    if isinstance(file.content, bytes) and (parsed := _binary(file.content, file.package, options)):
        return parsed
    if suffix in _BINARY_SUFFIXES:
        raise ReadError(f"It is damaged, or not a real {suffix} file.")
    if suffix == "mbox" and options.input_format == "auto":
        raise ReadError("It is a mailbox. Save its messages as eml files, and add those.")
    if suffix == "eml" and options.input_format == "auto" and isinstance(file.content, bytes):
        from lsi_core.reading.formats.mail import read_mail

        return Parsed(suffix, read_mail(file.content))
    text = TextFile.of(file.content, options.encoding)
    encoding = text.encoding if isinstance(file.content, bytes) else None
    start = text.read(_EXAMINED)
    if not alone and _FORMAT_OF.get(suffix) not in ("markdown", "html") and holds_a_key(start):
        raise LeftOutError(SECRET)
    if not alone and options.input_format == "auto" and is_draft(start):
        raise LeftOutError(DRAFT)
    if len(start) < _EXAMINED and (inside := unfenced(start)) != start:
        text, start = TextFile.of(inside, None), inside
    name = options.input_format
    if name != "auto" or (name := _FORMAT_OF.get(suffix, "")):
        return Parsed(name, _textual(name, text, options), encoding)
    if alone and len(start) < _EXAMINED and (records := read_python_list(start)):
        return Parsed("list", records, encoding)
    name = _sniff(start, alone)
    try:
        return Parsed(name, _textual(name, text, options), encoding)
    except ReadError as error:
        message = f"{error} It looked like {name.upper()}; if it is not, read it as text."
        raise ReadError(message, option=error.option or "input_format") from None


def _binary(data: bytes, package: str | None, options: ReadOptions) -> Parsed | None:
    if package == "docx":
        from lsi_core.reading.formats.word import read_word

        return Parsed(package, read_word(data))
    if package == "xlsx":
        from lsi_core.reading.formats.workbook import read_workbook

        return Parsed(package, read_workbook(data, options))
    if package:
        raise ReadError(f"The {package} format is not read. Save it as docx, xlsx, PDF or text.")
    if re.match(rb"(\xef\xbb\xbf)?\s*%PDF-", data):
        from lsi_core.reading.formats.pdf import read_pdf

        return Parsed("pdf", read_pdf(data))
    for start, what in _FOREIGN_STARTS.items():
        if data.startswith(start):
            raise ReadError(f"It is {what}.")
    return None


def _sniff(start: str, alone: bool) -> str:
    if _JSON_START.match(start):
        return "json"
    is_fragment = _FRAGMENT_START.match(start) and len(BLOCK_END.findall(start)) > 2
    if is_fragment or _HTML_START.match(start):
        return "html"
    if start.lstrip().startswith("<?xml"):
        raise ReadError(
            "It is XML, which is not read. Convert it to CSV or JSON, or read it as html.",
            option="input_format",
        )
    # Among many text files, one that holds a table is still one document.
    if alone:
        from lsi_core.reading.formats.delimited import find_separator

        if separator := find_separator(start, certain=True):
            return "tsv" if separator == "\t" else "csv"
    return "text"


def _textual(name: str, text: TextFile, options: ReadOptions) -> Prose | Records:
    match name:
        case "json" | "jsonl":
            from lsi_core.reading.formats.json_records import read_json

            return read_json(text, options)
        case "csv" | "tsv":
            from lsi_core.reading.formats.delimited import read_delimited

            return read_delimited(text, options)
        case "html":
            from lsi_core.reading.formats.web_page import read_web_page

            with damaged_if_failing("HTML"):
                return read_web_page(text.read())
        case "markdown":
            from lsi_core.reading.formats.markdown import read_markdown

            with damaged_if_failing("Markdown"):
                return read_markdown(text.read())
        case "subtitles":
            from lsi_core.reading.formats.subtitles import read_subtitles

            return read_subtitles(text.read())
    return Prose(_TERMINAL_CODE.sub("", text.read()))
