"""Slope, curvatures and ACV: what the cells around a cell say about it.

Derivatives use Horn's 1-2-1 weights on 3 × 3 cells, which are exact on any quadratic surface. Where the raster or its
data end, the missing neighbours are taken from a quadratic fitted to the cells that exist, so no cell is lost.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .ground import Steps

REACH = 2
DIRECTIONS = ((0, 1), (1, 0), (1, 1), (1, -1))
"""Rows and columns to one of each pair of opposite neighbours."""

Neighbour = Callable[[int, int], np.ndarray]
"""The heights at an offset of rows and columns from each cell."""

_ACV_FLOOR = 0.001
_LEVEL_GRADIENT = 1e-9
_ROWS, _COLUMNS = np.mgrid[-REACH : REACH + 1, -REACH : REACH + 1].reshape(2, -1)
_TERMS = np.stack([_ROWS**0, _COLUMNS, _ROWS, _COLUMNS**2, _COLUMNS * _ROWS, _ROWS**2], axis=1).astype(float)
_WEIGHTS = np.exp(-(_ROWS**2 + _COLUMNS**2) / 4)
_PRODUCTS = (_WEIGHTS[:, None, None] * _TERMS[:, :, None] * _TERMS[:, None, :]).reshape(len(_TERMS), -1)
# Too few cells for a quadratic give a plane, and too few for a plane give level ground.
_PENALTY = np.diag([0, 1e-12, 1e-12, 1e-7, 1e-7, 1e-7])


class Windows:
    """The 5 × 5 cells around each inner cell of ``heights``, with a halo of ``REACH`` and a ``unit`` in metres."""

    def __init__(self, heights: np.ndarray, unit: float = 1) -> None:
        self._heights, self._unit = heights, unit
        self._missing = np.isnan(self._shifted(0, 0))
        gaps = np.isnan(heights)
        gaps = np.logical_or.reduce([gaps[n : n + self._missing.shape[0]] for n in range(2 * REACH + 1)])
        gaps = np.logical_or.reduce([gaps[:, n : n + self._missing.shape[1]] for n in range(2 * REACH + 1)])
        self._edge = rows, columns = np.divmod(np.flatnonzero(gaps & ~self._missing), gaps.shape[1])
        self._completed = _complete(heights[rows[:, None] + REACH + _ROWS, columns[:, None] + REACH + _COLUMNS])

    def _shifted(self, rows: int, columns: int) -> np.ndarray:
        height, width = self._heights.shape
        return self._heights[REACH + rows : height - REACH + rows, REACH + columns : width - REACH + columns]

    def apply(self, stencil: Callable[[Neighbour], list[np.ndarray]]) -> list[np.ndarray]:
        """The results, for every cell, of a linear stencil that ignores a constant added to the heights."""
        results = stencil(self._shifted)
        if self._edge[0].size:
            at_edges = stencil(lambda rows, columns: self._completed[:, REACH + rows, REACH + columns])
            for result, at_edge in zip(results, at_edges):
                result[self._edge] = at_edge
        if self._missing.any():
            for result in results:
                result[self._missing] = np.nan
        return results if self._unit == 1 else [result * self._unit for result in results]


def _complete(windows: np.ndarray) -> np.ndarray:
    """Windows (cell, 25) as (cell, 5, 5) heights above their centres, with gaps filled from a fitted quadratic."""
    known = ~np.isnan(windows)
    relative = np.where(known, windows - windows[:, [len(_TERMS) // 2]], 0)
    normal = (known @ _PRODUCTS).reshape(-1, *_PENALTY.shape) + _PENALTY
    fit = np.linalg.solve(normal, ((relative * _WEIGHTS) @ _TERMS)[:, :, None])[:, :, 0]
    return np.where(known, relative, fit @ _TERMS.T).reshape(-1, 2 * REACH + 1, 2 * REACH + 1)


def derivatives(z: Neighbour) -> list[np.ndarray]:
    """Derivatives by column and by row, then second ones by column, by both and by row. A stencil."""
    # Heights are subtracted before anything else, which keeps float32 as exact as the heights themselves.
    centre = z(0, 0)
    right, left, below, above = (z(*way) - centre for way in ((0, 1), (0, -1), (1, 0), (-1, 0)))
    main, main_back, other, other_back = (z(*way) - centre for way in ((1, 1), (-1, -1), (-1, 1), (1, -1)))
    falling, rising = (main - main_back) * 0.125, (other - other_back) * 0.125
    main, other = (main + main_back) * 0.25, (other + other_back) * 0.25
    corners, sides = main + other, ((right + left) - (below + above)) * 0.5
    return [
        falling + rising + (right - left) * 0.25,
        falling - rising + (below - above) * 0.25,
        corners + sides,
        main - other,
        corners - sides,
    ]


@dataclass(frozen=True)
class Surface:
    """Derivatives of height by metres east (x) and north (y). Curvatures are in 1/m, and positive where convex."""

    x: np.ndarray
    y: np.ndarray
    xx: np.ndarray
    xy: np.ndarray
    yy: np.ndarray

    @classmethod
    def on_ground(cls, by_cell: list[np.ndarray], steps: Steps) -> Surface:
        """The surface whose :func:`derivatives` by column and row are ``by_cell``."""
        u, v, uu, uv, vv = by_cell
        area = steps.signed_area
        inverse = steps.row_north, -steps.row_east, -steps.column_north, steps.column_east
        ux, uy, vx, vy = ((term / area).astype(u.dtype) for term in inverse)
        if not (uy.any() or vx.any()):
            return cls(u * ux, v * vy, uu * ux**2, uv * (ux * vy), vv * vy**2)
        return cls(
            u * ux + v * vx,
            u * uy + v * vy,
            uu * ux**2 + uv * (2 * ux * vx) + vv * vx**2,
            uu * (ux * uy) + uv * (ux * vy + uy * vx) + vv * (vx * vy),
            uu * uy**2 + uv * (2 * uy * vy) + vv * vy**2,
        )

    @cached_property
    def _squared(self) -> np.ndarray:
        return self.x**2 + self.y**2

    @cached_property
    def gradient(self) -> np.ndarray:
        """The tangent of the slope angle."""
        return np.sqrt(self._squared)

    @cached_property
    def downhill(self) -> np.ndarray:
        """The second derivative down the slope; on level ground, where no way is down, its mean over all ways."""
        bend = (self.xx * self.x + 2 * self.xy * self.y) * self.x + self.yy * self.y**2
        tiny = _LEVEL_GRADIENT**2
        return (bend + (self.xx + self.yy) * (tiny / 2)) / (self._squared + tiny)

    @property
    def plan_curvature(self) -> np.ndarray:
        """The normal curvature along the contour ("tangential"). That of the contour line is unbounded on flats."""
        return (self.downhill - self.xx - self.yy) / np.sqrt(1 + self._squared)

    @property
    def profile_curvature(self) -> np.ndarray:
        """The normal curvature down the slope."""
        stretch = 1 + self._squared
        return (0 - self.downhill) / (stretch * np.sqrt(stretch))


def acv(windows: Windows, steps: Steps, *, signed: bool = False) -> np.ndarray:
    """The anisotropic coefficient of variation, ln(1 + RMS(d − g) / max(|g|, 0.001)).

    The eight d are taken between opposite cells, in four directions at offsets 1 and 2, and g is the mean of the four
    at offset 2. They are unsigned gradients or, with ``signed``, differences in metres from west to east.
    """
    offsets = [(rows * reach, columns * reach) for reach in (1, 2) for rows, columns in DIRECTIONS]
    differences = windows.apply(lambda z: [z(rows, columns) - z(-rows, -columns) for rows, columns in offsets])
    for difference, offset in zip(differences, offsets):
        if signed:
            east, north = steps.vector(*offset)
            difference *= np.sign(east + 1e-6 * north)
        else:
            np.abs(difference, out=difference)
            difference /= 2 * steps.length(*offset)
    mean = sum(differences[4:]) / 4
    spread = np.sqrt(sum((difference - mean) ** 2 for difference in differences) / len(differences))
    return np.log1p(spread / np.maximum(np.abs(mean), _ACV_FLOOR))


def smoothing_halo(sigmas: tuple[float, float]) -> int:
    return math.ceil(3 * max(sigmas)) + math.ceil(2 * max(sigmas))


def smooth(fields: list[np.ndarray], sigmas: tuple[float, float]) -> list[np.ndarray]:
    """Gaussian means over the cells that have data, without the :func:`smoothing_halo`. ``sigmas`` are in cells.

    Derivatives are smoothed rather than heights, since a one-sided mean of heights would bend a plane at its edges.
    """
    halo = smoothing_halo(sigmas)
    if not halo:
        return fields
    from scipy.ndimage import gaussian_filter

    def blur(values: np.ndarray) -> np.ndarray:
        return gaussian_filter(values[trim, trim], sigmas, mode="constant", truncate=3)[inner, inner]

    reach = math.ceil(3 * max(sigmas))
    trim, inner = slice(halo - reach, reach - halo), slice(reach, -reach)
    fields = [field.astype(float) for field in fields]
    known = ~np.isnan(fields[0])
    if known.all():
        return [blur(field) for field in fields]
    # Noise in derivatives cancels between neighbours, unless the weights stop short. So they fade towards an edge.
    cover = gaussian_filter(known.astype(float), sigmas, mode="constant", truncate=2)
    weights = known * (np.maximum(2 * cover - 1, 0) ** 2 + 1e-3)
    total = np.where(known[halo:-halo, halo:-halo], blur(weights), np.nan)
    return [blur(np.where(known, field, 0) * weights) / total for field in fields]
