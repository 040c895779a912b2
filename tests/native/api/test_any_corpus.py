"""Every method of a model, on tiny and degenerate corpora, gives strict JSON or a clear error."""

import json
import pickle
import warnings

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from lsi_core import Document, LsiError, Model
from lsi_core.base.results import plain
from lsi_core.exports.formats import FORMATS
from lsi_core.search.ranking import RANKINGS
from lsi_core.space.space import Space
from lsi_core.tables.matrices import MATRICES
from lsi_core.weighting.schemes import GLOBAL, LOCAL, NORMALISERS

NAMES = ["__proto__", "=1+1", "<script>", "a b", "1"]
WORDS = ["oak", "elm", "fir", "the", "水", "7", *NAMES[:3]]
texts = st.lists(st.sampled_from(WORDS), max_size=5).map(" ".join)
options = st.fixed_dictionaries(
    {"scaling": st.sampled_from(["scaled", "unscaled"]), "k": st.none() | st.integers(1, 4)},
    optional={
        "preset": st.just("textbook"),
        "local_weight": st.sampled_from(list(LOCAL)),
        "global_weight": st.sampled_from(list(GLOBAL)),
        "normalize": st.sampled_from(list(NORMALISERS)),
        "min_df": st.just(2),
    },
)


def calls(model, query, folder):
    """The arguments to try, by method."""
    word, other, name = model.terms[0], model.terms[-1], model.corpus.ids[-1]
    judged = ({"q": query, "r": word}, {"q": [name], "r": [model.corpus.ids[0]]})
    alone = "advice assignment clusters duplicates nmf_topics refit report synonyms tags"
    alone += " term_counts term_groups thesaurus topics zipf"
    return {method: [()] for method in alone.split()} | {
        "accept_synonyms": [(word, other)],
        "add": [([query],)],
        "compare": [([query, word, ""],)],
        "compare_rankings": [(query,)],
        "compare_sentences": [(f"{query}. Oak elm. The.",), (query, word)],
        "compare_weightings": [judged],
        "contexts": [(word,), (query,)],
        "cooccurrence": [(word, other)],
        "dimension": [(model.k,)],
        "dimension_slice": [(1,)],
        "edit": [(name, query)],
        "evaluate": [judged],
        "explain": [(word, name)],
        "export": [(format, folder / format) for format in FORMATS],
        "fix": [(model.advice(),)],
        "gaps": [(query,)],
        "judge": [(query, name, True)],
        "link": [("https://example.org/",)],
        "map": [(), ([model.k],), {"view": "neighbours", "query": query, "colour": "__proto__"}],
        "neighbours": [(word,), (query,)],
        "open_cluster": [(row,) for row in model.clusters(2)],
        "pool": [(query,)],
        "query_vector": [(query,)],
        "reject_synonyms": [(word,)],
        "remove": [(name,)],
        "rename_cluster": [(row, "=1+1") for row in model.clusters(3)],
        "save": [(folder / "model.lsi",)],
        "search": [{"query": query, "rank": rank, "strike": [other]} for rank in RANKINGS]
        + [{"like": name, "not_relevant": name, "past_queries": [word, ""], "with_past": True}],
        "search_many": [([query, ""],)],
        "similar": [(name,)],
        "sweep_k": [judged],
        "table": [(matrix,) for matrix in MATRICES],
        "term_profile": [(word,), (query,)],
        "transform": [([query, ""],)],
        "tuned": [(model.sweep_k(*judged).best,)],
        "with_cluster_count": [(5,)],
        "with_judgments": [judged],
        "with_topic_count": [(5,)],
    }


def check(result):
    for shown in ("_repr_html_", "_repr_svg_"):
        assert "<script>" not in getattr(result, shown, str)()
    if isinstance(result, Model):
        again = pickle.loads(pickle.dumps(result))  # by way of its file
        assert (again.annotations, again.corpus) == (result.annotations, result.corpus)
        result = [result.document_vectors, result.term_vectors, result.shares]
        assert plain(result) == plain([again.document_vectors, again.term_vectors, again.shares])
    elif hasattr(result, "row_totals"):
        np.testing.assert_allclose(result.values.sum(axis=1), result.row_totals, atol=1e-6)
        result = result.values
    json.dumps(plain(result), allow_nan=False)


@settings(max_examples=20)
@given(
    st.lists(texts, min_size=1, max_size=5),
    options,
    st.lists(texts, max_size=2),
    st.booleans(),
    st.booleans(),
    texts,
)
@example(["oak"], {}, [], False, False, "oak")
@example(["oak elm"] * 3, {}, [""], False, False, "elm")
@example(["oak", "", "elm fir"], {"k": 1}, ["yew"], True, False, "oak")
@example(["oak elm", "fir", "=1+1 __proto__"], {"k": 3}, [], False, True, "__proto__:=1+1")
def test_every_method_answers(tmp_path_factory, corpus, chosen, added, removing, switching, query):
    documents = [
        Document(name, text, metadata={"__proto__": name})
        for name, text in zip(NAMES, corpus, strict=False)
    ]
    with warnings.catch_warnings(action="error"):
        try:
            model = Model.fit(documents, **chosen)
        except LsiError:
            return
        model = model.add(added) if added else model
        model = model.remove(NAMES[0]) if removing and len(model.corpus) > 1 else model
        model = model.without_dimensions([1]) if switching and model.k > 1 else model

        check(model)
        for method, tries in calls(model, query, tmp_path_factory.mktemp("any")).items():
            for given_ in tries:
                args, keywords = ((), given_) if isinstance(given_, dict) else (given_, {})
                try:
                    result = getattr(model, method)(*args, **keywords)
                except LsiError:
                    continue
                check(result)

        cell = model.explain(model.terms[0], model.corpus.ids[-1])
        for parts in (cell.contributions, cell.dimensions):
            total = sum(part.value for part in parts)
            assert total == pytest.approx(model.table().values[0, -1], abs=1e-6)
        for hit in (hit for rank in RANKINGS for hit in model.search(query, rank=rank)):
            assert sum(part.value for part in hit.parts) == pytest.approx(hit.score, abs=1e-6)


def test_a_lone_id_or_number_stands_for_a_list_of_one():
    model, one = Model.fit(["oak elm", "elm fir", "ash"], k=2), np.int64(1)
    assert model.without_dimensions(one).switched_off == (1,)
    assert model.table(documents=one).columns == ["1"]
    assert model.search(like=one)[0].id == "2"


def test_no_method_is_left_untried(tmp_path):
    public = {name for name in dir(Model) if not name.startswith("_")} - set(dir(Space))
    # Publishing copies the built page, and has its own tests.
    assert public - set(calls(Model.fit(["oak elm"]), "oak", tmp_path)) == {
        "fit",
        "load",
        "publish",
    }
