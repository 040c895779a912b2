"""The neighbours that a person has reviewed and accepted as synonyms."""

from collections.abc import Iterable

from lsi_core.base.declaration import checked
from lsi_core.base.kinds import Words
from lsi_core.space.space import AnySpace, Space

ANNOTATION = "synonyms"


def synonyms(space: Space) -> dict[str, list[str]]:
    """Each reviewed term, with the terms accepted as its synonyms."""
    return {term: list(words) for term, words in space.annotations.get(ANNOTATION, {}).items()}


def accept_synonyms(space: AnySpace, term: str, words: str | Iterable[str]) -> AnySpace:
    """The same model with `words` among the synonyms of `term`. They are saved with it."""
    reviewed = synonyms(space)
    space.term(term)
    head = _kept_as(space, term, reviewed)
    accepted = reviewed.setdefault(head, [])
    for word in _words(space, words):
        if space.term(word) != space.term(term):
            name = _kept_as(space, word, accepted)
            accepted += [] if name in accepted else [name]
    return _with(space, reviewed)


def reject_synonyms(
    space: AnySpace, term: str, words: str | Iterable[str] | None = None
) -> AnySpace:
    """The same model without these synonyms of `term`, or without any."""
    reviewed = synonyms(space)
    head = _kept_as(space, term, reviewed)
    accepted = reviewed.get(head, [])
    gone = (
        accepted if words is None else [_kept_as(space, w, accepted) for w in _words(space, words)]
    )
    reviewed[head] = [word for word in accepted if word not in gone]
    return _with(space, reviewed)


def _words(space: Space, words: str | Iterable[str]) -> tuple[str, ...]:
    if isinstance(words, str) and space.vocabulary.find(words) is not None:
        return (words,)
    return tuple(checked("words", words, Words()))


def _kept_as(space: Space, word: str, kept: Iterable[str]) -> str:
    """The name that a word is stored under. A refit may since have renamed or dropped its term."""
    find = space.vocabulary.find
    term = find(word)
    if term is None or word in kept:
        return word
    return next((name for name in kept if find(name) == term), space.vocabulary.terms[term])


def _with(space: AnySpace, reviewed: dict[str, list[str]]) -> AnySpace:
    filled = {term: words for term, words in reviewed.items() if words}
    return space.annotated(ANNOTATION, filled or None)
