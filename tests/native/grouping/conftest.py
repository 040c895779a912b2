import json
from pathlib import Path

import pytest

from lsi_core import Model

SAMPLE = Path(__file__).parents[3] / "web" / "samples" / "everyday.jsonl"


@pytest.fixture(scope="session")
def everyday():
    return Model.fit(map(json.loads, SAMPLE.read_text(encoding="utf-8").splitlines()))
