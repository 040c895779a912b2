"""The options of reading: how files are understood and cut into documents."""

from dataclasses import dataclass

from lsi_core.base.declaration import OptionGroup, option
from lsi_core.base.kinds import Choice, Integer, Text, Words

SPLITS = {
    "auto": "A document per row or per file; a single text is cut by line or paragraph",
    "line": "Each line is a document",
    "paragraph": "Each paragraph is a document",
    "sentence": "Each sentence is a document",
    "item": "Each item between commas or semicolons is a document",
    "window": "Each run of so many words is a document",
    "skip-gram": "A short window slides along word by word, so close words count as related",
    "file": "Each text file is one document",
}

FORMATS = {
    "auto": "Go by the file's name and content",
    "text": "Plain text, taken as it is",
    "markdown": "Markdown, without its markup",
    "html": "A web page, without markup, scripts and navigation",
    "csv": "A table with commas, semicolons, tabs or bars between its cells",
    "json": "JSON or JSON Lines",
}

_SPLIT_ALIASES = {f"{name}s": name for name in SPLITS} | {"skipgram": "skip-gram"}
_FORMAT_ALIASES = {"txt": "text", "md": "markdown", "tsv": "csv", "jsonl": "json"}


@dataclass(frozen=True, kw_only=True)
class ReadOptions(OptionGroup):
    stage = "reading"

    split: str = option(
        "auto",
        Choice(SPLITS, _SPLIT_ALIASES),
        label="Split by",
        help="What counts as one document.",
        common=True,
    )
    window: int | None = option(
        None,
        Integer(2, 100_000),
        label="Words in a window",
        help="The length of a window: 100 words unless set, or 5 for skip-grams.",
    )
    header_row: int | None = option(
        None,
        Integer(0, 1_000_000),
        label="Header row",
        help="The row of a table that names its columns, from 1; 0 if there is none.",
    )
    text_columns: tuple[str, ...] | None = option(
        None,
        Words(),
        label="Text columns",
        help="The columns or JSON fields to analyse, by name or number.",
    )
    title_column: str | None = option(
        None,
        Text(),
        label="Title column",
        help="The column that holds each document's title, or none.",
    )
    id_column: str | None = option(
        None,
        Text(),
        label="Id column",
        help="The column that identifies each document, or none to number them.",
    )
    sheet: str | None = option(
        None,
        Text(),
        label="Sheet",
        help="The sheet of a workbook to read, by name or number.",
    )
    encoding: str | None = option(
        None,
        Text(),
        label="Encoding",
        help="How a text file was saved, such as utf-8 or windows-1252, if accents look wrong.",
    )
    input_format: str = option(
        "auto",
        Choice(FORMATS, _FORMAT_ALIASES),
        label="Read as",
        help="What pasted text or a text file holds, if it was taken for something else.",
    )
