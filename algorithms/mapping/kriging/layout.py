"""The cells that points are kriged onto."""

from __future__ import annotations

import math

import numpy as np

from ...errors import InputError, LimitError
from ...language import tr
from ...raster import MAX_CELLS, Affine, Area, Grid
from .samples import Samples

Bounds = tuple[float, float, float, float]
# An automatic grid has about this many cells for each point, within these limits.
_CELLS_PER_POINT, _FEWEST_CELLS, _MOST_CELLS = 50, 40_000, 1_000_000
_LONGEST_SIDE = 2000


def kriging_grid(samples: Samples, *, cell_size: float | None = None, bounds: Bounds | None = None) -> Grid:
    """North-up cells, square on the ground and ``cell_size`` metres wide, over ``bounds`` or else the samples.

    ``bounds`` are west, south, east and north. Without them the outermost samples lie on cell centres, as then do
    all samples of a lattice whose spacing is a multiple of the cell size.
    """
    x, y = samples.x, samples.y
    west, south, east, north = bounds or (float(x.min()), float(y.min()), float(x.max()), float(y.max()))
    east_metres, north_metres = map(
        float, Grid(1, 1, Affine.identity(), samples.crs).metres_per_unit((south + north) / 2)
    )
    width, height = (east - west) * east_metres, (north - south) * north_metres
    if cell_size is None:
        cell_size = _automatic_size(width, height, len(x))
    if not cell_size > 0:
        raise InputError(tr("The cell size must be above 0. Leave it empty to have one chosen."))
    margin = 0 if bounds else 1
    columns, rows = (max(float(np.ceil(side / cell_size - 1e-6)) + margin, 1) for side in (width, height))
    if not columns * rows <= MAX_CELLS:
        raise LimitError(
            tr(
                "Cells of {size:g} m over {width:.0f} × {height:.0f} m pass the limit of {limit} cells. Choose a "
                "larger cell size or a smaller extent.",
                size=cell_size,
                width=width,
                height=height,
                limit=MAX_CELLS,
            )
        )
    across, down = cell_size / east_metres, cell_size / north_metres
    transform = Affine(across, 0, west - margin * across / 2, 0, -down, north + margin * down / 2)
    return Grid(int(rows), int(columns), transform, samples.crs)


def bounds_of(area: Area, samples: Samples) -> Bounds:
    """The box around an area of simple polygons, which must lie at or near the samples."""
    corners = np.array([point[:2] for polygon in area.polygons for point in polygon["coordinates"][0]])
    points = np.c_[samples.x, samples.y]
    reach = np.ptp(points, axis=0).max()
    if (
        not len(corners)
        or max(*(corners.min(axis=0) - points.max(axis=0)), *(points.min(axis=0) - corners.max(axis=0))) > reach
    ):
        raise InputError(tr("The extent or mask is empty, or far from the points. Check it, and both CRSs."))
    (west, south), (east, north) = corners.min(axis=0).tolist(), corners.max(axis=0).tolist()
    return west, south, east, north


def _automatic_size(width: float, height: float, points: int) -> float:
    """1, 2 or 5 times a power of ten, in metres."""
    cells = min(max(points * _CELLS_PER_POINT, _FEWEST_CELLS), _MOST_CELLS)
    size = max(math.sqrt(width * height / cells), max(width, height) / _LONGEST_SIDE)
    power = 10.0 ** math.floor(math.log10(size))
    return power * min((1, 2, 5, 10), key=lambda step: abs(math.log(step * power / size)))
