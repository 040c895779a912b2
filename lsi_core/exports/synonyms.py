"""A synonyms file in Solr's format, which Elasticsearch and OpenSearch read too."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter

from lsi_core.base.notices import Notice, counted, listed
from lsi_core.exports.job import Chunks, Job
from lsi_core.exports.likely_synonyms import likely_synonyms
from lsi_core.research.synonyms import synonyms as reviewed_synonyms
from lsi_core.text.languages import ENGLISH
from lsi_core.text.options import TermOptions
from lsi_core.text.stop_words import stop_list
from lsi_core.text.tokens import is_number, tokenise

# Lucene's EnglishAnalyzer.ENGLISH_STOP_WORDS_SET
_DROPPED_BY_LUCENE = """
    a an and are as at be but by for if in into is it no not of on or such that the their then
    there these they this to was will with
"""
# The members of a series are used alike, and a query for one never means the next.
_IN_A_SERIES = """
    one two three four five six seven eight nine ten eleven twelve first second third fourth fifth
    sixth seventh eighth ninth tenth 1st 2nd 3rd 4th monday tuesday wednesday thursday friday
    saturday sunday january february march april may june july august september october november
    december jan feb mar apr jun jul aug sep sept oct nov dec
"""
_SPECIAL = re.compile(r"[\\,]|=(?=>)|^#")

Rule = tuple[str, list[str]]


def synonyms(job: Job) -> Chunks:
    reviewed, written = reviewed_synonyms(job.space), 0
    if reviewed:
        yield "# Reviewed synonyms\n"
    else:
        message = (
            f"These are unreviewed neighbours with a cosine of {job.options.min_score:g} or more. "
            "Related words are often not synonyms: read the file, or accept synonyms first."
        )
        job.notices.append(Notice("unreviewed-synonyms", message))
        yield f"# {message}\n"
    for term, words in _loadable(job, reviewed) if reviewed else _strong_neighbours(job):
        if words:
            written += 1
            # "a => b" would replace a by b.
            yield f"{escaped(term)} => {', '.join(map(escaped, [term, *words]))}\n"
    if not written:
        remedy = "" if reviewed else " Lower min_score, or k."
        job.notices.append(Notice("no-synonyms", f"The file has no rules.{remedy}"))


def escaped(term: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", " ".join(term.split()))


def _loadable(job: Job, reviewed: dict[str, list[str]]) -> Iterable[Rule]:
    """One term that the engine's analyser drops, even in part, fails the creation of the index."""
    language = job.space.vocabulary.language
    stop_words = frozenset(_DROPPED_BY_LUCENE.split())
    if language != ENGLISH:
        stop_words = stop_list(TermOptions(), language)
    every = {*reviewed, *(word for words in reviewed.values() for word in words)}
    dropped = {word for word in every if _is_dropped(word, language, stop_words)}
    if dropped:
        message = (
            f"Left out {counted(len(dropped), 'term')} with a stop word or no word, which "
            f"a search engine would refuse: {listed(sorted(dropped))}."
        )
        job.notices.append(Notice("synonyms-left-out", message, count=len(dropped)))
    for term in sorted(reviewed.keys() - dropped):
        yield term, [word for word in reviewed[term] if word not in dropped]


def _strong_neighbours(job: Job) -> Iterator[Rule]:
    language = job.space.vocabulary.language
    unwanted = stop_list(TermOptions(), language).union(_IN_A_SERIES.split())

    def is_wanted(term: str) -> bool:
        is_letter = len(term) == 1 and term.isascii()
        return not (is_letter or is_number(term) or _is_dropped(term, language, unwanted))

    pairs = likely_synonyms(job.space, job.options.min_score, is_wanted, job.progress)
    for term, near in groupby(pairs, itemgetter(0)):
        yield term, [word for _, word in near]


def _is_dropped(term: str, language: str, stop_words: frozenset[str]) -> bool:
    words = tokenise(term, language)
    return not words or not stop_words.isdisjoint(words)
