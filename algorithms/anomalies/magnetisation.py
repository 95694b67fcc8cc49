"""Which way the soil is magnetised, and undoing the lopsided anomalies that this gives away from the poles.

Directions are unit vectors (x, y, up) on a lattice. They are apparent ones: what a vertical sensor would need to see
the anomalies that the survey's own sensor saw. Straight down gives a round, positive anomaly over each pit.
"""

from __future__ import annotations

import math
from itertools import product

import numpy as np
from scipy import fft

from .dipoles import DEEP, DOWN, Dipoles
from .lattice import Lattice

_AGREEMENT = math.cos(math.radians(30))
_UPRIGHT = 38.0
"""Degrees from the vertical within which a pit's anomaly lies over it well enough, as at inclinations above 52°."""
_TILE, _MARGIN = 512, 12.0


def tilt(direction: np.ndarray) -> float:
    """Degrees from straight down."""
    return math.degrees(math.acos(np.clip(-direction[2], -1, 1)))


def is_tilted(direction: np.ndarray) -> bool:
    return tilt(direction) > _UPRIGHT


def common_direction(dipoles: Dipoles) -> np.ndarray:
    """The direction that most deep, well-fitted anomalies share; straight down if they share none.

    Pits and hearths follow the Earth's field, while iron points anywhere. It takes more of them to show that fills
    read negative, as they do for total-field sensors near the equator, since stones and voids do so anywhere.
    """
    for fit in (0.75, 0.5):
        moments = dipoles.moments[(dipoles.heights > DEEP) & (dipoles.explained > fit * dipoles.energy)]
        units = (moments / np.linalg.norm(moments, axis=1, keepdims=True))[:: 1 + len(moments) // 2000]
        if len(units) < 4:
            continue
        direction = units[(units @ units.T > _AGREEMENT).sum(axis=1).argmax()]
        for _ in range(5):
            agreeing = units @ direction > _AGREEMENT
            direction = units[agreeing].sum(axis=0)
            direction /= np.linalg.norm(direction)
        count, share = (8, 0.6) if tilt(direction) > 110 else (4, 0.4)
        if agreeing.sum() >= max(count, share * len(units)):
            return direction
    return DOWN


def apparent_direction(inclination: float, north: np.ndarray, *, total_field: bool) -> np.ndarray:
    """The direction for a field that dips by ``inclination`` degrees towards the unit vector ``north`` (x, y).

    A fluxgate is taken to be signed so that pits read positive. A total-field sensor tilts with the field, and the
    direction is then the one whose anomaly is most like the true one.
    """
    down, level = abs(math.sin(math.radians(inclination))), math.cos(math.radians(inclination))
    if total_field:
        down, level = down**2 - level**2 / 2, 2 * down * level
    return np.array([*(north * (level if inclination >= 0 else -level)), -down]) / math.hypot(down, level)


def to_pole(lattice: Lattice, values: np.ndarray, direction: np.ndarray) -> np.ndarray:
    """Reduce to the pole by phase alone, which centres each anomaly on its source and, unlike the full reduction
    (Baranov 1957), leaves the noise as it was and is stable at the equator."""
    margins = lattice.cells_in(_MARGIN)
    shape = [fft.next_fast_len(min(size, _TILE) + 2 * cells, True) for size, cells in zip(lattice.shape, margins)]
    ky, kx = fft.fftfreq(shape[0], lattice.spacing[0])[:, None], fft.rfftfreq(shape[1], lattice.spacing[1])
    factor = -direction[2] + 1j * (direction[0] * kx + direction[1] * ky) / np.maximum(np.hypot(ky, kx), 1e-9)
    turn = (factor.conj() / np.maximum(np.abs(factor), 0.25)).astype(np.complex64)
    padded = np.pad(values, [(cells, cells) for cells in margins])
    result = np.empty_like(values)
    corners = list(product(*(range(0, size, _TILE) for size in lattice.shape)))
    for row, column in lattice.feedback.quiet().each(corners):
        tile = fft.irfft2(fft.rfft2(padded[row : row + shape[0], column : column + shape[1]], shape) * turn, shape)
        target = result[row : row + _TILE, column : column + _TILE]
        target[:] = tile[margins[0] :, margins[1] :][: target.shape[0], : target.shape[1]]
    return result
