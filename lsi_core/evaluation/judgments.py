"""The queries and judgments that a model keeps, and how they line up with its documents."""

import csv
import io
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import count
from typing import Any
from urllib.parse import unquote

from lsi_core.base.corpus import Corpus
from lsi_core.base.declaration import checked
from lsi_core.base.errors import LsiError, NotFoundError
from lsi_core.base.kinds import Flag, Text
from lsi_core.base.notices import Notice, counted, listed
from lsi_core.evaluation.files import File
from lsi_core.evaluation.qrels import Qrels, read_qrels
from lsi_core.evaluation.queries import read_queries
from lsi_core.space.space import AnySpace, Space

GivenQueries = File | Mapping[Any, str] | Iterable[str] | None
GivenQrels = File | Mapping[Any, Any] | None


@dataclass(frozen=True)
class JudgedQuery:
    """`grades` are by position in the corpus. `absent` are those of relevant ids that it lacks."""

    id: str
    text: str
    grades: Mapping[int, float]
    absent: tuple[float, ...]

    @property
    def relevant(self) -> int:
        return sum(grade > 0 for grade in self.grades.values()) + len(self.absent)


@dataclass(frozen=True)
class Judgments:
    """The queries that can be measured: those with a text and a relevant document."""

    queries: tuple[JudgedQuery, ...]
    notices: tuple[Notice, ...]


def with_judgments(
    space: AnySpace, queries: GivenQueries = None, qrels: GivenQrels = None
) -> AnySpace:
    """The same model, keeping these queries, judgments or both in place of any earlier ones."""
    # As lists, since JavaScript would reorder an object whose keys are numbers.
    if queries is not None:
        space = space.annotated("queries", list(map(list, read_queries(queries).items())) or None)
    if qrels is not None:
        rows = [[name, [*row], [*row.values()]] for name, row in read_qrels(qrels).items()]
        space = space.annotated("qrels", rows or None)
    return space


def judge(space: AnySpace, query: str, document_id: str, relevant: bool | None) -> AnySpace:
    """The same model with a document marked as relevant to a query or not. None takes it back."""
    query = checked("query", query, Text()).strip()
    pair = (query, space.corpus.ids[space.corpus.position(document_id)])
    marks = [{"query": q, "id": i, "relevant": r} for q, i, r in kept(space)[2] if (q, i) != pair]
    if relevant is not None:
        relevant = checked("relevant", relevant, Flag())
        marks.append({"query": query, "id": pair[1], "relevant": relevant})
    return space.annotated("judgments", marks or None)


def kept(space: Space) -> tuple[dict[str, str], Qrels, list[tuple[str, str, bool]]]:
    """The model's loaded queries, its loaded judgments, and its marks on single results."""
    saved = space.annotations.get
    return (
        dict(saved("queries", ())),
        {name: dict(zip(ids, grades, strict=True)) for name, ids, grades in saved("qrels", ())},
        [(mark["query"], mark["id"], mark["relevant"]) for mark in saved("judgments", ())],
    )


def own_judgments(space: Space) -> tuple[dict[str, str], Qrels]:
    """What the model keeps, as one set. A mark overrules a loaded grade that disagrees with it."""
    queries, qrels, marks = kept(space)
    qrels = _under_ids_of(queries, qrels)
    names = {text: name for name, text in queries.items()}
    fresh = (name for n in count(1) if (name := f"m{n}") not in queries and name not in qrels)
    for text, document, relevant in marks:
        if text not in names:
            names[text] = next(fresh)
            queries[names[text]] = text
        grades = qrels.setdefault(names[text], {})
        grades[document] = max(grades.get(document, 0.0), 1.0) if relevant else 0.0
    return queries, qrels


