"""How well a model answers judged queries, beside keyword search."""

from dataclasses import dataclass, field
from typing import Any

from lsi_core.base.notices import Notice, listed
from lsi_core.base.progress import Progress, silent
from lsi_core.base.results import DETAIL, html_table
from lsi_core.evaluation.judgments import GivenQrels, GivenQueries, judgments_for, queries_in
from lsi_core.evaluation.metrics import RECALL_LEVELS
from lsi_core.evaluation.runs import BASELINE, Quality, quality, ranked_by, run_of, step
from lsi_core.search.ranking import search_options
from lsi_core.space.space import Space


@dataclass(frozen=True)
class QueryResult:
    """`baseline` is the average precision of keyword search, and `gain` is ours less that."""

    id: str
    relevant: int
    average_precision: float
    baseline: float
    gain: float
    ndcg_at_10: float
    precision_at_10: float
    text: str


@dataclass(frozen=True, repr=False)
class Evaluation(Quality):
    """The quality of the ranking called `name`. `rankings` holds it first, then the others."""

    k: int
    queries: int
    recall_levels: list[float] = field(metadata=DETAIL)
    baseline: Quality = field(metadata=DETAIL)
    rankings: list[Quality] = field(metadata=DETAIL)
    per_query: list[QueryResult] = field(metadata=DETAIL)
    notices: list[Notice] = field(metadata=DETAIL)

    def __repr__(self) -> str:
        return (
            f"Evaluation({self.name}, queries={self.queries}, map={self.map:.4f}, "
            f"ndcg_at_10={self.ndcg_at_10:.4f}, keyword map={self.baseline.map:.4f})"
        )

    def table(self) -> tuple[list[str], list[list[Any]]]:
        """A header, and a row for each ranking."""
        header = ["ranking", "MAP", "nDCG@10", "P@10", "MRR", "R@100", "against keyword", "p"]
        rows = []
        for row in self.rankings:
            means = [row.map, row.ndcg_at_10, row.precision_at_10, row.mrr, row.recall_at_100]
            test = row.against_baseline
            verdict = [None, None] if row.name == BASELINE else [test.verdict, test.p_value]
            rows.append([row.name, *means, *verdict])
        return header, rows

    def _repr_html_(self) -> str:
        return html_table(*self.table(), self.notices)


def evaluate(
    space: Space,
    queries: GivenQueries = None,
    qrels: GivenQrels = None,
    *,
    progress: Progress = silent,
    **options: Any,
) -> Evaluation:
    """Measure search, under any of its `options`, as trec_eval would.

    `queries` and `qrels` are files in BEIR or TREC layout, or mappings by query id. Without them
    the model's own are used: see `with_judgments` and `judge`.
    """
    judged, chosen = judgments_for(space, queries, qrels), search_options(space, options)
    ranks = list(dict.fromkeys((chosen.rank, "hybrid", "cosine", BASELINE)))
    runs = {
        rank: run_of(
            space, judged, ranked_by(chosen, rank), step(progress, "Searching", done, len(ranks))
        )
        for done, rank in enumerate(ranks)
    }
    qualities = {rank: quality(rank, run, runs[BASELINE]) for rank, run in runs.items()}
    rows = list(zip(judged.queries, runs[chosen.rank], runs[BASELINE], strict=True))
    per_query = [
        QueryResult(
            query.id,
            query.relevant,
            ours.average_precision,
            theirs.average_precision,
            ours.average_precision - theirs.average_precision,
            ours.ndcg_at_10,
            ours.precision_at_10,
            query.text,
        )
        for query, ours, theirs in rows
    ]
    notices = list(judged.notices)
    if empty := [query.id for query, ours, _ in rows if not ours.results]:
        message = f"{queries_in(empty)} found nothing, which scores 0: {listed(empty)}."
        notices.append(Notice("no-results", message, count=len(empty)))
    return Evaluation(
        **vars(qualities[chosen.rank]),
        k=space.k,
        queries=len(rows),
        recall_levels=RECALL_LEVELS.tolist(),
        baseline=qualities[BASELINE],
        rankings=list(qualities.values()),
        per_query=per_query,
        notices=notices,
    )
