"""From one file's content to documents. An empty id stands for the position, known only later."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from lsi_core.base.corpus import TEXT, TITLE, Corpus
from lsi_core.base.errors import ReadError
from lsi_core.base.notices import Notice, counted, listed
from lsi_core.reading import limits
from lsi_core.reading.columns import URL_NAMES, Roles, named
from lsi_core.reading.content import Prose, Records
from lsi_core.reading.splitting import passages
from lsi_core.reading.values import as_text

_NO_IDS = ("", "total", "totals", "grand total", "sum")


def of_prose(name: str, prose: Prose, split: str, window: int | None) -> Corpus:
    if split == "file":
        text = prose.text.strip()
        if not prose.title:
            return Corpus([name], {TEXT: [text]}, [prose.metadata])
        # A first heading that is the title would count twice.
        heading, _, rest = text.partition("\n")
        text = rest.strip() if heading.strip() == prose.title else text
        return Corpus([name], {TITLE: [prose.title], TEXT: [text]}, [prose.metadata])
    texts = passages(prose.text.strip() or prose.title, split, window)
    origin = prose.metadata | _origin(name, prose.title)
    return Corpus([""] * len(texts), {TEXT: texts}, [origin] * len(texts))


def without_textless_rows(records: Records, roles: Roles) -> Records:
    """Totals, units and unanswered questions are no documents. A row with an id keeps its place."""
    content = [name for name in (roles.title, *roles.texts) if name is not None]

    def is_document(row: dict[str, Any]) -> bool:
        if any(map(row.get, content)) or any(row.get(name) == 0 for name in content):
            return True
        given = "" if roles.id is None else as_text(row.get(roles.id))
        return given.lower() not in _NO_IDS

    rows = records.rows if records.header_row is None else list(filter(is_document, records.rows))
    if not any(as_text(row.get(name)).strip() for row in rows for name in content):
        raise ReadError(f"It holds no text under {listed(content)}.", option="text_columns")
    if not (count := len(records.rows) - len(rows)):
        return records
    message = f"Left out {counted(count, 'row')} with no text."
    notice = Notice("rows-without-text", message, "text_columns", count)
    return replace(records, rows=rows, notices=[*records.notices, notice])


def of_records(records: Records, roles: Roles) -> Corpus:
    """Takes the content out of the rows; what is left of each is its metadata."""
    rows = records.rows

    def take(column: str) -> list[str]:
        cells = [row.pop(column, "") for row in rows]
        return [cell if type(cell) is str else as_text(cell) for cell in cells]

    taken = {name: take(name) for name in {roles.id, roles.title, *roles.texts} if name is not None}
    fields = {} if roles.title is None else {TITLE: taken[roles.title]}
    for column in roles.texts:
        name = TEXT if len(roles.texts) == 1 else column
        fields[f"{name} column" if name == TITLE else name] = taken[column]
    ids = [""] * len(rows) if roles.id is None else list(map(str.strip, taken[roles.id]))
    for column in named(records.columns, URL_NAMES):
        links = taken.get(column) or [row.get(column, "") for row in rows]
        for row, cell in zip(rows, links, strict=True):
            if isinstance(cell, str) and cell.startswith(("http://", "https://", "/")):
                row.setdefault("url", cell)
    return Corpus(ids, fields, rows)


def into_passages(corpus: Corpus, split: str, window: int | None) -> Corpus:
    """Cut every document up. A passage keeps its document's metadata and names it as `source`."""
    texts: list[str] = []
    metadata: list[Mapping[str, Any]] = []
    for position, document in enumerate(corpus, 1):
        text = document.text.strip() or document.title
        found = passages(text, split, window)
        origin = _origin(document.id or str(position), document.title)
        texts += found
        metadata += [{**document.metadata, **origin}] * len(found)
        limits.check_documents(len(texts))
    return Corpus([""] * len(texts), {TEXT: texts}, metadata)


def _origin(name: str, title: str) -> dict[str, str]:
    return {key: value for key, value in (("source", name), ("source_title", title)) if value}