def as_beir(space: Space) -> tuple[str, str]:
    """The model's own judgments as the text of queries.jsonl and of qrels.tsv."""
    queries, qrels = own_judgments(space)
    table = io.StringIO()
    writer = csv.writer(table, delimiter="\t", lineterminator="\n")
    writer.writerow(("query-id", "corpus-id", "score"))
    writer.writerows((name, i, f"{g:g}") for name, row in qrels.items() for i, g in row.items())
    lines = (json.dumps({"_id": name, "text": text}) + "\n" for name, text in queries.items())
    return "".join(lines), table.getvalue()


def judgments_for(space: Space, queries: GivenQueries, qrels: GivenQrels) -> Judgments:
    """Match queries, judgments and documents. What is not given is the model's own."""
    if queries is None and qrels is None:
        texts, grades = own_judgments(space)
    else:
        texts = kept(space)[0] if queries is None else read_queries(queries)
        grades = _under_ids_of(texts, kept(space)[1] if qrels is None else read_qrels(qrels))
    if not texts or not grades:
        lacking = "judgments" if texts else "queries" if grades else "queries or judgments"
        raise LsiError(
            f"There are no {lacking} to measure with.", option="qrels" if texts else "queries"
        )
    shared = [name for name in texts if name in grades]
    if not shared:
        raise LsiError(
            f"No query has judgments: the queries have ids such as {listed([*texts][:3])}, "
            f"but the judgments name {listed([*grades][:3])}."
        )
    absent: dict[str, None] = {}
    matched = [_matched(space.corpus, name, texts[name], grades[name], absent) for name in shared]
    if not any(query.relevant for query in matched):
        raise LsiError("No document is judged relevant yet, so there is nothing to find.")
    if all(query.relevant == len(query.absent) for query in matched):
        raise LsiError(
            f"None of the relevant documents is in the model: the judgments name "
            f"{listed([*absent][:3])}, but its ids look like {listed(space.corpus.ids[:3])}."
        )
    barren = [query.text[:40] for query in matched if not query.relevant]
    left_out = {
        ("queries-unjudged", "with no judgments"): [n for n in texts if n not in grades],
        ("queries-missing", "with judgments but no text"): [n for n in grades if n not in texts],
        ("nothing-relevant", "with no relevant document"): barren,
    }
    notices = [
        Notice(code, f"Left out {queries_in(ids)} {why}: {listed(ids)}.", count=len(ids))
        for (code, why), ids in left_out.items()
        if ids
    ]
    if absent:
        message = (
            f"The model lacks {counted(len(absent), 'relevant document')}: {listed([*absent])}. "
            "Such a document counts as never found, as in trec_eval."
        )
        notices.append(Notice("documents-missing", message, count=len(absent)))
    return Judgments(tuple(query for query in matched if query.relevant), tuple(notices))


def queries_in(ids: list[str]) -> str:
    return counted(len(ids), "query", "queries")


def _under_ids_of(queries: Mapping[str, str], qrels: Qrels) -> Qrels:
    """TREC's topic 051 is 51 in its qrels, and a spreadsheet may name a query by its text."""
    names = {text: name for name, text in queries.items() if name not in qrels}
    names |= {name.lstrip("0"): name for name in queries if name not in qrels}
    return {
        name if name in queries else names.pop(name.lstrip("0"), name): grades
        for name, grades in qrels.items()
    }


def _matched(
    corpus: Corpus, name: str, text: str, grades: Mapping[str, float], absent: dict[str, None]
) -> JudgedQuery:
    present, lost = {}, []
    for document, grade in grades.items():
        if (position := position_of(corpus, document)) is not None:
            present[position] = grade
        elif grade > 0:
            lost.append(grade)
            absent[document] = None
    return JudgedQuery(name, text, present, tuple(lost))


def position_of(corpus: Corpus, document: str) -> int | None:
    """TREC files cannot hold white space in an id, so `lsi search --trec` percent-encodes it."""
    for spelling in (document, unquote(document)):
        try:
            return corpus.position(spelling)
        except NotFoundError:
            continue
    return None
