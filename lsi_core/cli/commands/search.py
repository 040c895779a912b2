"""Find documents for a query, or write a TREC run for a file of queries."""

import math
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import Any

from lsi_core.base.corpus import shortened
from lsi_core.base.errors import LsiError
from lsi_core.base.results import cell_text
from lsi_core.cli import flags, output, research_flags
from lsi_core.cli.messages import flag_of
from lsi_core.search.batch import search_many, trec_lines
from lsi_core.search.comparing import compare_rankings
from lsi_core.search.explaining import Part
from lsi_core.search.hits import Hit, Hits
from lsi_core.search.ranking import search_options
from lsi_core.search.searching import search
from lsi_core.space.search_options import SearchOptions
from lsi_core.space.space import Space

_LISTS = {
    "like": ("ID", "find documents like this one"),
    "relevant": ("ID", "move the query towards this document"),
    "not_relevant": ("ID", "move the query away from this document, and leave it out"),
    "strike": ("WORD", "let this related word earn nothing"),
}
_FOR_ONE_QUERY = (*_LISTS, "past_queries", "with_past", "why", "compare")
_PARTS = {
    "other": "all other words",
    "neighbours": "results like this one",
    "wording": "close wording",
}
_EXCERPT = 90


def configure(parser: ArgumentParser) -> None:
    flags.add_model(parser)
    about = 'words, "a phrase", +required, -excluded, field:value'
    # With nargs="?", argparse would give up on a query that comes after a flag.
    parser.add_argument("query", metavar="QUERY", help=about).required = False
    flags.add_top(parser)
    output.add_output(parser)
    views = parser.add_mutually_exclusive_group()
    views.add_argument("--why", action="store_true", help="list the parts of each score")
    views.add_argument("--compare", action="store_true", help="keyword and LSI side by side")
    flags.add_options(parser, SearchOptions)

    refining = parser.add_argument_group("refining")
    for name, (metavar, about) in _LISTS.items():
        flag, about = flag_of(name), f"{about} (can be repeated)"
        refining.add_argument(flag, action="append", default=[], metavar=metavar, help=about)
    refining.add_argument("--past-queries", metavar="FILE", help="list the similar ones of these")
    refining.add_argument("--with-past", action="store_true", help="search for those as well")

    batch = parser.add_argument_group("batch")
    about = (
        "queries as plain text: JSON Lines with _id and text, TREC topics, a table, or one a line"
    )
    batch.add_argument("--queries", metavar="FILE", help=about)
    batch.add_argument("--trec", action="store_true", help="print a TREC run")


def run(args: Namespace) -> None:
    _check(args)
    space, options = flags.load_model(args), flags.given_options(args, SearchOptions)
    if args.queries or args.trec:
        _run_batch(args, space, options)
        return
    choices = {name: getattr(args, name) for name in (*_LISTS, "with_past", "top")} | options
    if args.past_queries:
        choices["past_queries"] = research_flags.file_texts(args.past_queries, "auto")
    if args.compare:
        output.show(args, compare_rankings(space, args.query or "", **choices))
        return
    hits = search(space, args.query or "", **choices)
    output.show(args, hits, _why_table(hits) if args.why else None if args.csv else _table(hits))
    if hits and not (args.json or args.csv):
        output.show_text("", *_summary(hits))


def _check(args: Namespace) -> None:
    if args.queries and args.query is not None:
        raise LsiError("Give either a QUERY or --queries, not both.")
    if args.query is None and not (args.queries or args.like or args.relevant):
        raise LsiError("There is nothing to search for. Give a QUERY, --queries or --like.")
    if args.trec and (args.json or args.csv):
        raise LsiError("Choose one of --trec, --json and --csv.")
    for name in _FOR_ONE_QUERY if args.queries or args.trec else ():
        if getattr(args, name):
            raise LsiError(f"{flag_of(name)} does not go with --queries or --trec.")


def _run_batch(args: Namespace, space: Space, options: dict[str, Any]) -> None:
    queries = _read_queries(args.queries) if args.queries else [args.query]
    with output.progress_bar() as progress:
        ranked = search_many(space, queries, top=args.top, progress=progress, **options)
    if args.trec:
        output.write(trec_lines(ranked, f"lsi-{search_options(space, options).rank}"))
        output.show_notices(ranked.notices)
    else:
        output.show(args, ranked)


def _read_queries(path: str) -> dict[str, str]:
    """As `lsi evaluate` reads them, so that a run has the ids that its judgments have."""
    from lsi_core.evaluation.queries import read_queries
    from lsi_core.reading.limits import read_stream
    from lsi_core.reading.sources import Source

    return read_queries(Source("-", read_stream(sys.stdin.buffer)) if path == "-" else path)


def _table(hits: Hits) -> output.Table:
    def row(hit: Hit) -> list[Any]:
        text = shortened(hit.title or hit.snippet, _EXCERPT)
        matched = "(no shared word)" if hit.shares_no_word else hit.matched[:5]
        return [hit.id, hit.score, matched, hit.related[:3], text]

    return ["id", "score", "matched", "related", "text"], map(row, hits)


def _why_table(hits: Hits) -> output.Table:
    def row(hit: Hit, part: Part) -> list[Any]:
        if part.kind in ("neighbours", "wording"):
            return [hit.id, hit.score, _PARTS[part.kind], None, None, None, part.value]
        name = _PARTS.get(part.kind, f"{part.kind} word")
        keyword = part.value - part.latent
        return [hit.id, hit.score, name, part.term, keyword, part.latent, part.value]

    header = ["id", "score", "part", "word", "keywords", "meaning", "value"]
    return header, (row(hit, part) for hit in hits for part in hit.parts)


def _summary(hits: Hits) -> Iterator[str]:
    yield f"Results: {len(hits):,} of {hits.total:,}, ranked by {hits.rank}"
    if hits.related:
        yield f"Related words: {cell_text([related.term for related in hits.related])}"
    if hits.agreement is not None:
        spread = math.degrees(math.acos(hits.agreement))
        yield f"Agreement of the query's words: {hits.agreement:.4f} (a spread of {spread:.0f}°)"
    if hits.similar_queries:
        yield f"Similar past queries: {'; '.join(past.query for past in hits.similar_queries)}"
