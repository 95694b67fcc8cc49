"""Which way the soil is magnetised, and undoing the lopsided anomalies that this gives away from the poles."""

from __future__ import annotations

import math
from dataclasses import dataclass
from itertools import product

import numpy as np
from scipy import fft

from ..survey.magnetism import dipole, field_direction
from .dipoles import DEEP, DOWN, Dipoles
from .lattice import Lattice

_AGREEMENT = math.cos(math.radians(30))
_UPRIGHT = 38.0
"""Degrees of lean within which a pit's anomaly lies over it well enough, as for fluxgates at inclinations above 52°."""
_REVERSED = 115.0
"""Degrees of lean beyond which a pit reads mainly negative."""
_TILE, _MARGIN = 512, 12.0


@dataclass(frozen=True)
class Field:
    """The Earth's field as a unit vector (x, y, up) on a lattice, reversed in the south so that it never points up.

    A fluxgate reads the vertical part of an anomaly, signed so that pits are positive. A ``total`` field sensor reads
    the part along the field, so its anomalies lean twice as far.
    """

    direction: np.ndarray
    total: bool = False

    @classmethod
    def of(cls, inclination: float, azimuth: float, *, total: bool) -> Field:
        """From degrees of dip, and of magnetic north from the lattice's y axis towards its x axis."""
        return cls(field_direction(inclination, azimuth) * (1 if inclination >= 0 else -1), total)

    @property
    def sensor(self) -> np.ndarray:
        return self.direction if self.total else DOWN

    @property
    def lean(self) -> float:
        """In degrees: 0 gives a round, positive anomaly over a pit, 90 two equal lobes, and 180 a negative one."""
        return math.degrees(math.acos(np.clip(-self.direction[2], -1, 1))) * (1 + self.total)

    @property
    def is_leaning(self) -> bool:
        return self.lean > _UPRIGHT

    def correction(self, shape: list[int], spacing: tuple[float, float]) -> np.ndarray:
        """The factor on a real FFT that undoes the lean. It fades out on bearings where the field shows nothing."""
        ky, kx = fft.fftfreq(shape[0], spacing[0])[:, None], fft.rfftfreq(shape[1], spacing[1])
        size = np.maximum(np.hypot(ky, kx), 1e-9)
        vectors = np.array([self.direction, self.sensor])
        if not self.total and self.lean < _REVERSED:
            # In the tropics a total-field sensor passes for a fluxgate at the equator, yet shows north–south ditches.
            vectors[0, 2] = min(vectors[0, 2], -0.3)
        factor = math.prod(-up + 1j * (x * kx + y * ky) / size for x, y, up in vectors)
        return (np.conj(factor) / np.maximum(np.abs(factor), 0.25)).astype(np.complex64)


def common_field(lattice: Lattice, values: np.ndarray, dipoles: Dipoles, alone: np.ndarray) -> Field:
    """The field shared by most deep, well-fitted anomalies that stand ``alone``; a vertical one if they share none.

    Pits and hearths follow the Earth's field, while iron points anywhere. It takes more of them to show that fills
    read negative, as they do for total-field sensors near the equator, since stones and voids do so anywhere.
    """
    chosen = np.flatnonzero(alone & (dipoles.heights > DEEP) & (dipoles.explained > 0.7 * dipoles.energy))
    chosen = chosen[:: 1 + chosen.size // 1000]
    if chosen.size < 4:
        return Field(DOWN)
    units = dipoles.moments[chosen] / np.linalg.norm(dipoles.moments[chosen], axis=1, keepdims=True)
    direction = units[(units @ units.T > _AGREEMENT).sum(axis=1).argmax()]
    for _ in range(5):
        agreeing = units @ direction > _AGREEMENT
        direction = units[agreeing].sum(axis=0)
        direction /= np.linalg.norm(direction)
    field = Field(direction)
    count, share = (8, 0.6) if field.lean > _REVERSED else (4, 0.4)
    if agreeing.sum() < max(count, share * chosen.size):
        return Field(DOWN)
    return _with_sensor(field, lattice, values, dipoles.centres[chosen[agreeing]]) if field.is_leaning else field


def _with_sensor(fluxgate: Field, lattice: Lattice, values: np.ndarray, centres: np.ndarray) -> Field:
    """A total-field sensor's field, if that explains the mean anomaly clearly better than any fluxgate's does."""
    y, x = 0.25 * (np.indices((28, 28), np.float32) - 14)
    taper = np.exp(-(x**2 + y**2) / 8)
    patches = lattice.sample(values, centres[:, None, None] + np.dstack([y, x]))
    mean = taper * np.median(patches / np.abs(patches).max(axis=(1, 2), keepdims=True).clip(1e-12), axis=0)
    spectrum, heights = fft.rfft2(mean / np.linalg.norm(mean)), np.array([1, 1.3, 1.7, 2.2], np.float32)[:, None, None]

    def misfit(field: Field) -> float:
        shapes = taper * dipole(x, y, heights, field.direction.astype(np.float32), field.sensor.astype(np.float32))
        shapes /= np.linalg.norm(shapes, axis=(1, 2), keepdims=True)
        return 1 - float(fft.irfft2(spectrum * fft.rfft2(shapes).conj()).max()) ** 2  # at the best shift

    north = math.degrees(math.atan2(*fluxgate.direction[:2]))
    norths = north + np.arange(0, 360, 15) if fluxgate.lean > 100 else north + np.array([-10, 0, 10])
    upright, total = (
        min((Field.of(dip, bearing, total=total) for dip in range(0, 75, 6) for bearing in norths), key=misfit)
        for total in (False, True)
    )
    return total if misfit(total) < 0.8 * misfit(upright) else fluxgate


def to_pole(lattice: Lattice, values: np.ndarray, field: Field) -> np.ndarray:
    """Reduce to the pole by phase alone, which centres each anomaly on its source and, unlike the full reduction
    (Baranov 1957), leaves the noise as it was and is stable at the equator."""
    margins = lattice.cells_in(_MARGIN)
    shape = [fft.next_fast_len(min(size, _TILE) + 2 * cells, True) for size, cells in zip(lattice.shape, margins)]
    turn = field.correction(shape, lattice.spacing)
    padded = np.pad(values, [(cells, cells) for cells in margins])
    result = np.empty_like(values)
    corners = list(product(*(range(0, size, _TILE) for size in lattice.shape)))
    for row, column in lattice.feedback.quiet().each(corners):
        tile = fft.irfft2(fft.rfft2(padded[row : row + shape[0], column : column + shape[1]], shape) * turn, shape)
        target = result[row : row + _TILE, column : column + _TILE]
        target[:] = tile[margins[0] :, margins[1] :][: target.shape[0], : target.shape[1]]
    return result
