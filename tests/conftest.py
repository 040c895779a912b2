"""Fixtures for every suite. Pyodide imports this too, so it needs only pytest."""

import gzip
import json
import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def collections():
    folder = os.environ.get("LSI_COLLECTIONS")
    if not folder:
        pytest.skip("LSI_COLLECTIONS is unset, so the public collections are not available")
    return Path(folder)


@pytest.fixture(scope="session")
def records(collections):
    """A collection's documents as dicts, read without the code under test."""

    def load(name):
        with gzip.open(collections / name / "corpus.jsonl.gz", "rt", encoding="utf-8") as lines:
            return [json.loads(line) for line in lines]

    return load
