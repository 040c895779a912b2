"""Which texts of a document are indexed, and how much each counts."""

from collections.abc import Sequence
from typing import Any

from lsi_core.base.corpus import Corpus
from lsi_core.base.errors import OptionError
from lsi_core.base.notices import listed

Fields = tuple[tuple[str, float], ...]


def check_fields(corpus: Corpus, fields: Fields) -> None:
    """Refuse fields that the corpus lacks, that weigh wildly, or that all count for nothing."""
    for name, weight in fields:
        # Weights multiply counts, which would overflow or round to nothing far outside these.
        if weight and not 1e-6 <= weight <= 1e6:
            message = f"The weight of “{name}” must be 0, or from a millionth to a million."
            raise OptionError(f"{message} It is {weight:g}.", option="fields")
        if _content_field(corpus, name) is None and not any(name in m for m in corpus.metadata):
            names = dict.fromkeys([*corpus.fields, *(key for m in corpus.metadata for key in m)])
            message = f"No document has a field “{name}”. They have {listed(list(names), 12)}."
            raise OptionError(message, option="fields")
    if fields and not any(weight for _, weight in fields):
        message = "Every field has the weight 0, so no terms are left. Raise one in fields."
        raise OptionError(message, option="fields")


def is_metadata_only(corpus: Corpus, fields: Fields) -> bool:
    return bool(fields) and not any(w and _content_field(corpus, name) for name, w in fields)


def weighted_columns(
    corpus: Corpus, fields: Fields, or_content: bool = True
) -> tuple[list[Sequence[str]], list[float]]:
    """The texts to index, by field, and each field's weight.

    With `or_content`, a corpus that has none of the fields, such as plain texts added to a model of
    titles, has all its content indexed.
    """
    columns: list[Sequence[str]] = []
    weights = []
    for name, weight in fields:
        content = _content_field(corpus, name)
        if weight and content is not None:
            columns.append(corpus.fields[content])
            weights.append(weight)
        elif weight and any(name in record for record in corpus.metadata):
            columns.append([_as_text(record.get(name)) for record in corpus.metadata])
            weights.append(weight)
    if not columns:
        columns = [column for column in corpus.fields.values() if or_content and any(column)]
        columns = columns or [[""] * len(corpus)]
        weights = [1.0] * len(columns)
    return columns, weights


def _content_field(corpus: Corpus, name: str) -> str | None:
    if name in corpus.fields:
        return name
    return next((field for field in corpus.fields if field.casefold() == name.casefold()), None)


def _as_text(value: Any) -> str:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return "; ".join(map(_as_text, value))
    return "" if value is None else str(value)
