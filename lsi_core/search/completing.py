"""Complete what is being typed: a word, or the value of a filter."""

from lsi_core.search.filters import column, field_names
from lsi_core.search.spelling import completions
from lsi_core.search.syntax import as_filter, parse
from lsi_core.space.space import Space

_TAIL = 200


def suggestions(space: Space, query: str, count: int = 4) -> list[str]:
    """The whole query with its end completed, likeliest first."""
    head, tail = query[:-_TAIL], query[-_TAIL:]
    clauses = parse(tail, field_names(space.corpus))
    if not clauses or tail[-1].isspace():
        return []
    last = clauses[-1]
    if last.field:
        start = tail.casefold().rfind(f"{last.field.casefold()}:")
        if start < 0 or (last.quoted and last.text and not tail.endswith(last.text)):
            return []
        values = column(space.corpus, last.field).values
        begun = [value for value in values if value.casefold().startswith(last.text.casefold())]
        whole = [head + tail[:start] + as_filter(last.field, value) for value in begun[: count + 1]]
        return [suggestion for suggestion in whole if suggestion != query][:count]
    spans = space.vocabulary.spans(tail)
    if not spans or spans[-1].end < len(tail):
        return []
    word, words = spans[-1], space.vocabulary.words
    by_term: dict[int, str] = {}
    for found in completions(space, word.word, 6 * count):
        by_term.setdefault(words[found], found)
    longer = [found for term, found in by_term.items() if term != words.get(word.word)]
    return [query + found[len(word.word) :] for found in longer[:count]]
