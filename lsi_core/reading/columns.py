"""Which columns hold the id, the title and the text."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from lsi_core.base.corpus import TEXT, TITLE
from lsi_core.base.errors import ReadError
from lsi_core.base.notices import listed
from lsi_core.reading.content import Records
from lsi_core.reading.options import ReadOptions
from lsi_core.reading.values import as_text
from lsi_core.reading.wrapping import UNSPACED

# In order of preference.
ID_NAMES = ("_id", "id", "doc id", "docid", "document id", "docno")
TITLE_NAMES = (TITLE, "headline", "subject", "titel", "titre", "título", "titolo")
URL_NAMES = ("url", "link", "permalink", "href", "uri", "address")
BODY_NAMES = (TEXT, "body", "content", "contents", "abstract", "texte", "texto", "testo", "tekst")
_TEXT_WORDS = (
    "description summary comment review message answer response feedback question query keyword "
    "sentence document tweet post note paragraph passage phrase article transcript ticket "
    "beschreibung kommentar inhalt antwort commentaire comentario descripción"
)
TEXT_NAMES = (
    *BODY_NAMES,
    *("search term", "search terms", "search query", "queries", "top queries"),
    *(word + end for word in _TEXT_WORDS.split() for end in ("", "s")),
)

_UNDER_A_TITLE = ("description", "selftext", "summary", "review")
_ABOUT_THE_TEXT = re.compile(r"\b(author|address|source|publisher|affiliation|reference)s?\b")
# Ids are published, so a phone or account number must not pass for one.
_NUMBERED_THING = re.compile(
    r"(ticket|case|issue|incident|request|bug|order|item|record|response|review|question|document"
    r"|doc|article|post|report) ?(#|no\.?|nr\.?|number|key|ref|id)"
)
_BETWEEN_ITEMS = re.compile(r"\s*[,;|]\s*")
_SAMPLE = 1000
_SENTENCE_WORDS = 4
_THAI_AND_LAO = "\u0e00-\u0eff"
_NOT_WORDS = re.compile(r"(?<!\S)\S*?(?:://|@|\d)\S*")
_WORD = re.compile(rf"[{UNSPACED}{_THAI_AND_LAO}]{{1,2}}|[^\W\d_]\S*")


@dataclass(frozen=True)
class Roles:
    id: str | None
    title: str | None
    texts: list[str]


def plain_name(column: str) -> str:
    """'Doc_ID' and 'source.doc-id' are both 'doc id'."""
    last = re.split(r"\.(?=\w)", column)[-1]
    return re.sub(r"(?<=\w)[\s_-]+", " ", last.strip(" \t\n:*").casefold())


def names_content(columns: Iterable[str], titles: bool = True) -> bool:
    names = set(map(plain_name, columns))
    return not names.isdisjoint(BODY_NAMES) or (titles and TITLE in names)


def named(columns: Iterable[str], names: Iterable[str]) -> list[str]:
    """The columns with one of these names, best name first, and outer fields before nested."""
    plain = sorted((column.count("."), plain_name(column), column) for column in columns)
    return [column for name in names for _, spelled, column in plain if spelled == name]


def with_one_spelling(records: Records) -> Records:
    """Records from several origins may call one thing `text` here and `Body` there."""
    columns = list(records.columns)
    for names in (ID_NAMES, (TITLE,), BODY_NAMES):
        kept, *others = named(columns, names) or [""]
        for other in others:
            if not any(kept in row and other in row for row in records.rows):
                for row in records.rows:
                    if other in row:
                        row[kept] = row.pop(other)
                columns.remove(other)
    return replace(records, columns=columns)


def count_words(cell: str) -> int:
    """Words of letters in the start of a cell. Codes, dates and addresses are none."""
    start = cell[:400]
    return len(_WORD.findall(_NOT_WORDS.sub("", start) if start.isascii() else start))


def choose_roles(records: Records, options: ReadOptions) -> Roles:
    """Follow the options, and decide the rest by the columns' names and then their cells."""
    columns = records.columns
    asked = [find_name(name, columns, "text_columns") for name in options.text_columns or ()]
    asked_texts = list(dict.fromkeys(filter(None, asked)))
    if options.id_column is None:
        id_column = next(iter(named(columns, ID_NAMES)), None) or _unnamed_ids(records)
    else:
        id_column = find_name(options.id_column, columns, "id_column")
    if options.title_column is None:
        title = _guess_title(records)
    else:
        title = find_name(options.title_column, columns, "title_column")
    if options.text_columns is None:
        others = [column for column in columns if column not in (id_column, title)]
        texts = _guess_texts(records, others, has_title=title is not None)
    else:
        texts = [column for column in asked_texts if column != title]
    if not columns:
        raise ReadError("It is empty.")
    if not texts and title is None:
        message = f"No column of text was found among {listed(columns, 12)}. Choose one."
        raise ReadError(message, option="text_columns")
    return Roles(id_column, title, texts)


