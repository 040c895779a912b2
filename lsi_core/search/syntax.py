"""Split a typed query into words, phrases and filters. Whatever is no operator is plain text."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

_OPEN, _CLOSE = '"“”„«', '"“”»'
_CLAUSE = re.compile(
    rf"""(?P<sign> [+-] (?=[\w{_OPEN}]) )?
         (?: (?P<name> [^\s:{_OPEN}]{{1,80}} | "[^"]{{1,80}}" ) : (?!//) )?
         (?: [{_OPEN}] (?P<quoted> [^{_CLOSE}]* ) [{_CLOSE}]? | (?P<bare> \S* ) )""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Clause:
    """`sign` is "+", "-" or empty. With a `field`, `text` is the value that it must have."""

    text: str
    sign: str = ""
    quoted: bool = False
    field: str | None = None


def parse(query: str, fields: Mapping[str, str]) -> list[Clause]:
    """`fields` maps the case-folded names that can be filtered on to their own spellings."""
    clauses = []
    for match in _CLAUSE.finditer(query):
        sign, name, quoted = match["sign"] or "", match["name"], match["quoted"] is not None
        text = match["quoted"] if quoted else match["bare"]
        field = fields.get(name.strip('"').casefold()) if name else None
        if name and field is None:
            if quoted or name.startswith('"'):
                clauses.append(Clause(name, sign, name.startswith('"')))
            else:
                text = f"{name}:{text}"
        if text or field:
            clauses.append(Clause(text, sign, quoted, field))
    return clauses


def as_filter(name: str, value: str) -> str:
    """How to type the filter for this value."""
    name = name if re.fullmatch(r"\w[^\s:]*", name) else f'"{name}"'
    plain = re.fullmatch(r"\w\S*", value) and ".." not in value
    return f"{name}:{value}" if plain else name + ':"' + value.replace('"', "") + '"'
