"""Calls of the Terms tab, and of the term and document inspectors."""

from typing import Any

from lsi_core.base.corpus import shortened
from lsi_core.base.errors import LsiError
from lsi_core.base.results import plain
from lsi_core.bridge.session import Session, exposed
from lsi_core.exports.spreadsheet import csv_bytes
from lsi_core.research import comparing, profiles
from lsi_core.research import synonyms as reviewing
from lsi_core.research.contexts import Contexts, contexts
from lsi_core.research.duplicates import Duplicates, duplicates
from lsi_core.research.gaps import Gaps, gaps
from lsi_core.research.groups import TermGroups, term_groups
from lsi_core.research.neighbours import neighbours, term_rows
from lsi_core.research.similar import similar
from lsi_core.research.support import support
from lsi_core.research.thesaurus import entries, headwords, pair_table, thesaurus
from lsi_core.text.tokens import fold

_SUGGESTED = 8
_LONGEST_SHOWN = 100_000
"""Characters of a document that cross to the inspector."""


@exposed
def starting_terms(session: Session, text: str) -> dict[str, list[str]]:
    """What to open on: the terms of `text` if it has any, and else a characteristic one."""
    space = session.space
    suggested = profiles.characteristic_terms(space, _SUGGESTED)
    try:
        terms = [space.terms[row] for row in term_rows(space, text)[0]]
    except LsiError:
        terms = suggested[:1] or space.terms[:1]
    return {"terms": terms, "suggested": suggested}


@exposed
def related(session: Session, text: str, top: int, min_documents: int | None) -> Any:
    """Neighbours or, for a word still being typed, why there are none and how it may end."""
    space = session.space
    try:
        return neighbours(space, text, top=top, min_documents=min_documents)
    except LsiError as error:
        start = fold(text.strip(), space.vocabulary.language)
        completions = [space.terms[row] for row in headwords(space, start)[:_SUGGESTED]]
        return {"reason": str(error), "completions": completions}


@exposed
def lines(session: Session, term: str, top: int, width: int) -> Contexts:
    return contexts(session.space, term, top=top, width=width)


@exposed
def thesaurus_page(
    session: Session, containing: str, page: int, size: int, min_documents: int | None
) -> dict[str, Any]:
    """Only the page's own entries are computed, so any page of any vocabulary is instant."""
    space = session.space
    rows = headwords(space, fold(containing.strip(), space.vocabulary.language))
    page, least = min(page, max(0, len(rows) - 1) // size), support(space, min_documents)
    shown = list(entries(space, rows[page * size : (page + 1) * size], _SUGGESTED, least))
    return {"entries": shown, "total": len(rows), "page": page, "min_documents": least}


@exposed
def thesaurus_csv(session: Session, min_documents: int | None) -> dict[str, bytes]:
    found = thesaurus(session.space, min_documents=min_documents, progress=session.progress)
    return {"data": csv_bytes(*pair_table(found))}


@exposed
def groups(
    session: Session, count: int | None, terms: str, min_documents: int | None
) -> TermGroups:
    return term_groups(
        session.space,
        count,
        terms=terms.splitlines() if terms.strip() else None,
        min_documents=min_documents,
        progress=session.progress,
    )


@exposed
def draft(
    session: Session, text: str | None, document: str | None, min_documents: int | None
) -> Gaps:
    return gaps(session.space, text, document_id=document, top=20, min_documents=min_documents)


@exposed
def compare(session: Session, how: str, first: str, others: str, top: int) -> comparing.Comparison:
    """`others` holds a text on each line, except sentence to sentence, where it is one text."""
    if how == "sentences":
        return comparing.compare_sentences(session.space, first, others.strip() or None)
    texts = [line for line in others.splitlines() if line.strip()]
    return comparing.compare(session.space, texts, to=first if how == "one" else None, top=top)


@exposed
def example_texts(session: Session) -> list[str]:
    """Texts to show a comparison on: a document, two that are like it, and two that are not."""
    space = session.space
    corpus = space.corpus
    first = int(space.unit_documents.any(axis=1).argmax())
    alike = [corpus.position(row.id) for row in similar(space, corpus.ids[first], top=2)]
    chosen = dict.fromkeys([first, *alike, len(corpus) // 3, len(corpus) - 1])
    return [shortened(corpus.text(i).strip() or corpus.title(i), 400) for i in chosen]


@exposed
def copies(session: Session, threshold: float) -> Duplicates:
    return duplicates(session.space, threshold=threshold, progress=session.progress)


@exposed
def synonyms(session: Session) -> list[tuple[str, list[str]]]:
    return list(reviewing.synonyms(session.space).items())


@exposed
def review(session: Session, term: str, word: str, accepted: bool) -> None:
    change = reviewing.accept_synonyms if accepted else reviewing.reject_synonyms
    session.space = change(session.space, term, [word])


@exposed
def term(session: Session, word: str) -> dict[str, Any]:
    space = session.space
    profile = profiles.term_profile(space, word)
    return {
        **plain(profile),
        "neighbours": None if profile.reason else neighbours(space, word, top=8),
        "contexts": contexts(space, word, top=4) if profile.documents else None,
    }


@exposed
def document(session: Session, id: str) -> dict[str, Any]:
    space = session.space
    found = space.corpus[space.corpus.position(id)]
    return {
        "title": found.title,
        "text": found.text[:_LONGEST_SHOWN],
        "length": len(found.text),
        "is_cut": len(found.text) > _LONGEST_SHOWN,
        "metadata": list(found.metadata.items()),
        "heaviest": profiles.heaviest_terms(space, id, 8),
        "lacks": gaps(space, document_id=id, top=10).lacks,
        "similar": similar(space, id, top=6),
    }
