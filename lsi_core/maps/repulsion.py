"""How t-SNE's points push one another apart: n Σ_j w²(y_i − y_j) / Σ w, with w = 1 / (1 + d²).

Points are the columns of a 2 × n array.
"""

import math
from functools import lru_cache

import numpy as np

from lsi_core.linalg.arrays import Floats
from lsi_core.linalg.dense import matmul

FEW = 600
"""Up to this many points, visiting every pair is quicker than the grid."""

_FEWEST_CELLS, _MOST_CELLS = 24, 104
_CELL = 0.5
"""The width of a cell that resolves w, whose own width is 1."""


def repulsion(points: Floats, angle: float) -> Floats:
    """The grid is turned by `angle`. If it stayed put, points would line up along it."""
    if points.shape[1] <= FEW:
        return exact_repulsion(points)
    cos, sin = math.cos(angle), math.sin(angle)
    x, y = points
    x, y = grid_repulsion(np.stack((cos * x - sin * y, sin * x + cos * y)))
    return np.stack((cos * x + sin * y, cos * y - sin * x))


def exact_repulsion(points: Floats) -> Floats:
    x, y = points
    across, up = x[:, None] - x, y[:, None] - y
    w = 1 / (1 + across * across + up * up)
    np.fill_diagonal(w, 0)
    scale = len(x) / float(w.sum())
    w *= w
    return np.stack([np.einsum("ij,ij->i", w, gaps) * scale for gaps in (across, up)])


def grid_repulsion(points: Floats) -> Floats:
    """The force is the slope of the potential Σ_j w, which is the density convolved with w."""
    count = points.shape[1]
    shifted = points - points.min(axis=1, keepdims=True)
    extent = max(float(shifted.max()), 1e-6)
    size = min(_MOST_CELLS, max(_FEWEST_CELLS, 8 * math.ceil(extent / _CELL / 8)))
    # A margin of one cell leaves room for central differences. Widths come in steps of 4%, so
    # that one spectrum serves several rounds.
    width = 1.04 ** math.ceil(math.log(extent / (size - 4), 1.04))
    shifted /= width
    whole = np.floor(shifted)
    (right, above), (left, below) = shifted - whole, 1 - shifted + whole
    corner = ((whole[0] + 1) * size + whole[1] + 1).astype(np.intp)
    corners = corner + np.array([[0], [1], [size], [size + 1]], np.intp)
    shares = np.stack((left * below, left * above, right * below, right * above))
    density = np.bincount(corners.ravel(), shares.ravel(), size * size).astype(np.float32)

    waves = _waves(size)
    spectrum = matmul(matmul(waves, density.reshape(size, size)), waves.T) * _spectrum(size, width)
    potential = matmul(matmul(waves.T, spectrum), waves).ravel()
    # Each point also feels itself, with w = 1.
    total = max(float(matmul(potential, density)) - count, 1e-2 * count)
    slopes = (np.roll(potential, step) - np.roll(potential, -step) for step in (size, 1))
    forces = [np.einsum("ij,ij->j", slope.take(corners, mode="clip"), shares) for slope in slopes]
    return np.stack([force * (count / total / (4 * width)) for force in forces])


@lru_cache(maxsize=1)
def _waves(size: int) -> Floats:
    """The real Fourier basis of a grid padded to twice its size: cosines, then sines.

    As a matrix, because the browser's NumPy is shipped without its FFT.
    """
    angles = np.outer(_frequencies(size), np.arange(size)) * (np.pi / size)
    return np.vstack((np.cos(angles[: size + 1]), np.sin(angles[size + 1 :]))).astype(np.float32)


def _frequencies(size: int) -> Floats:
    return np.concatenate((np.arange(size + 1.0), np.arange(1.0, size)))


@lru_cache(maxsize=1)
def _spectrum(size: int, width: float) -> Floats:
    """What convolving with w multiplies each pair of waves by. w is even, so cosines suffice."""
    steps = np.arange(size + 1.0)
    twice = np.where(steps % size, 2.0, 1.0)
    cosines = np.cos(np.outer(steps, steps) * (np.pi / size)) * np.outer(twice / (2 * size), twice)
    squares = np.square(steps * width)
    half = matmul(matmul(cosines, 1 / (1 + squares[:, None] + squares)), cosines.T)
    # Spreading, reading back and differencing each blur about as sinc² does. This undoes it.
    sharper = np.sinc(steps / (2 * size)) ** -6
    half *= np.outer(sharper, sharper)
    rows = _frequencies(size).astype(np.intp)
    return half[rows][:, rows].astype(np.float32)
