import copy
import dataclasses
import io
import json
import pickle
import re
import struct

import numpy as np
import pytest

from lsi_core import Model
from lsi_core.base.errors import ModelFileError
from lsi_core.base.results import plain
from lsi_core.bridge.dispatch import answer
from lsi_core.bridge.session import Session
from lsi_core.storage.container import pack, unpack
from lsi_core.storage.model_file import from_bytes, to_bytes

DOCUMENTS = [
    {"id": "a", "title": "Gold", "text": "Shipment of gold damaged in a fire", "year": 1999},
    {"id": "b\n2", "title": "", "text": "Delivery of silver arrived in a silver truck ÿ\0 😀"},
    {"id": "c", "title": "金", "text": "Shipment of gold arrived in a truck", "tags": [1.5, None]},
    {"id": "d", "title": "", "text": "of the"},
]


@pytest.fixture(scope="module")
def model():
    fitted = Model.fit(DOCUMENTS, k=3, ngrams=2, fields="title=2,text=1", merge=["truck=lorry"])
    changed = fitted.add(["A gold lorry of zebras"]).without_dimensions([2])
    return changed.annotated("notes", {"__proto__": ["kept"]})


def assert_same(saved, loaded, path="model"):
    if isinstance(saved, np.ndarray):
        np.testing.assert_array_equal(saved, loaded, path, strict=saved.dtype.kind == "f")
    elif dataclasses.is_dataclass(saved):
        for name in (field.name for field in dataclasses.fields(saved)):
            assert_same(getattr(saved, name), getattr(loaded, name), f"{path}.{name}")
    else:
        assert saved == loaded, path


def rewritten(model, change):
    """An intact file whose writer got something wrong."""
    sections = {name: parts[0] for name, parts in unpack(io.BytesIO(to_bytes(model))).items()}
    header = json.loads(sections.pop("model"))
    change(header, sections)
    return b"".join(pack([("model", json.dumps(header).encode()), *sections.items()]))


def test_every_part_of_a_model_comes_back_exactly(model, tmp_path):
    model.save(tmp_path / "m.lsi")
    loaded = Model.load(tmp_path / "m.lsi")
    assert_same(model, loaded)
    assert plain(loaded.search("gold lorry")) == plain(model.search("gold lorry"))
    assert to_bytes(loaded) == to_bytes(model)


def test_more_documents_than_one_section_holds():
    model = Model.fit(["gold truck", "", "silver truck", "gold"] * 4200, k=2)
    assert_same(model, from_bytes(to_bytes(model)))


def test_a_file_cut_anywhere_is_called_truncated(model):
    data = to_bytes(model)
    for length in [*range(1, 80), *range(80, len(data), 53), len(data) - 1]:
        with pytest.raises(ModelFileError, match="truncated"):
            from_bytes(data[:length])


def test_any_altered_byte_is_refused(model):
    data = to_bytes(model)
    for place in [*range(60), *range(60, len(data), 37), *range(len(data) - 50, len(data))]:
        with pytest.raises(ModelFileError):
            from_bytes(data[:place] + bytes([data[place] ^ 1]) + data[place + 1 :])
    with pytest.raises(ModelFileError, match="altered"):
        from_bytes(data + b"\n")


@pytest.mark.parametrize("data", [b"", b"{}", b"PK\x03\x04" * 9, pickle.dumps({"k": 2})])
def test_a_foreign_file_is_refused(data):
    with pytest.raises(ModelFileError, match=r"not a \.lsi model file"):
        from_bytes(data)


def test_a_newer_file_says_to_upgrade(model):
    data = to_bytes(model)
    with pytest.raises(ModelFileError, match=r"newer.*version 2.*Upgrade"):
        from_bytes(data[:8] + struct.pack("<I", 2) + data[12:])
    with pytest.raises(ModelFileError, match=r"newer.*'flavour'"):
        from_bytes(rewritten(model, lambda header, _: header["options"].update(flavour=1)))


def test_an_option_that_the_file_lacks_takes_its_default(model):
    older = rewritten(model, lambda header, _: header["options"].pop("scaling"))
    assert from_bytes(older).options.scaling == "scaled"


def test_a_small_file_cannot_claim_a_huge_section(model):
    data = to_bytes(model)
    with pytest.raises(ModelFileError, match="truncated"):
        from_bytes(data[:44] + struct.pack("<Q", 2**62) + data[52:])


@pytest.mark.parametrize(
    "wrong",
    [
        {"documents": 10**12},
        {"dimensions": 10**12},
        {"k": 0},
        {"k": 99},
        {"k": True},
        {"switched_off": [1, 2, 3]},
        {"switched_off": [7]},
        {"energy": 0.0},
        {"energy": 1e-320},
        {"mean_length": 1e-320},
        {"energy": float("nan")},
        {"local_weight": "eval"},
        {"options": {"k": "many"}},
        {"fields": ["title", "text", "third"]},
        {"term_notices": [{"code": 1}]},
        {"annotations": []},
    ],
    ids=str,
)
def test_an_intact_file_with_a_wrong_value_is_refused(model, wrong):
    with pytest.raises(ModelFileError, match="damaged"):
        from_bytes(rewritten(model, lambda header, _: header.update(wrong)))


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("weights.columns:u1", lambda data: data[:-1] + b"\xf0"),
        ("counts.columns:u1", lambda data: data[::-1]),
        ("counts.starts:u1", lambda data: data[:1] + b"\xf0" + data[2:]),
        ("u:f8", lambda data: struct.pack("<d", np.nan) + data[8:]),
        ("term_weights:f8", lambda data: struct.pack("<d", 1e300) + data[8:]),
        ("vs:f8", lambda data: data[8:]),
        ("s:f8", lambda data: bytes(len(data))),
        ("vocabulary", lambda data: re.sub(rb'"words":\["\w+"', b'"words":[""', data)),
        ("ids", lambda data: data.replace(b"a", b"c")),
        ("field.1", lambda data: b"\xc3" + data),
        ("metadata", lambda data: b"[" * 100_000),
        ("metadata", lambda data: rb'["]\"]\\",' * 100_000),
    ],
)
def test_an_intact_file_with_a_wrong_section_is_refused(model, name, change):
    data = rewritten(model, lambda _, sections: sections.update({name: change(sections[name])}))
    with pytest.raises(ModelFileError, match="damaged"):
        from_bytes(data)


def test_brackets_in_a_text_are_not_nesting(model):
    noted = model.annotated("notes", ["\\", '"' + "[{" * 500])
    assert from_bytes(to_bytes(noted)).annotations == noted.annotations


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(ModelFileError, match=r"absent\.lsi"):
        Model.load(tmp_path / "absent.lsi")


def test_a_used_model_can_be_pickled_and_copied(model):
    model.search("gold")
    assert_same(model, pickle.loads(pickle.dumps(model)))
    assert copy.copy(model).factors is model.factors


def test_the_page_reopens_a_saved_fit_with_later_adjustments(model):
    first, second = Session(model), Session()
    data = answer(first, "project.save", "{}", {})[1]["data"]
    first.space = model.truncated(2).without_dimensions([1]).annotated("notes", "later")
    later = json.loads(answer(first, "project.adjustments", "{}", {})[0])["result"]
    answer(second, "project.open", json.dumps({"adjustments": later}), {"data": data})
    assert to_bytes(second.space) == to_bytes(first.space)
