"""Calls that measure search in the Tune tab.

`search` holds the page's options of searching. `sample` holds the text of a sample's own files,
which stand in until the user loads some, and are never saved with the project.
"""

from typing import Any

from lsi_core.bridge.session import Session, exposed
from lsi_core.evaluation import evaluating, judgments, pooling, tuning
from lsi_core.reading.sources import Source
from lsi_core.space.space import Space

Sample = dict[str, str] | None


@exposed
def holdings(session: Session, sample: Sample) -> dict[str, Any]:
    """What there is to measure with, and the queries that can be judged."""
    loaded, qrels, marks = judgments.kept(session.space)
    queries, _ = judgments.own_judgments(_space(session, sample))
    return {
        "queries": len(loaded),
        "judgments": sum(map(len, qrels.values())),
        "marks": len(marks),
        "relevant_marks": sum(relevant for _, _, relevant in marks),
        "sample": bool(sample and not loaded and not qrels),
        "texts": list(dict.fromkeys(queries.values()))[:1000],
    }


@exposed
def load(session: Session, kind: str, name: str, data: bytes) -> None:
    session.space = judgments.with_judgments(session.space, **{kind: Source.of_bytes(name, data)})


@exposed
def unload(session: Session) -> None:
    session.space = judgments.with_judgments(session.space, {}, {})


@exposed
def evaluate(session: Session, sample: Sample, search: dict[str, Any]) -> evaluating.Evaluation:
    return evaluating.evaluate(_space(session, sample), progress=session.progress, **search)


@exposed
def sweep(session: Session, sample: Sample, search: dict[str, Any]) -> tuning.Trials:
    return tuning.sweep_k(_space(session, sample), progress=session.progress, **search)


@exposed
def weightings(session: Session, sample: Sample, search: dict[str, Any]) -> tuning.Trials:
    return tuning.compare_weightings(_space(session, sample), progress=session.progress, **search)


@exposed
def apply(session: Session, changes: dict[str, Any]) -> None:
    session.space = tuning.with_changes(session.space, changes, session.progress)


@exposed
def pool(session: Session, sample: Sample, search: dict[str, Any], query: str) -> Any:
    return {"query": query, "results": list(pooling.pool(_space(session, sample), query, **search))}


@exposed
def judge(session: Session, query: str, id: str, relevant: bool | None) -> None:
    session.space = judgments.judge(session.space, query, id, relevant)


@exposed
def files(session: Session, sample: Sample) -> dict[str, bytes]:
    """The judgments in BEIR's layout, for `lsi evaluate` and other tools."""
    queries, qrels = judgments.as_beir(_space(session, sample))
    return {"queries": queries.encode(), "qrels": qrels.encode()}


def _space(session: Session, sample: Sample) -> Space:
    space = session.space
    if not sample or space.annotations.keys() & {"queries", "qrels"}:
        return space
    queries, qrels = Source.of_text(sample["queries"]), Source.of_text(sample["qrels"])
    return judgments.with_judgments(space, queries, qrels)
