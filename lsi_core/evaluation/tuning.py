"""Try other values of k and other weightings on judged queries."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from lsi_core.base.notices import Notice
from lsi_core.base.progress import Progress, silent
from lsi_core.base.results import DETAIL, Results
from lsi_core.evaluation.judgments import (
    GivenQrels,
    GivenQueries,
    Judgments,
    judgments_for,
)
from lsi_core.evaluation.runs import (
    BASELINE,
    Quality,
    Run,
    compared,
    known_runs,
    quality,
    ranked_by,
    run_of,
    run_queries,
    step,
)
from lsi_core.evaluation.significance import Difference
from lsi_core.search.ranking import search_options
from lsi_core.space.fitting import refit
from lsi_core.space.search_options import SearchOptions
from lsi_core.space.space import AnySpace, Space
from lsi_core.weighting.options import WeightOptions

STEPS = (2, 3, 5, 10, 20, 35, 50, 75, 100, 150, 200, 300, 500, 750, 1000, 1500)

WEIGHTINGS = {
    ("log", "entropy", "cosine"): "Log-entropy",
    ("log", "entropy", "pivoted"): "Log-entropy, pivoted",
    ("log", "idf", "cosine"): "Log TF-IDF",
    ("count", "smooth-idf", "cosine"): "TF-IDF",
    ("bm25", "bm25", "cosine"): "BM25 weights",
    ("binary", "idf", "cosine"): "Binary IDF",
    ("count", "none", "none"): "Raw counts",
}
_PARTS = ("local_weight", "global_weight", "normalize")


@dataclass(frozen=True)
class Trial:
    """One setting, which `tuned` applies. `verdict` sets it against the one in use."""

    name: str
    map: float
    ndcg_at_10: float
    precision_at_10: float
    verdict: str
    changes: dict[str, Any] = field(metadata=DETAIL)
    against_current: Difference = field(metadata=DETAIL)
    against_baseline: Difference = field(metadata=DETAIL)


class Trials(Results[Trial]):
    """`best` has the highest MAP. The setting in use wins a tie."""

    best: Trial
    baseline: Quality


def sweep_k(
    space: Space,
    queries: GivenQueries = None,
    qrels: GivenQrels = None,
    *,
    ks: Iterable[int] | None = None,
    progress: Progress = silent,
    **options: Any,
) -> Trials:
    """Measure the ranking in use, and the cosine, at each k. Nothing is fitted again.

    By default k runs up to the number of dimensions that were computed.
    """
    judged, chosen = judgments_for(space, queries, qrels), search_options(space, options)
    held = len(space.factors.values)
    wanted = [*(k for k in STEPS if k < held), held] if ks is None else ks
    sizes = sorted({space.k, *(space.truncated(k).k for k in wanted)})
    ranks = dict.fromkeys(("hybrid" if chosen.rank == BASELINE else chosen.rank, "cosine"))
    tried = []
    for done, k in enumerate(sizes):
        sliced = space if k == space.k else space.truncated(k)
        for part, rank in enumerate(ranks, done * len(ranks)):
            report = step(progress, f"Searching with k = {k}", part, len(sizes) * len(ranks))
            used = ranked_by(chosen, rank)
            run = run_of(sliced, judged, used, report)
            tried.append((f"{rank}, k = {k}", {"k": k, **vars(used)}, run))
    trials = _trials(space, judged, chosen, tried)
    trials.sort(key=lambda trial: trial.changes["rank"] != chosen.rank)
    if trials.best.changes["k"] == held and not space.factors.complete:
        message = (
            f"The best k is the highest computed, {held}, so more may do better still. "
            "Refit with a higher k and sweep again."
        )
        trials.notices.append(Notice("best-k-at-edge", message, "k"))
    return trials


def compare_weightings(
    space: Space,
    queries: GivenQueries = None,
    qrels: GivenQrels = None,
    *,
    progress: Progress = silent,
    **options: Any,
) -> Trials:
    """Measure the usual weightings at this k, best first. Each takes an SVD of its own."""
    judged, chosen = judgments_for(space, queries, qrels), search_options(space, options)
    # Keyword search does not read A, so no weighting would change it.
    used = ranked_by(chosen, "hybrid") if chosen.rank == BASELINE else chosen
    own = tuple(getattr(space.options, part) for part in _PARTS)
    names = {own: " × ".join(own), **WEIGHTINGS}
    known, base, tried = known_runs(space.counts, judged), space, []
    for done, (parts, name) in enumerate(names.items()):
        changes = dict(zip(_PARTS, parts, strict=True)) | {"k": space.k, **vars(used)}
        report = step(progress, f"Trying {name}", done, len(names))
        key = (parts, space.k, space.options.scaling, used)
        if parts == own:
            run = run_of(space, judged, used, report)
        elif key in known:
            run = known[key]
        else:
            report(0.0)
            # Going on from the last fit counts the words of folded-in documents only once.
            base = refit(base, changes)
            run = known[key] = run_queries(base, judged, used, report)
        tried.append((name, changes, run))
    trials = _trials(space, judged, chosen, tried)
    trials.sort(key=lambda trial: -trial.map)
    return trials


def tuned(space: AnySpace, trial: Trial, *, progress: Progress = silent) -> AnySpace:
    """The model under a trial's setting, exactly as it was measured."""
    return space.of(with_changes(space, trial.changes, progress))


def with_changes(space: Space, changes: dict[str, Any], progress: Progress = silent) -> Space:
    """Unlike a refit, a slice keeps folded-in documents and switched-off dimensions as they are."""
    options = space.options.changed(changes)
    if not options.same_in(WeightOptions, space.options):
        return refit(space, changes, progress)
    return replace(space.truncated(changes["k"]), options=options)


def _trials(
    space: Space,
    judged: Judgments,
    chosen: SearchOptions,
    tried: list[tuple[str, dict[str, Any], Run]],
) -> Trials:
    current = run_of(space, judged, chosen, lambda _: None)
    baseline = run_of(space, judged, ranked_by(chosen, BASELINE), lambda _: None)
    others = max(1, sum(run is not current for _, _, run in tried))
    trials = Trials(notices=judged.notices)
    for name, changes, run in tried:
        means, test = quality(name, run, baseline, len(tried)), compared(run, current, others)
        verdict = "in use" if run is current else test.verdict
        scores = (means.map, means.ndcg_at_10, means.precision_at_10)
        trials.append(Trial(name, *scores, verdict, changes, test, means.against_baseline))
    trials.best = max(trials, key=lambda trial: (round(trial.map, 9), trial.verdict == "in use"))
    trials.baseline = quality(BASELINE, baseline, baseline)
    return trials
