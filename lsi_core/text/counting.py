"""From a corpus to its vocabulary and its matrix of counts."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import compress

import numpy as np

from lsi_core.base.corpus import Corpus
from lsi_core.base.errors import EmptyCorpusError
from lsi_core.base.notices import Notice, listed
from lsi_core.base.progress import Progress, silent
from lsi_core.linalg.arrays import Ints
from lsi_core.linalg.sparse import Sparse
from lsi_core.text.detection import choose_language
from lsi_core.text.fields import check_fields, weighted_columns
from lsi_core.text.grouping import Groups, group_words, renumbering
from lsi_core.text.options import TermOptions
from lsi_core.text.runs import UNKNOWN
from lsi_core.text.scanning import Batch, scan
from lsi_core.text.selection import select_terms
from lsi_core.text.stop_words import words_of
from lsi_core.text.tally import count_batches, renumbered, stack
from lsi_core.text.vocabulary import Vocabulary


@dataclass(frozen=True)
class Counts:
    """`matrix` is documents by all terms, the indexed ones first."""

    vocabulary: Vocabulary
    matrix: Sparse
    notices: tuple[Notice, ...]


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

    # Counting in alphabetical order leaves only the indexed terms to be moved to the front.
    width = len(groups.names)
    order = np.array(sorted(range(width), key=groups.names.__getitem__))
    _renumber(groups, order)
    batches = _draining(scanned.batches, progress)
    blocks = list(count_batches(batches, groups.word_terms, groups.runs, weights, width))
    df = np.zeros(width, np.int64)
    for block in blocks:
        np.add.at(df, block.columns, np.int64(1))
    kept = np.zeros(width, bool)
    kept[groups.kept] = True
    chosen, min_df = select_terms(groups.names, df, blocks, kept, options)
    indexed = int(np.count_nonzero(chosen))
    order = np.concatenate((np.flatnonzero(chosen), np.flatnonzero(~chosen & (df > 0))))
    numbers = _renumber(groups, order)
    for position, block in enumerate(blocks):
        blocks[position] = renumbered(block, numbers, indexed)

    pairs = zip(scanned.words, groups.word_terms.tolist(), strict=True)
    words = dict(compress(pairs, (groups.word_terms >= 0).tolist()))
    stems = groups.stems if options.stem or options.merge else {}
    vocabulary = Vocabulary(
        groups.names,
        indexed,
        language,
        min_df,
        words,
        stems,
        groups.runs,
        groups.stop_words,
        options,
    )
    progress("Counting words", 1.0)
    return Counts(vocabulary, stack(blocks, len(vocabulary)), tuple(notices))


def _draining(batches: list[Batch], progress: Progress) -> Iterator[Batch]:
    """Hand over the batches and let go of them, so that tokens and counts do not add up."""
    total = len(batches)
    batches.reverse()
    while batches:
        progress("Counting words", 1 - len(batches) / total)
        yield batches.pop()


def _renumber(groups: Groups, order: Ints) -> Ints:
    """Keep the terms in `order`, in that order, and give the new number of each old one."""
    numbers = np.full(len(groups.names), UNKNOWN, np.int32)
    numbers[order] = np.arange(len(order))
    numbers = renumbering(numbers)
    new = numbers.tolist()
    groups.names = [groups.names[term] for term in order.tolist()]
    groups.word_terms = numbers[groups.word_terms]
    groups.stems = {stem: new[term] for stem, term in groups.stems.items() if new[term] != UNKNOWN}
    runs = {tuple(new[part] for part in run): new[term] for run, term in groups.runs.items()}
    groups.runs = {run: term for run, term in runs.items() if UNKNOWN not in (*run, term)}
    groups.kept = [new[term] for term in groups.kept]
    return numbers


def _nothing_left(words: list[str], options: TermOptions, language: str) -> EmptyCorpusError:
    if not words and options.fields:
        names = listed([name for name, weight in options.fields if weight])
        message = f"No terms are left: there are no words in {names}. Choose other fields."
        return EmptyCorpusError(message, option="fields")
    if not words:
        return EmptyCorpusError("The documents hold no words or numbers. Add some text.")
    if options.stop_words == "none" or words_of(options.extra_stop_words, language) & set(words):
        option, remedy = "extra_stop_words", "Take some out of extra_stop_words"
    else:
        option, remedy = "stop_words", "Set stop_words to none"
    message = (
        f"No terms are left: every word ({listed(words)}) is a stop word. "
        f"{remedy}, or list the words to keep in keep_words."
    )
    return EmptyCorpusError(message, option=option)