def find_name(name: str, columns: list[str], option: str) -> str | None:
    """The column or sheet that an option names, in any letter case or by its number."""
    if name in columns:
        return name
    wanted = _loosely(name)
    for column in columns:
        if _loosely(column) == wanted:
            return column
    if wanted in ("", "none"):
        return None
    if wanted in map(str, range(1, len(columns) + 1)):
        return columns[int(wanted) - 1]
    noun = "sheet" if option == "sheet" else "column"
    message = f"It has no {noun} “{name}”, only {listed(columns, 12)}."
    raise ReadError(message, option=option)


def _loosely(name: str) -> str:
    return " ".join(name.casefold().split())


def _samples(records: Records) -> dict[str, list[str]]:
    """Filled cells from all over each column: an optional answer may be rare."""
    filled: dict[str, list[Any]] = {column: [] for column in records.columns}
    for row in records.rows:
        for column, cell in row.items():
            if cell is not None and cell != "":
                filled[column].append(cell)
    return {
        column: list(map(as_text, cells[:: len(cells) // _SAMPLE + 1]))
        for column, cells in filled.items()
    }


def _unnamed_ids(records: Records) -> str | None:
    """A table's column like 'Ticket #', or a first one like 'Shop ID', if no value repeats."""
    for position, column in enumerate(records.columns if records.header_row else ()):
        name = plain_name(column)
        if _NUMBERED_THING.fullmatch(name) or (position == 0 and name.endswith(" id")):
            values = {as_text(row.get(column)) for row in records.rows}
            if len(values) == len(records.rows):
                return column
    return None


def _guess_title(records: Records) -> str | None:
    """A `subject` is a title in a table of messages, and a category where a few values recur."""
    columns = records.columns
    names = (TITLE,) if records.header_row is None and names_content(columns) else TITLE_NAMES
    for column in named(columns, names):
        if plain_name(column) != "subject":
            return column
        cells = [text for row in records.rows if (text := as_text(row.get(column)))]
        if len(cells) < 10 or len(set(cells)) > len(cells) / 3:
            return column
    return None


def _guess_texts(records: Records, columns: list[str], has_title: bool) -> list[str]:
    bodies = named(columns, BODY_NAMES)
    if bodies and plain_name(bodies[0]) == TEXT:
        return bodies[:1]
    if records.header_row is None and names_content(records.columns):
        return bodies or named(columns, _UNDER_A_TITLE)[:1]
    # How many words a column adds per cell. Categories, and lists of them, add next to none.
    yields, lengths = {}, {}
    samples = _samples(records)
    for column in columns:
        cells = samples[column]
        words = [count_words(cell) for cell in set(cells)]
        items = {item for cell in cells for item in _BETWEEN_ITEMS.split(cell[:400])}
        if sum(words):
            yields[column] = min(sum(words), sum(map(count_words, items))) / len(cells)
            lengths[column] = sum(words) / len(words)

    def is_text(column: str) -> bool:
        name, words = plain_name(column), yields[column]
        if name in TEXT_NAMES:
            return column in bodies or words >= 1 or lengths[column] >= _SENTENCE_WORDS
        if name.endswith("?"):
            return words >= _SENTENCE_WORDS / 2
        return words >= _SENTENCE_WORDS and not _is_about_the_text(name)

    repetitive = [column for column in named(yields, TEXT_NAMES) if lengths[column] >= 2]
    chosen = list(filter(is_text, yields)) or repetitive
    if chosen or has_title or not yields:
        return chosen
    if records.header_row == 0:
        # Rows of bare words: nothing marks one column out from those like it.
        most = max(yields.values())
        return [column for column, words in yields.items() if words > most / 2]
    return named(yields, TEXT_NAMES)[:1] or [max(yields, key=lambda c: yields[c] + lengths[c])]


def _is_about_the_text(name: str) -> bool:
    """Such as "Author full names" and "Source title", but not "Source text" or a question."""
    words = name.split()
    return (
        0 < len(words) <= 3 and words[-1] not in TEXT_NAMES and bool(_ABOUT_THE_TEXT.search(name))
    )
