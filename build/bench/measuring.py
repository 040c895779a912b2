"""Timing, and tables in Markdown."""

import gc
import statistics
import time
import timeit
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import TypeVar

Result = TypeVar("Result")


def timed(work: Callable[[], Result]) -> tuple[float, Result]:
    gc.collect()
    start = time.perf_counter()
    result = work()
    return time.perf_counter() - start, result


def time_each(work: Callable[[str], object], inputs: Iterable[str]) -> list[float]:
    return [timeit.timeit(partial(work, given), number=1) for given in inputs]


def side_by_side(
    contenders: Mapping[str, Callable[[], Result]], repeats: int
) -> dict[str, tuple[float, Result]]:
    """Each one's median seconds and last result. They take turns, so noise falls on all alike."""
    seconds: dict[str, list[float]] = {name: [] for name in contenders}
    results = {}
    for _ in range(repeats):
        for name, work in contenders.items():
            elapsed, results[name] = timed(work)
            seconds[name].append(elapsed)
    return {name: (statistics.median(seconds[name]), results[name]) for name in contenders}


def heading(title: str, *columns: str) -> None:
    print(f"\n## {title}\n")
    row(columns)
    print("|" + "---|" * len(columns))


def row(cells: Iterable[object]) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.2f} s"
    return f"{1000 * seconds:.{0 if seconds >= 0.01 else 1}f} ms"
