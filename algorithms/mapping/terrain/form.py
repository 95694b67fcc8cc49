"""Three bounded layers that tell landforms apart, scaled to the relief of the DEM.

Slope and plan curvature cannot tell a level crest from a plain, and ACV adds little (see docs/terrain.md). The two
principal curvatures can: both are convex on a peak, one on a ridge (Wood 1996). Each is set against the gradient, so
that it says whether the ground turns over nearby, and all three level off, so that a sharp peak is still a peak.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .surface import Surface

FORM_LAYERS = ("steepness", "greatest_convexity", "least_convexity")

# How much a gradient counts against curvature along the contour, and against curvature down the slope.
_ACROSS, _DOWN = 1.25, 3.0
# A form whose curvatures are in a smaller ratio than this is a ridge or a channel, not a peak or a pit.
_ROUNDNESS = 0.35
_LEVEL_SHARE = 0.3
_LEAST_LEVEL = 0.005
_PLAIN_LIMITS = 0.015, 0.04


@dataclass(frozen=True)
class Relief:
    """A DEM's typical ``gradient``, and the typical ``length`` in metres over which its gradient changes that much.

    A cell belongs to a crest, a valley floor, a top or a bottom that lies within about ``reach`` metres.
    """

    gradient: float
    length: float
    reach: float

    @classmethod
    def of(cls, sample: Surface, *, shortest: float, longest: float, reach: float) -> Relief:
        """From a sample of cells, with a length from ``shortest`` to ``longest`` and at most this ``reach``."""
        bend = np.abs(sample.xx + sample.yy) / 2 + np.sqrt((sample.xx - sample.yy) ** 2 / 4 + sample.xy**2)
        # Cells count where they both slope and bend, so flats and planes have no say. The low powers keep a few cliffs
        # from outvoting the hills, and so does leaving out bends too tight for this scale, which noise makes too.
        resolved = np.minimum(sample.gradient / np.maximum(bend * shortest, 1e-30), 1)
        weights = sample.gradient**0.2 * bend**0.33 * resolved**2
        slope, curvature = _quantile(sample.gradient, weights, 0.5), _quantile(bend, weights, 0.6)
        length = float(np.clip(slope / curvature, shortest, longest)) if curvature else longest
        return cls(slope, length, min(length, reach))

    @property
    def level_gradient(self) -> float:
        """A bend makes a landform only if it changes the gradient by more than this over ``length``."""
        return max(_LEVEL_SHARE * self.gradient, _LEAST_LEVEL)

    @property
    def plain_gradient(self) -> float:
        """Where a plain gives way to a slope."""
        return float(np.clip(_LEVEL_SHARE * self.gradient, *_PLAIN_LIMITS))

    def layers(self, surface: Surface) -> dict[str, np.ndarray]:
        """``FORM_LAYERS``: steepness from 0 to 1, and convexities from -1 to 1. Landforms change at about ±0.5."""
        least_bend, turning = self.level_gradient / self.length, surface.gradient / self.reach
        total, product = surface.xx + surface.yy, surface.xx * surface.yy - surface.xy**2
        # 1 on a round dome or bowl, whose top or bottom is as near down the slope as along the contour.
        dome = np.divide(4 * product, total**2, out=np.zeros_like(total), where=product > 0) ** 2
        across = 1 / np.sqrt(least_bend**2 + (_ACROSS * turning) ** 2)
        down = 1 / np.sqrt(least_bend**2 + ((_DOWN + dome * (_ACROSS - _DOWN)) * turning) ** 2)
        trace = -surface.downhill * down - (total - surface.downhill) * across
        determinant = product * across * down
        spread = np.sqrt(np.maximum(trace**2 / 4 - determinant, 0))
        greatest, least = trace / 2 + spread, trace / 2 - spread
        values = (
            _levelled(surface.gradient, self.plain_gradient**2),
            _levelled(greatest, 1 + (_ROUNDNESS * least) ** 2),
            _levelled(least, 1 + (_ROUNDNESS * greatest) ** 2),
        )
        return dict(zip(FORM_LAYERS, values))


def _levelled(values: np.ndarray, half_squared: np.ndarray | float) -> np.ndarray:
    """An S-curve from -1 to 1 that is ±0.5 where the square of a value is ``half_squared``."""
    return values * np.abs(values) / (values**2 + half_squared)


def _quantile(values: np.ndarray, weights: np.ndarray, share: float) -> float:
    order = np.argsort(values)
    total = np.cumsum(weights[order])
    return float(values[order[np.searchsorted(total, share * total[-1])]])
