"""The opening example, computed when the site is built so that it shows before Python is up."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from lsi_core.bridge.dispatch import answer
from lsi_core.bridge.session import Session
from lsi_core.linalg.factors import Factors
from lsi_core.reading.read import read_sources
from lsi_core.reading.sources import Source
from lsi_core.space.fitting import fit
from lsi_core.space.options import Options
from lsi_core.space.space import Space
from lsi_core.storage.model_file import to_bytes

MOST_DIMENSIONS = 100


def record(sample: Mapping[str, Any], data: bytes) -> tuple[bytes, dict[str, Any]]:
    """The sample's model file, and the replies to the calls that the first screen makes."""
    corpus = read_sources([Source.of_bytes(sample["file"], data)]).corpus
    model_file = to_bytes(_lightened(fit(corpus, Options.of(sample["options"]))))
    session = Session()

    def ask(method: str, parameters: dict[str, Any], **buffers: bytes) -> Any:
        return json.loads(answer(session, method, json.dumps(parameters), buffers)[0])

    model = ask("project.open", {}, data=model_file)["model"]
    asked = {"search.query": {"text": sample["query"]}}
    calls = [
        {"method": method, "parameters": parameters, "result": ask(method, parameters)["result"]}
        for method, parameters in asked.items()
    ]
    return model_file, {"model": model, "schema": ask("model.schema", {})["result"], "calls": calls}


def _lightened(space: Space) -> Space:
    """Every dimension in float64 would add megabytes to the first download."""
    whole, held = space.factors, max(space.k, MOST_DIMENSIONS)
    if held >= len(whole.values):
        return space
    terms, documents = (
        part[:, :held].astype(np.float32) for part in (whole.terms, whole.documents)
    )
    factors = Factors(terms, whole.values[:held], documents, float(whole.values[held]))
    return replace(space, factors=factors)
