"""The lookup that every pass over the tokens is made of."""

from typing import Any

from numpy.typing import NDArray

from lsi_core.linalg.arrays import Ints


def gather(table: NDArray[Any], positions: Ints) -> NDArray[Any]:
    """`table[positions]`, or the last row for one past the end. Checking costs a browser double."""
    return table.take(positions, axis=0, mode="clip")
