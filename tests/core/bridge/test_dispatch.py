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
