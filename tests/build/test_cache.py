import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from build import cache


@pytest.fixture(autouse=True)
def scratch_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path / "cache")


def test_builds_that_race_fill_a_folder_once_and_all_see_it_whole():
    fills = []

    def fill(folder):
        fills.append(folder)
        time.sleep(0.05)
        (folder / "result").write_text("whole")

    def build(_):
        return (cache.cached("step", ["input"], fill) / "result").read_text()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(build, range(4))) == ["whole"] * 4
    assert len(fills) == 1


def test_an_interrupted_step_leaves_nothing_behind_for_the_next_build():
    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cache.cached("step", ["input"], interrupted)
    folder = cache.cached("step", ["input"], lambda folder: (folder / "whole").touch())
    assert [path.name for path in folder.iterdir()] == ["whole"]


def test_a_step_that_changes_often_keeps_only_its_recent_results():
    def build(number):
        return cache.cached("step", [str(number)], lambda folder: time.sleep(0.02), keep=2)

    folders = [build(number) for number in range(4)]
    assert [folder.exists() for folder in folders] == [False, False, True, True]
    assert build(0).exists()


def test_a_folder_is_known_by_its_names_and_contents_but_not_its_place(tmp_path):
    def key(place, name, text):
        (tmp_path / place).mkdir()
        (tmp_path / place / name).write_text(text)
        return cache.fingerprint([tmp_path / place])

    first = key("a", "x.py", "1")
    assert key("b", "x.py", "1") == first
    assert key("c", "x.py", "2") != first
    assert key("d", "y.py", "1") != first
