"""Map points as places on the ground, so that distances between them are metres in any CRS."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from ..raster import Block, Grid
from ..raster.grid import _ECCENTRICITY_SQUARED, _EQUATORIAL_RADIUS, parse_crs


def in_metres(crs: str, x: ArrayLike, y: ArrayLike) -> np.ndarray:
    """Coordinates (..., axis) whose straight distances are metres. ``crs`` is WKT, or empty for a grid in metres.

    Degrees become three axes from the centre of the Earth. A chord is shorter than its arc by 1 m in 100 km.
    """
    parsed = parse_crs(crs)
    if not parsed.is_geographic:
        return np.stack([x, y], axis=-1) * (parsed.linear_units_factor[1] if parsed.is_projected else 1.0)
    longitude, latitude = np.multiply(x, parsed.units_factor[1]), np.multiply(y, parsed.units_factor[1])
    sine = np.sin(latitude)
    normal = _EQUATORIAL_RADIUS / np.sqrt(1 - _ECCENTRICITY_SQUARED * sine**2)
    parallel = normal * np.cos(latitude)
    height = normal * (1 - _ECCENTRICITY_SQUARED) * sine
    return np.stack([parallel * np.cos(longitude), parallel * np.sin(longitude), height], axis=-1)


def cell_places(grid: Grid, block: Block) -> np.ndarray:
    """The centres of a block's cells (row, column, axis), as :func:`in_metres` gives them."""
    return in_metres(grid.crs, *grid.xy(*np.mgrid[block]))
