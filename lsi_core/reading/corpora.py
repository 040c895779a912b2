"""Making a corpus of Python values, and one corpus of several."""

import os
import reprlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain, count, islice
from typing import Any

from lsi_core.base.corpus import TEXT, TITLE, Corpus, Document
from lsi_core.base.errors import ReadError
from lsi_core.base.notices import Notice, counted, listed
from lsi_core.reading import limits
from lsi_core.reading.columns import ID_NAMES, choose_roles, named, with_one_spelling
from lsi_core.reading.content import Records
from lsi_core.reading.documents import of_records
from lsi_core.reading.options import ReadOptions
from lsi_core.reading.report import Reading
from lsi_core.reading.values import clean_text, is_missing, json_value


def as_corpus(documents: Any) -> Corpus:
    """A Corpus, a Reading, a data frame, texts by id, or any iterable of texts or records."""
    if isinstance(documents, Reading):
        return documents.corpus
    if isinstance(documents, Corpus):
        return documents
    items = _listed(documents)
    if set(map(type, items)) <= {str}:
        plain = all(map(str.isascii, items))
        return Corpus.of_texts(items if plain else list(map(clean_text, items)))
    rows = [_record(item, position) for position, item in enumerate(items, 1)]
    records = with_one_spelling(Records.of(rows))
    if _is_frame(documents):  # Its columns are chosen as those of the same table in a file.
        records = replace(records, header_row=1)
    corpus = of_records(records, choose_roles(records, ReadOptions()))
    metadata = [
        json_value(item.metadata) if isinstance(item, Document) else rest
        for item, rest in zip(items, corpus.metadata, strict=True)
    ]
    return combined([Corpus(corpus.ids, corpus.fields, metadata)])[0]


def joined(first: Corpus, more: Corpus) -> Corpus:
    """`first`, then `more`. Ids that are positions carry on, and a taken id gets a suffix."""
    if all(given == str(position) for position, given in enumerate(more.ids, 1)):
        taken = set(first.ids)
        free = (name for name in map(str, count(len(first) + 1)) if name not in taken)
        more = Corpus(list(islice(free, len(more))), more.fields, more.metadata)
    return combined([first, more])[0]


def combined(parts: Sequence[Corpus]) -> tuple[Corpus, list[Notice]]:
    """The parts in order, with the position for an empty id and a suffix for a repeated one."""
    limits.check_documents(sum(map(len, parts)))
    names = dict.fromkeys(name for part in parts for name in part.fields)
    fields = {
        name: list(chain.from_iterable(part.fields.get(name, [""] * len(part)) for part in parts))
        for name in sorted(names, key=lambda name: name != TITLE)
    }
    ids, repeated = _unique([given for part in parts for given in part.ids])
    corpus = Corpus(ids, fields, [entry for part in parts for entry in part.metadata])
    if not repeated:
        return corpus, []
    message = (
        f"{counted(len(repeated), 'document')} had an id that was taken, "
        f"and got a suffix: {listed(repeated)}."
    )
    return corpus, [Notice("duplicate-ids", message, "id_column", len(repeated))]


def _unique(given: list[str]) -> tuple[list[str], list[str]]:
    """Unique ids, and those of them that needed a suffix. A given id wins over a position."""
    ids = [name or str(position) for position, name in enumerate(given, 1)]
    taken = set(ids)
    if len(taken) == len(ids):
        return ids, []
    repeated = []
    last_suffix: dict[str, int] = {}
    for position in sorted(range(len(ids)), key=lambda position: not given[position]):
        name = ids[position]
        if name in last_suffix:
            suffix = next(n for n in count(last_suffix[name] + 1) if f"{name}-{n}" not in taken)
            ids[position] = f"{name}-{suffix}"
            taken.add(ids[position])
            repeated.append(ids[position])
        last_suffix[name] = suffix if name in last_suffix else 1
    return ids, repeated


def _listed(documents: Any) -> list[Any]:
    if isinstance(documents, str | bytes | os.PathLike):
        raise ReadError(
            f"Give a list of documents, not one {type(documents).__name__}: "
            f"{reprlib.repr(documents)}. Use read(path) for files, or split(text) for a long text."
        )
    if _is_frame(documents):
        rows = documents.to_dict("records")
        if _has_labels(documents) and not named(map(str, documents.columns), ID_NAMES):
            rows = [{"_id": key, **row} for key, row in zip(documents.index, rows, strict=True)]
        documents = rows
    elif isinstance(documents, Mapping) or _has_labels(documents):
        documents = [
            {**_record(item, position), "_id": key}
            for position, (key, item) in enumerate(documents.items(), 1)
        ]
    elif hasattr(documents, "tolist"):
        documents = documents.tolist()
    if not isinstance(documents, Iterable) or isinstance(documents, str):
        raise ReadError(f"Give a list of documents, not {reprlib.repr(documents)}.")
    items = list(islice(documents, limits.DOCUMENTS + 1))
    limits.check_documents(len(items))
    return items


def _is_frame(documents: Any) -> bool:
    return hasattr(documents, "columns") and hasattr(documents, "to_dict")


def _has_labels(documents: Any) -> bool:
    """Whether a pandas index names the rows. Bare row numbers, which filters leave, do not."""
    index = getattr(documents, "index", None)
    if index is None or getattr(index, "nlevels", 0) != 1:
        return False
    return index.name is not None or index.inferred_type == "string"


def _record(item: Any, position: int) -> dict[str, Any]:
    if isinstance(item, Document):
        item = {"_id": item.id, TEXT: item.text} | ({TITLE: item.title} if item.title else {})
    elif isinstance(item, str) or is_missing(item):
        item = {TEXT: item}
    if not isinstance(item, Mapping):
        raise ReadError(
            f"Document {position:,} is of type {type(item).__name__}: {reprlib.repr(item)}. "
            "Give each document as a string, a Document, or a dict with a text."
        )
    record: dict[str, Any] = json_value(item)
    return record
