"""The histogram's axis of readings."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike


@dataclass(frozen=True)
class Axis:
    """``reach`` nT on each side of the soil's ``level``, by asinh: even within ``unit`` nT, and logarithmic beyond.

    A linear axis would squeeze the noise and the weak anomalies, where the choice matters, into a few pixels.
    """

    level: float
    unit: float
    reach: float

    def share(self, readings: ArrayLike) -> np.ndarray:
        """Where readings lie, from 0 at the left to 1 at the right."""
        return 0.5 + 0.5 * np.arcsinh(np.subtract(readings, self.level) / self.unit) / self._span

    def reading(self, shares: ArrayLike) -> np.ndarray:
        return self.level + self.unit * np.sinh((2 * np.asarray(shares) - 1) * self._span)

    @property
    def _span(self) -> float:
        return math.asinh(self.reach / self.unit)

    def ticks(self) -> list[float]:
        """Round readings, the most important first."""
        first = math.floor(math.log10(self.unit))
        centre = 0.0 if abs(self.level) < 3 * self.unit else round(self.level, -first)
        powers = [10.0**power for power in range(math.floor(math.log10(self.reach)), first - 1, -1)]
        offsets = [sign * factor * power for factor in (1, 3) for power in powers for sign in (1, -1)]
        return [centre + offset for offset in (0, *offsets) if abs(centre + offset - self.level) <= self.reach]
