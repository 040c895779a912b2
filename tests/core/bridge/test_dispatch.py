import json

import numpy as np
import pytest

from lsi_core import Model
from lsi_core.bridge import dispatch
from lsi_core.bridge.session import EXPOSED, Session


@pytest.fixture
def session():
    return Session(Model.fit(["oak elm", "elm fir", "fir ash", "ash yew"], k=3))


def ask(session, method, **parameters):
    reply, arrays = dispatch.answer(session, method, json.dumps(parameters), {})
    return json.loads(reply), arrays


@pytest.mark.parametrize(
    ("method", "parameters", "change"),
    [
        ("model.truncate", {"k": 2}, "view"),
        ("model.refit", {"changes": {"global_weight": "none"}}, "factors"),
        ("model.annotate", {"name": "note", "value": 1}, "annotations"),
    ],
)
def test_a_change_of_model_comes_with_its_depth(session, method, parameters, change):
    assert ask(session, method, **parameters)[0]["model"]["change"] == change


def test_a_refusal_names_the_option_and_keeps_the_model(session):
    before = session.space
    reply, _ = ask(session, "model.refit", changes={"min_df": 99})
    assert reply["error"]["option"] == "min_df"
    assert session.space is before


def test_arrays_cross_flat_and_without_64_bit_integers(session, monkeypatch):
    result = {"cells": np.arange(6, dtype=np.int64).reshape(2, 3).T, "rows": 3}
    monkeypatch.setitem(EXPOSED, "model.probe", lambda _: result)
    reply, arrays = ask(session, "model.probe")
    assert reply == {"result": {"rows": 3}}
    assert arrays["cells"].dtype == np.int32
    assert arrays["cells"].tolist() == [0, 3, 1, 4, 2, 5]


@pytest.mark.parametrize(
    ("error", "key"), [(MemoryError(), "error"), (ModuleNotFoundError(name="pypdf.x"), "missing")]
)
def test_a_call_that_fails_midway_changes_nothing(session, monkeypatch, error, key):
    def fail(session):
        session.space = session.space.truncated(1)
        raise error

    monkeypatch.setitem(EXPOSED, "model.probe", fail)
    assert list(ask(session, "model.probe")[0]) == [key]
    assert session.space.k == 3


def test_search_options_become_the_models_own_without_a_fit(session):
    factors = session.space.factors
    ask(session, "model.search_with", changes={"rank": "keyword"})
    assert (session.space.options.rank, session.space.factors) == ("keyword", factors)
    assert "error" in ask(session, "model.search_with", changes={"stem": False})[0]


def test_a_judgment_follows_its_document_when_a_line_is_added_above_it(session):
    session.space = Model.of(session.space).judge("ash", "4", True)
    sources = [{"text": "birch\noak elm\nelm fir\nfir ash\nash yew", "overrides": {}}]
    parameters = json.dumps({"key": 1, "sources": sources, "options": {}})
    dispatch.answer(session, "documents.read", parameters, {"data": b""})
    ask(session, "documents.fit", key=1, keep=False, options={})
    assert [mark["id"] for mark in session.space.annotations["judgments"]] == ["5"]
