"""Screening gives what comparing every pair gives, with packed products and without."""

import numpy as np
import pytest

from lsi_core.linalg import screening
from lsi_core.linalg.dense import unit_rows
from lsi_core.linalg.screening import FEWEST_QUERIES, Targets, places_in_runs


@pytest.fixture(autouse=True, params=[True, False], ids=["with BLAS", "packed"])
def platform(request, monkeypatch):
    monkeypatch.setattr(screening, "HAS_BLAS", request.param)


def scattered(count, dimensions):
    return unit_rows(np.random.default_rng(count).normal(size=(count, dimensions)))


@pytest.mark.parametrize(
    ("size", "count", "lowest"), [(1001, 1, -2), (1001, 9, -2), (1001, 50, 0.35), (6, 9, -2)]
)
def test_the_best_matches_are_those_of_all_pairs(size, count, lowest):
    units, queries = scattered(size, 40), scattered(FEWEST_QUERIES, 40)
    found = Targets(units).matches(queries, count, lowest)
    best = places_in_runs(found.queries) < count
    every = queries @ units.T
    wanted = [
        (query, target)
        for query, cosines in enumerate(every)
        for target in np.argsort(-cosines)[:count]
        if cosines[target] >= lowest
    ]
    assert list(zip(found.queries[best], found.targets[best], strict=True)) == wanted
    assert found.cosines == pytest.approx(every[found.queries, found.targets])


@pytest.mark.parametrize("dimensions", [24, 300, 2000])
def test_no_best_match_is_lost_among_near_copies_that_round_alike(dimensions):
    units = np.repeat(scattered(64, dimensions), 4, axis=0) + scattered(256, dimensions) / 100
    units = unit_rows(units).astype(np.float32)
    found = Targets(units).matches(units[:FEWEST_QUERIES], 2, -2)
    second = found.cosines[places_in_runs(found.queries) == 1]
    within = np.einsum("gik,gjk->gij", *[units.astype(float).reshape(64, 4, -1)] * 2)
    assert second == pytest.approx(np.sort(within)[..., -2].ravel()[:FEWEST_QUERIES], abs=3e-6)


@pytest.mark.parametrize("copies", [5, 900])
def test_all_that_tie_for_the_last_place_match(copies):
    units = scattered(1000, 40)
    units[:copies] = units[0]
    found = Targets(units).matches(units[:FEWEST_QUERIES], 2, -2)
    assert sorted(found.targets[:copies]) == list(range(copies))


@pytest.mark.parametrize("dimensions", [24, 100, 1000])
def test_rough_cosines_are_close_even_at_the_ends_of_their_range(dimensions):
    even = np.full((1, dimensions), dimensions**-0.5)
    units = np.vstack((scattered(20, dimensions), np.eye(1, dimensions), even))
    units = np.stack((units, -units), axis=1).reshape(-1, dimensions)[:-1]
    assert Targets(units).rough_cosines(units) == pytest.approx(units @ units.T, abs=0.015)
