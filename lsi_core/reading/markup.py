"""Markup around data: a code fence around a file, and HTML in the cells of a table."""

import re
from collections.abc import Iterable

from lsi_core.base.notices import Notice, listed
from lsi_core.reading.archives import damaged_if_failing
from lsi_core.reading.content import Records
from lsi_core.reading.values import as_text

BLOCK_END = re.compile(r"</(?:p|div|li|tr|h[1-6])>|<br\s*/?>", re.I)

_FENCED = re.compile(r"\s*+```\w*\n(.*)\n```\s*", re.S)
_SAMPLE = 100


def unfenced(text: str) -> str:
    """Data copied from a chat or a README comes inside a code fence."""
    fenced = _FENCED.fullmatch(text)
    return fenced[1] if fenced and "```" not in fenced[1] else text


def remove_markup(records: Records, columns: Iterable[str]) -> None:
    """Only from a column that is written in HTML: a tag quoted here and there is text."""
    marked = [column for column in columns if _is_html(records, column)]
    if not marked:
        return
    from lsi_core.reading.formats.web_page import read_web_page

    with damaged_if_failing("HTML"):
        for row in records.rows:
            for column in marked:
                if "<" in (cell := as_text(row.get(column))) or "&" in cell:
                    row[column] = read_web_page(cell).text
    message = f"Removed the HTML markup from {listed(marked)}. To keep it, set input_format."
    records.notices.append(Notice("markup-removed", message, "input_format"))


def _is_html(records: Records, column: str) -> bool:
    rows = records.rows[:: len(records.rows) // _SAMPLE + 1]
    cells = [cell for row in rows if (cell := as_text(row.get(column)))]
    return sum(bool(BLOCK_END.search(cell)) for cell in cells) >= max(3, len(cells) / 3)
