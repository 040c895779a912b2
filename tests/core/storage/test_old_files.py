import json
from pathlib import Path

import pytest

from lsi_core import Model
from lsi_core.storage.container import VERSION


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_file_of_each_version_opens_with_the_results_that_it_had(version):
    path = Path(__file__).with_name(f"version-{version}.lsi")
    model, then = Model.load(path), json.loads(path.with_suffix(".json").read_text())
    assert [vars(document) for document in model.corpus] == then["documents"]
    assert model.annotations == then["annotations"]
    assert model.singular_values.tolist() == then["singular_values"]
    for term, values in model.table().lines():
        assert values == pytest.approx(then["ak"][term])
    hits = model.search(then["query"], rank="cosine")
    assert {hit.id: hit.score for hit in hits} == pytest.approx(then["cosines"])
