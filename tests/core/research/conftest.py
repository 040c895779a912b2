import numpy as np
import pytest

from lsi_core import Model


@pytest.fixture(scope="session")
def garcia():
    """The example of Grossman and Frieder, as Garcia (2006) works it."""
    texts = [
        "Shipment of gold damaged in a fire.",
        "Delivery of silver arrived in a silver truck.",
        "Shipment of gold arrived in a truck.",
    ]
    return Model.fit(texts, preset="textbook", k=2)


@pytest.fixture(scope="session")
def subjects():
    """600 documents on three subjects, a, b and c, each with common and rare words of its own."""
    random = np.random.default_rng(5)
    chances = 1 / np.arange(1, 201) ** 1.2
    picks = random.choice(200, (600, 12), p=chances / chances.sum())
    texts = [" ".join(f"{'abc'[i % 3]}{word}" for word in row) for i, row in enumerate(picks)]
    return Model.fit(texts, preset="textbook", scaling="scaled", global_weight="idf", k=12)
