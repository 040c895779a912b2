"""Small inputs with known answers, to 1e-4. web/samples/README.md credits the published ones."""

import json
from pathlib import Path

import pytest

from lsi_core import LsiError, Model

CASES = json.loads(Path(__file__).with_name("known_answers.json").read_text("utf-8"))


def close(expected):
    return pytest.approx(expected, abs=1e-4)


def check_table(model, rows):
    table = model.table()
    assert sorted(table.rows) == sorted(rows)
    for term, values in zip(table.rows, table.values.tolist(), strict=True):
        assert values == close(rows[term])


def check_neighbours(model, expected):
    found = model.neighbours(expected["term"], top=100)
    assert {row.term: row.score for row in found} == close(expected["scores"])


def check_searches(model, searches):
    for search in searches:
        hits = model.search(search["query"], rank=search.get("rank"), top=100)
        ids = [hit.id for hit in hits]
        if "scores" in search:
            assert {hit.id: hit.score for hit in hits} == close(search["scores"])
        elif "first" in search:
            assert ids[: len(search["first"])] == search["first"]
        elif "only" in search:
            assert sorted(ids) == search["only"]
        else:
            assert (search["empty"], ids, bool(hits.notices)) == (True, [], True)


CHECKS = {"table": check_table, "neighbours": check_neighbours, "search": check_searches}


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_known_answer(case):
    if "error" in case["expect"]:
        with pytest.raises(LsiError, match=case["expect"]["error"]):
            Model.fit(case["documents"], **case["options"])
        return
    model = Model.fit(case["documents"], **case["options"])
    facts = {"k": model.k, "documents": len(model.corpus), "term_count": len(model.terms)}
    for name, expected in case["expect"].items():
        if name in CHECKS:
            CHECKS[name](model, expected)
        elif name == "singular_values":
            assert model.singular_values.tolist() == close(expected)
        elif name == "terms":
            assert sorted(model.terms) == sorted(expected)
        else:
            assert facts[name] == expected
