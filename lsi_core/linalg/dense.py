"""The one dense product, so that each platform can use its fastest form."""

from lsi_core.linalg.arrays import Floats


def matmul(left: Floats, right: Floats) -> Floats:
    """`left @ right` for a matrix on the left and a matrix or vector on the right."""
    return left @ right
