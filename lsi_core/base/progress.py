"""The one callback that long work reports to."""

from collections.abc import Callable

Progress = Callable[[str, float], None]
"""Takes the stage in plain words ("Counting words") and how much of it is done, from 0 to 1."""


def silent(stage: str, done: float) -> None:
    """Report nothing."""
