"""Measure search against relevance judgments, beside keyword search.

Without --queries and --qrels, the judgments kept with the model are used.
"""

from argparse import ArgumentParser, Namespace
from dataclasses import fields
from typing import Any

from lsi_core.base.errors import LsiError
from lsi_core.base.notices import counted
from lsi_core.base.results import tabulate
from lsi_core.cli import flags, output, saving
from lsi_core.cli.messages import say
from lsi_core.evaluation.evaluating import evaluate
from lsi_core.evaluation.tuning import Trials, compare_weightings, sweep_k, tuned
from lsi_core.space.search_options import SearchOptions
from lsi_core.storage.atomic import is_stream
from lsi_core.storage.model_file import save

# Queries are read as plain text here, so the options for typed ones would do nothing.
_RANKING = {field.name for field in fields(SearchOptions)} - {"fix_typos"}


def configure(parser: ArgumentParser) -> None:
    flags.add_model(parser)
    about = "JSON Lines with _id and text, TREC topics, or an id and a query a line"
    parser.add_argument("--queries", metavar="FILE", help=about)
    parser.add_argument("--qrels", metavar="FILE", help="judgments in BEIR or TREC layout")
    views = parser.add_mutually_exclusive_group()
    views.add_argument("--per-query", action="store_true", help="list each query's measures")
    views.add_argument("--curve", action="store_true", help="list precision at each recall")
    views.add_argument("--sweep", action="store_true", help="try each k up to the model's")
    views.add_argument("--weightings", action="store_true", help="try the usual weightings")
    about = "with --sweep or --weightings, save a model with the best setting here"
    parser.add_argument("-o", "--output", metavar="PATH", help=about)
    output.add_output(parser)
    flags.add_options(parser, SearchOptions, only=_RANKING)


def run(args: Namespace) -> None:
    if args.output and not (args.sweep or args.weightings):
        raise LsiError("-o saves the best setting, so it needs --sweep or --weightings.")
    space, options = flags.load_model(args), flags.given_options(args, SearchOptions)
    if args.sweep or args.weightings:
        path = args.output and saving.destination(args, [args.queries, args.qrels])
        if path and is_stream(path):
            raise LsiError("The table and the model cannot both go to standard output.")
        attempt = sweep_k if args.sweep else compare_weightings
        with output.progress_bar() as progress:
            trials = attempt(space, args.queries, args.qrels, progress=progress, **options)
            if path:
                save(tuned(space, trials.best, progress=progress), path)
        _show_trials(args, trials)
        if path:
            say(f"Saved {path} with {trials.best.name}.")
        return

    with output.progress_bar() as progress:
        found = evaluate(space, args.queries, args.qrels, progress=progress, **options)
    table: output.Table = found.table()
    if args.per_query:
        table = tabulate(found.per_query)
    elif args.curve:
        columns = [found.recall_levels, *(ranking.curve for ranking in found.rankings)]
        table = ["recall", *(row.name for row in found.rankings)], zip(*columns, strict=True)
    output.show(args, found, table)
    if not (args.json or args.csv):
        output.show_text("", f"{counted(found.queries, 'query', 'queries')}, k = {found.k}.")


def _show_trials(args: Namespace, trials: Trials) -> None:
    header = ["setting", "MAP", "nDCG@10", "P@10", "against the one in use", "against keyword"]
    rows: list[list[Any]] = [
        [t.name, t.map, t.ndcg_at_10, t.precision_at_10, t.verdict, t.against_baseline.verdict]
        for t in trials
    ]
    base, best = trials.baseline, trials.best
    rows.append([base.name, base.map, base.ndcg_at_10, base.precision_at_10, None, None])
    output.show(args, trials, (header, rows))
    if not (args.json or args.csv):
        output.show_text("", f"Highest MAP: {best.name} ({best.verdict}).")
