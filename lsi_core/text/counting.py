"""From a corpus to its vocabulary and its matrix of counts."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import compress

import numpy as np

from lsi_core.base.corpus import Corpus
from lsi_core.base.errors import EmptyCorpusError
from lsi_core.base.notices import listed
from lsi_core.base.progress import Progress, silent
from lsi_core.linalg.arrays import Ints, Mask
from lsi_core.linalg.sparse import Sparse
from lsi_core.text.counts import Counts
from lsi_core.text.detection import choose_language
from lsi_core.text.fields import check_fields, is_metadata_only, weighted_columns
from lsi_core.text.grouping import Groups, group_words
from lsi_core.text.options import TermOptions
from lsi_core.text.phrases import collocations, frequent_runs
from lsi_core.text.runs import UNKNOWN
from lsi_core.text.scanning import Batch, Scan, scan
from lsi_core.text.selection import SMALL_CORPUS, select_terms
from lsi_core.text.stop_words import stop_list
from lsi_core.text.tally import count_batches, renumbered, stack
from lsi_core.text.vocabulary import Vocabulary


def count_terms(corpus: Corpus, options: TermOptions, progress: Progress = silent) -> Counts:
    if not len(corpus):
        raise EmptyCorpusError("There are no documents. Add some text to analyse.")
    check_fields(corpus, options.fields)
    columns, weights = weighted_columns(corpus, options.fields)
    language, notices = choose_language(columns, options)
    has_runs = options.phrases or options.ngrams > 1 or bool(options.merge)
    scanned = scan(columns, language, has_runs, progress)
    progress("Grouping words", 0.0)
    groups = group_words(scanned, options, language)
    if groups.word_terms.max() < 0:
        raise _nothing_left(scanned.words[1:], options, language)

    if options.phrases or options.ngrams > 1:
        progress("Finding phrases", 0.0)
        _add_runs(groups, scanned, options, len(corpus))

    # Counting in alphabetical order leaves only the indexed terms to be moved to the front.
    used = np.zeros(len(groups.names), bool)
    for terms in (groups.word_terms, groups.stem_terms, np.array([*groups.runs.values()], int)):
        used[terms[terms >= 0]] = True
    order = _alphabetical(groups.names)
    groups.keep(order[used[order]])
    width = len(groups.names)
    batches = _draining(scanned.batches, progress)
    blocks = list(count_batches(batches, groups.word_terms, groups.runs, weights, width))
    df = np.zeros(width, np.int64)
    for block in blocks:
        np.add.at(df, block.columns, np.int64(1))
    kept = np.zeros(width, bool)
    kept[groups.kept] = True
    chosen, min_df, capped = select_terms(groups.names, df, blocks, kept, options)
    indexed = int(np.count_nonzero(chosen))
    # A query for "new york" needs both words as terms, even if the documents only say "nyc".
    searched = df > 0
    searched[[p for run, term in groups.runs.items() if df[term] for p in run if p >= 0]] = True
    numbers = groups.keep(np.append(np.flatnonzero(chosen), np.flatnonzero(searched & ~chosen)))
    for position, block in enumerate(blocks):
        blocks[position] = renumbered(block, numbers, indexed)

    vocabulary = Vocabulary(
        terms=groups.names,
        indexed=indexed,
        language=language,
        min_df=min_df,
        words=_mapping(scanned.words, groups.word_terms, groups.word_terms >= 0),
        stems=_mapping(groups.stems, groups.stem_terms, groups.stem_terms != UNKNOWN),
        runs=groups.runs,
        stop_words=groups.stop_words,
        metadata_only=is_metadata_only(corpus, options.fields),
        options=options,
    )
    progress("Counting words", 1.0)
    return Counts(vocabulary, stack(blocks, len(vocabulary)), (*notices, *capped))


def count_known(vocabulary: Vocabulary, corpus: Corpus) -> tuple[Sparse, Counter[str]]:
    """A row of counts for each new document, and how often each unknown word occurs."""
    options, runs, width = vocabulary.options, vocabulary.runs, len(vocabulary)
    columns, weights = weighted_columns(corpus, options.fields, not vocabulary.metadata_only)
    scanned = scan(columns, vocabulary.language, breaks=bool(runs))
    terms = np.array(vocabulary.terms_of(scanned.words), np.int32)
    blocks = count_batches(scanned.batches, terms, runs, weights, width)
    times = scanned.frequencies()
    unknown = {scanned.words[i]: int(times[i]) for i in np.flatnonzero(terms == UNKNOWN)}
    return stack(list(blocks), width), Counter(unknown)


def _alphabetical(names: list[str]) -> Ints:
    """The order that `sorted` gives. UTF-8 keeps it, and NumPy sorts 16-bit keys by radix."""
    heads = np.array("\n".join(names).encode().split(b"\n"), "S16")
    order = np.lexsort(heads.view(">u2").reshape(-1, 8).T[::-1].astype(np.uint16))
    heads = heads[order]
    same = heads[1:] == heads[:-1]
    tied = np.append(same, False) | np.append(False, same)
    order[tied] = sorted(order[tied].tolist(), key=names.__getitem__)
    return order


def _draining(batches: list[Batch], progress: Progress) -> Iterator[Batch]:
    """Hand over the batches and let go of them, so that tokens and counts do not add up."""
    total = len(batches)
    batches.reverse()
    while batches:
        progress("Counting words", 1 - len(batches) / total)
        yield batches.pop()


def _add_runs(groups: Groups, scanned: Scan, options: TermOptions, documents: int) -> None:
    found = collocations(scanned, groups.word_terms) if options.phrases else []
    if options.ngrams > 1:
        # Most runs occur once, and one that cannot reach min_df is of no use to keyword search.
        least = options.min_df or (1 if documents < SMALL_CORPUS else 2)
        found += frequent_runs(scanned, groups.word_terms, options.ngrams, least)
    for phrase in found:
        groups.add_run(phrase.terms, phrase.text)


def _mapping(keys: list[str], terms: Ints, wanted: Mask) -> dict[str, int]:
    return dict(zip(compress(keys, wanted.tolist()), terms[wanted].tolist(), strict=True))


def _nothing_left(words: list[str], options: TermOptions, language: str) -> EmptyCorpusError:
    if not words and options.fields:
        names = listed([name for name, weight in options.fields if weight])
        message = f"No terms are left: there are no words in {names}. Choose other fields."
        return EmptyCorpusError(message, option="fields")
    if not words:
        return EmptyCorpusError("The documents hold no words or numbers. Add some text.")
    if not stop_list(replace(options, extra_stop_words=()), language).issuperset(words):
        option, remedy = "extra_stop_words", "Take some out of extra_stop_words"
    else:
        option, remedy = "stop_words", "Set stop_words to none"
    message = (
        f"No terms are left: every word ({listed(words)}) is a stop word. "
        f"{remedy}, or list the words to keep in keep_words."
    )
    return EmptyCorpusError(message, option=option)
