"""Documents: what the readers produce and a model is fitted to."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from lsi_core.base.errors import NotFoundError

TITLE = "title"
TEXT = "text"
_RULE = re.compile(r"(?<!\S)[-=_*~#]{4,}(?!\S)")


@dataclass(frozen=True)
class Document:
    """One document. Its title and text are analysed; its metadata only travels with it."""

    id: str
    text: str
    title: str = ""
    metadata: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, repr=False)
class Corpus:
    """Documents stored by column, so that a million of them cost no object each.

    `fields` holds the content, one string per document: `text`, often `title`, or a table's own
    text columns. `metadata` holds everything else as JSON values. Ids are unique.
    """

    ids: Sequence[str]
    fields: Mapping[str, Sequence[str]]
    metadata: Sequence[Mapping[str, Any]]

    @classmethod
    def of_texts(cls, texts: Sequence[str], first_id: int = 1) -> "Corpus":
        ids = list(map(str, range(first_id, first_id + len(texts))))
        return cls(ids, {TEXT: texts}, [{}] * len(texts))

    def __len__(self) -> int:
        return len(self.ids)

    def __repr__(self) -> str:
        return f"Corpus({len(self):,} documents)"

    def __iter__(self) -> Iterator[Document]:
        return map(self.__getitem__, range(len(self)))

    def __getitem__(self, position: int) -> Document:
        return Document(
            self.ids[position], self.text(position), self.title(position), self.metadata[position]
        )

    def title(self, position: int) -> str:
        return self.fields[TITLE][position] if TITLE in self.fields else ""

    def text(self, position: int) -> str:
        """Every content field but the title, a line each."""
        parts = (column[position] for name, column in self.fields.items() if name != TITLE)
        return "\n".join(filter(None, parts))

    def content(self, position: int) -> str:
        """The title and the text."""
        return "\n".join(filter(None, (self.title(position), self.text(position))))

    def label(self, position: int, length: int = 80) -> str:
        """A short line to recognise the document by: its title, or how its text starts."""
        return shortened(self.title(position).strip() or self.text(position), length)

    def position(self, document_id: str) -> int:
        try:
            return self._positions[str(document_id)]
        except KeyError:
            example = f" Ids look like “{self.ids[0]}”." if self.ids else ""
            raise NotFoundError(f"No document has the id “{document_id}”.{example}") from None

    def take(self, positions: Iterable[int]) -> "Corpus":
        chosen = list(positions)
        return Corpus(
            [self.ids[i] for i in chosen],
            {name: [column[i] for i in chosen] for name, column in self.fields.items()},
            [self.metadata[i] for i in chosen],
        )

    @cached_property
    def _positions(self) -> dict[str, int]:
        return {document_id: position for position, document_id in enumerate(self.ids)}


def shortened(text: str, length: int) -> str:
    """The start of a text, on one line, without the rules that frame a plain-text heading."""
    start = text[: 4 * length]
    line = " ".join(_RULE.sub("", start).split() or start.split())
    return line if len(line) <= length else line[: length - 1].rstrip() + "…"
