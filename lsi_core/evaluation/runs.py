"""A run: every judged query under one set of settings. Runs are kept, since views share them."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from lsi_core.base.memo import remembered
from lsi_core.base.progress import Progress
from lsi_core.base.results import DETAIL
from lsi_core.evaluation.judgments import Judgments
from lsi_core.evaluation.metrics import Measures, measure
from lsi_core.evaluation.significance import Difference, difference
from lsi_core.search.ranking import plain_scores
from lsi_core.space.search_options import SearchOptions
from lsi_core.space.space import Space

BASELINE = "keyword"

Run = list[Measures]


@dataclass(frozen=True)
class Quality:
    """The means over the queries, and how the first stands against keyword search."""

    name: str
    map: float
    ndcg_at_10: float
    precision_at_10: float
    mrr: float
    recall_at_100: float
    curve: list[float] = field(metadata=DETAIL)
    against_baseline: Difference = field(metadata=DETAIL)


def quality(name: str, run: Run, baseline: Run, tries: int = 1) -> Quality:
    def mean(measure: str) -> Any:
        return np.mean([getattr(query, measure) for query in run], axis=0).tolist()

    return Quality(
        name,
        mean("average_precision"),
        mean("ndcg_at_10"),
        mean("precision_at_10"),
        mean("reciprocal_rank"),
        mean("recall_at_100"),
        mean("curve"),
        compared(run, baseline, tries),
    )


def compared(ours: Run, theirs: Run, tries: int = 1) -> Difference:
    first, second = ([query.average_precision for query in run] for run in (ours, theirs))
    return difference(first, second, tries)


def ranked_by(options: SearchOptions, rank: str) -> SearchOptions:
    """A threshold belongs to the scale of its own ranking."""
    return options if rank == options.rank else replace(options, rank=rank, min_score=None)


def run_queries(
    space: Space, judged: Judgments, options: SearchOptions, report: Callable[[float], None]
) -> Run:
    run, chosen = [], vars(options)
    for done, query in enumerate(judged.queries):
        report(done / len(judged.queries))
        run.append(measure(space.corpus, plain_scores(space, query.text, **chosen), query))
    return run


def run_of(
    space: Space, judged: Judgments, options: SearchOptions, report: Callable[[float], None]
) -> Run:
    """`run_queries`, done once for each slice of these factors and way of searching."""
    view = (space.k, space.switched_off, space.options.scaling)
    key = (options, None if options.rank == BASELINE else view)
    known = known_runs(space.factors, judged)
    if key not in known:
        known[key] = run_queries(space, judged, options, report)
    return known[key]


@remembered
def known_runs(owner: object, judged: Judgments) -> dict[Hashable, Run]:
    return {}


def step(progress: Progress, stage: str, number: int, steps: int) -> Callable[[float], None]:
    """Report one step's progress as part of the whole."""
    return lambda done: progress(stage, (number + done) / steps)
